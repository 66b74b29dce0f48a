"""A group's page keeps itself current, and its pages are accessible."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.groups import Friends
from tests.servers import Party

POLL_NOW = "() => dispatchEvent(new Event('online'))"


def test_a_table_becomes_a_group_and_starts_its_next_game(screen, server):
    party = Party(server)
    party.abandon()
    ann, bob = screen().sit(party.host), screen(color_scheme="dark", expecting=["404"], **PHONE).sit(party.devices[1])
    ann.press("#prompt .make-group")
    ann.page.get_by_label("The group’s name").fill("Night Shift")
    faults = {"new": ann.accessibility_faults()}
    ann.press("#found")
    ann.gets("#group-members")
    bob.gets("#join-group")
    faults["invitation"] = bob.accessibility_faults()
    bob.press("#join-group")
    bob.press("#prompt .to-group")
    bob.gets("#group-members")

    ann("#over-days").check()
    ann.page.evaluate(POLL_NOW)
    expect(ann("#group-members")).to_contain_text("Bob")
    expect(ann(".line-up :checked")).to_have_count(2)
    expect(ann("#over-days")).to_be_checked()
    expect(ann("#over-days")).to_be_focused()
    faults["page"] = ann.accessibility_faults()
    ann.page.wait_for_function("() => document.querySelector('.gallery img').naturalWidth > 0")
    group = ann.page.url.removeprefix(ann.origin)
    ann.press("#next-commission")
    ann.shows(0)
    bob.page.evaluate(POLL_NOW)
    expect(bob("#group-games")).to_contain_text("Ann’s turn")
    faults["dark phone"] = bob.accessibility_faults()

    buttons = ann.go(f"{group}/settings")(".asking summary")
    places = [button.bounding_box() for button in buttons.all()]
    ann.press("[id^=remove-] summary")
    assert [button.bounding_box() for button in buttons.all()] == places
    faults["settings"] = ann.accessibility_faults()
    ann.press(ann.button("Yes, remove"))
    expect(bob("h1")).to_have_text("Nothing is built here")
    assert {where: found for where, found in faults.items() if found} == {}


def test_no_more_than_four_can_be_ticked(screen, server):
    friends, ed = Friends(server, ("Ann", "Bob", "Cy", "Di")), screen(**PHONE)
    ed.go(friends.link()).page.get_by_label("Your name").fill("Ed")
    assert ed.accessibility_faults() == []
    ed.press("#join")
    ed.press("#journey [aria-current]")
    expect(ed.page.get_by_role("checkbox", name="Di")).to_be_disabled()
    ed.page.get_by_role("checkbox", name="Bob").uncheck()
    ed.page.get_by_role("checkbox", name="Di").check()
    assert ed.accessibility_faults() == []
    ed.press(ed.button("Start game"))
    ed.shows(0)
    seated = server.sql("select name from seat where game_id = ? order by position", *friends.game_ids())
    assert seated == [("Ed",), ("Ann",), ("Cy",), ("Di",)]
