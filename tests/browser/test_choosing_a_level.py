"""A level is chosen in the lobby, and its rules are one tap away at the table."""

from playwright.sync_api import expect

from tests.browser.measuring import misfits
from tests.browser.screens import PHONE
from tests.servers import Party


def test_a_guest_sees_the_level_change_and_reads_its_rules_on_a_phone(screen, server):
    party = Party(server, start=False, deal="any")
    host, guest = screen().sit(party.host), screen(locale="de", **PHONE).sit(party.devices[1])
    for level in (10, 6):
        host("#level").select_option(str(level))
        for each in (host, guest):
            expect(each(".level-rules li")).to_have_count(level)
            expect(each("#level")).to_have_value(str(level))
    assert host.accessibility_faults() == []
    party.host.do("/start")
    guest.shows(0)
    expect(guest("#level-badge")).to_be_in_viewport(ratio=1)
    assert misfits(guest) == {}
    guest.press("#level-badge")
    expect(guest("dialog[open] .level-rules li")).to_have_count(6)
    assert (misfits(guest), guest.accessibility_faults()) == ({}, [])
