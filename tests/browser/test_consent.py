"""A vote reaches a player wherever they are, and so does the group's next game."""

import re

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.servers import Party, Server, with_constant


def test_a_vote_shows_on_any_tab_in_a_dialog_and_on_the_whole_log(screen, party):
    bob = screen(**PHONE).sit(party.devices[1])
    bob.press('.tabs [data-tab="chat"]')
    party.host.do("/abandon", version=party.version)
    expect(bob(".vote")).to_contain_text("Ann asks to abandon the game")
    expect(bob("#agree")).to_be_in_viewport(ratio=1)
    # The fade that ignores a stray tap also runs with reduced motion, which these screens ask for.
    expect(bob(".vote")).to_have_css("animation-name", "arriving")
    expect(bob.page).to_have_title(re.compile("needs your answer"))
    assert bob.accessibility_faults() == []
    bob.press(bob.button("Menu"))
    bob.press("#menu #refuse")
    expect(bob(".vote")).to_have_count(0)

    bob.go(f"{party.host.path}/log")
    party.host.do("/abandon", version=party.version)
    expect(bob("#call")).to_contain_text("Ann asks to abandon the game")
    bob.press("#call a")
    bob.press("#agree")
    expect(bob(".ending h2")).to_have_text("The city was abandoned")


def test_the_asker_goes_on_alone_after_the_wait_and_the_other_takes_the_game_up_again(screen, tmp_path):
    with Server(tmp_path / "data", with_constant("app.tables.play.voting.SECONDS_UNTIL_OVERDUE", 1)) as server:
        party = Party(server)
        party.until(lambda public: public.city.tiles)
        ann, bob = screen(server).sit(party.host), screen(server)
        for control in (ann.button("Menu"), ann.button("Abandon the game"), "#sheet .danger", "#go-on"):
            ann.press(control)
        expect(ann("#feed")).to_contain_text("Bob was not online, and did not answer")
        ann.press("#look-back")
        bob.sit(party.devices[1]).press("#resume")
        for seat, each in enumerate((ann, bob)):
            expect(each("#feed")).to_contain_text("Bob took the abandoned game up again")
            expect(each("#stage")).to_have_attribute("data-mine", str(seat))
            expect(each("#tiles .tile")).to_have_count(1)
            each.page.goto("about:blank")
