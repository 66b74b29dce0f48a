import re
from itertools import count

from playwright.sync_api import expect

from app.bots.search.planner import planner_move
from app.rules.moves import Exchange
from app.store.moves_json import write_moves
from tests.browser.screens import PHONE
from tests.servers import Party, Shadow, run_together

MINE = '#prompt[data-may-act="1"]'


def deal_won_with_a_question():
    """The planner wins it, and a seat other than the first ends a milestone."""
    for number in count():
        game = Shadow(3, f"with-bots-{number}")
        while not game.public.result:
            game.follow(planner_move(game.public))
        if game.public.result.won and any(scored.seat for scored in game.public.scorings):
            return f"with-bots-{number}"
    raise AssertionError


def follow_the_hint(screen):
    version = screen("#stage").get_attribute("data-version")
    screen.press("#ask-hint")
    screen.press(".advice .best")
    screen.press(screen("#build, #confirm").filter(visible=True).first)
    screen.gets(f'#stage:not([data-version="{version}"])')


def test_one_person_plays_a_whole_game_with_two_bots(screen):
    ann = screen().go("/")
    ann.page.get_by_label("Player 1").fill("Ann")
    ann.press('label:has([name="bots"][value="2"])')
    ann.press("summary")
    ann.page.get_by_label("Deal", exact=True).fill(deal_won_with_a_question())
    ann.press(ann.button("Start game"))
    hints = questions = 0
    while True:
        ann.gets(f":is({MINE}, .callout.vote, .ending):visible")
        if ann(".ending").count():
            break
        if ann(".callout.vote").count():
            expect(ann(".callout.vote")).to_contain_text(re.compile(r"(Surveyor|Architect) would like to end the"))
            assert run_together(ann(".callout.vote").inner_html()) == []
            version = ann("#stage").get_attribute("data-version")
            ann.press(ann.button("Agree"))
            expect(ann("#stage")).not_to_have_attribute("data-version", version)
            questions += 1
        else:
            follow_the_hint(ann)
            hints += 1
    expect(ann(".ending.won")).to_contain_text("Built by Ann, Surveyor and Architect")
    expect(ann(".provenance")).to_contain_text(f"{hints} hints")
    expect(ann("#feed .why").last).to_contain_text(re.compile(r"\d"))
    assert questions > 0


def test_a_hint_fits_a_phone_and_its_tile_is_seen_by_the_other_player(screen, server):
    party = Party(server)
    party.until(lambda public: public.phase == "turn" and len(public.city.tiles) == 4)
    ann, bob = screen(**PHONE).sit(party.host), screen().sit(party.devices[1])
    party.devices[1].do("/suggest", moves=write_moves((Exchange(party.public.hands[0][0].id),)))
    ann.gets("#suggestion-1")
    ann.press("#ask-hint")
    expect(ann(".advice .best")).to_contain_text("Hint: build")
    expect(ann(".advice .best")).to_contain_text(f"{('Ann', 'Bob')[party.public.active_seat]}’s card")
    for shown in (".advice .best", "#suggestion-1", "#glance .moving >> nth=0"):
        expect(ann(shown)).to_be_in_viewport(ratio=1)
    expect(bob("#suggested .from-planner .ghost")).to_be_visible()
    assert ann.accessibility_faults() == bob.accessibility_faults() == []
    bob.press("#suggestion-hint button")
    expect(bob(".advice .best")).to_have_text(ann(".advice .best").text_content())
    bob.press(".advice .best")
    expect(bob("#builder")).to_be_visible()
    ann.press(ann.button("Close the hint"))
    expect(ann("#prompt")).to_be_visible()
