import re

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.servers import Party


def test_a_game_over_days_shows_its_times_and_lets_roles_be_chosen_ahead(screen, server):
    party = Party(server, scenario="2", deal="any", start=False)
    ann = screen().sit(party.host)
    ann.press("#over-days-switch")
    expect(ann("#lobby-seats")).to_contain_text("Played over days")
    ann.press("#start")
    expect(ann("#absence")).to_contain_text(re.compile(r"Your turn since \d+:\d\d"))

    bob = screen(**PHONE).sit(party.devices[1])
    anns, bobs = (step.offer[0] for step in party.public.pending[:2])
    expect(bob("#prompt")).to_contain_text("you can choose your role already")
    assert bob.accessibility_faults() == []
    bob.press(f"#choose-{bobs.id}")
    expect(bob("#prompt")).to_contain_text(f"You will take {bobs.name}")
    ann.press(f"#choose-{anns.id}")
    expect(ann("#member-1")).to_contain_text(bobs.name)
    expect(bob("#absence")).to_contain_text(re.compile(r"Ann’s turn since \d+:\d\d"))

    party.host.do("/abandon", version=party.view()["version"])
    expect(bob(".vote")).to_contain_text(re.compile(r"have until \d+ \w+.*\d+:\d\d to answer"))
    # It asks nothing more of Ann, so it stands beside her map and not over it.
    expect(ann(".vote")).to_have_count(1)
    ann.press("#absence #refuse")
    expect(bob(".vote")).to_have_count(0)
