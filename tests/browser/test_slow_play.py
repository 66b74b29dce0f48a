"""Coming back to games: the home page, the replay of what was missed, unread chat, and going on to the next game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.measuring import misfits
from tests.browser.screens import LAPTOP, PHONE
from tests.game_lists import another_party
from tests.servers import Party, eventually

STEP = "#catch-up .step:not(.unseen)"


def until_turn_of(party, seat):
    party.until(lambda public: public.active_seat == seat)
    return party


def test_the_missed_moves_are_stepped_on_the_map_follow_a_new_move_and_give_way_to_a_card(screen, server):
    party = until_turn_of(Party(server, ("Ann", "Bob", "Cy", "Di")), 1)
    party.devices[1].do("/chat", text="My go")
    until_turn_of(party, 2)
    di = screen(**PHONE).sit(party.devices[3], has_missed_moves=True)
    expect(di(STEP)).to_contain_text("Ann developed")
    expect(di("#unread b")).to_have_text("1")
    assert (misfits(di), di.accessibility_faults()) == ({}, [])
    for words, tiles in (("Ann built", 1), ("My go", 1)):
        di.press("#catch-up-forward")
        expect(di(STEP)).to_contain_text(words)
        expect(di("#announcer")).to_contain_text(words)
        expect(di("#tiles .tile:visible")).to_have_count(tiles)
    expect(di("#unread")).to_be_hidden()
    until_turn_of(party, 3)
    expect(di("#catch-up-count")).to_have_text("3/5")
    expect(di("#tiles .tile:visible")).to_have_count(1)
    di.press("#catch-up-skip")
    expect(di("#tiles .tile:visible")).to_have_count(3)
    di.press("#catch-up-again")
    expect(di("#catch-up-count")).to_have_text("1/5")
    di.make(party.public, party.good_move())
    di.shows(party.version + 1)
    expect(di("#catch-up")).to_have_count(0)


def test_the_replay_plays_by_itself_through_a_scoring_to_the_ending(screen, server):
    party = Party(server)
    party.until()
    watcher = party.stranger()
    watcher.follow_link(party.host.link_to(party.seat_ids()[0]), "Ann")
    watcher.do("/seen", version=1)
    ann = screen(reduced_motion="no-preference")
    # Its timers run fifty times as fast, and each scene is noted as it appears.
    ann.context.add_init_script("""
        const real = setTimeout;
        setTimeout = (run, time, ...rest) => real(run, time < 10000 ? time / 50 : time, ...rest);
        scenes = new Set();
        new MutationObserver(() => scenes.add(document.querySelector('#scene .scene-title')?.textContent))
            .observe(document, {subtree: true, childList: true});
    """)
    ann.sit(watcher, has_missed_moves=True)
    ann.page.wait_for_function("() => [...scenes].some(title => title?.includes('grew'))")
    assert ann.page.evaluate("() => scenes.has('Milestone 1 is scored')")
    expect(ann("#catch-up, .tile.later")).to_have_count(0)


def test_a_glance_away_loads_no_replay_and_a_longer_absence_starts_one(screen, party):
    bob, asked = screen(), []
    bob.page.on("request", lambda sent: asked.append(sent.url))
    bob.sit(party.devices[1]).hide()
    until_turn_of(party, 1)
    bob.shows(party.version)
    party.host.do("/chat", text="Over to you")
    bob.gets("#feed .chat")
    with bob.page.expect_response("**/seen"):
        bob.hide(False)
    assert [url for url in asked if "catching-up" in url or "missed" in url] == []
    eventually(lambda: re.search(r'id="seen"\s+data-version="3"\s+data-message="1"', party.devices[1].page()))
    until_turn_of(party, 0)
    bob.shows(party.version)
    bob.hide()
    until_turn_of(party, 1)
    bob.page.evaluate("() => { const real = Date.now; Date.now = () => real() + 61_000 }")
    bob.hide(False)
    expect(bob(STEP)).to_contain_text("Ann built")
    expect(bob("#catch-up-count")).to_have_text("1/1")


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_after_a_turn_one_tap_leads_to_the_next_game(screen, party, device):
    other = another_party(party)
    ann = screen(locale="de", **device).sit(party.host)
    city = ann("#map").bounding_box()
    party.make(party.good_move())
    ann.shows(party.version)
    expect(ann(".next-game:visible")).to_have_count(0)
    until_turn_of(party, 1)
    expect(ann(".next-game:visible")).to_be_in_viewport(ratio=1)
    assert (ann("#map").bounding_box(), misfits(ann), ann.accessibility_faults()) == (city, {}, [])
    ann.press(".next-game:visible")
    ann.page.wait_for_url(f"**{other.host.path}")


def test_the_home_page_is_fresh_on_return_and_games_are_hidden_and_deleted_from_it(screen, party):
    ann, bob = screen().sit(party.host).go("/"), screen(expecting=["404"], **PHONE).sit(party.devices[1]).go("/")
    bob.page.get_by_label("Player 2").fill("Half typed")
    bob.hide()
    until_turn_of(party, 1)
    bob.hide(False)
    expect(bob("#your-turn")).to_contain_text(re.compile(r"since \d"))
    expect(bob.page.get_by_label("Player 2")).to_have_value("Half typed")
    faults = bob.accessibility_faults()
    for control in ("#your-turn .round", "text=Hide the game", "text=1 hidden game"):
        bob.press(control)
        expect(bob(control)).to_have_count(0)
        bob.page.wait_for_load_state()
        faults += bob.accessibility_faults()
    bob.press(bob.button("Show again"))
    bob.press("#your-turn .game-row")
    bob.gets(".attendance.here")
    ann.press(".games .round")
    ann.press("text=Delete the game…")
    expect(ann("h1")).to_contain_text("for good?")
    assert faults + ann.accessibility_faults() == []
    ann.press(ann.button("Delete the game"))
    expect(bob("main")).to_contain_text("Ann has deleted the game")
    bob.page.go_back()
    expect(bob(".news-item")).to_contain_text("Ann has deleted the game")
