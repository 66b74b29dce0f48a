"""What "While you were away" replays, and the chat in the whole log."""

import re

from app.web.views.table.missed import MOST_STEPS
from tests.servers import Device, Party, text_of


def marks(device):
    found = re.search(r'id="seen"\s+data-version="(\d+)"\s+data-message="(\d+)"\s+data-unread="(.*?)"', device.page())
    return int(found[1]), int(found[2]), found[3]


def steps(device, query):
    """Returns the number of tiles after each step, and its words."""
    told = re.split(r"<template data-board|</section>", device.page(f"/missed?{query}"))[0]
    each = told.split('<ol class="lines step"')[1:]
    found = [re.search(r'data-tiles="(\d+)"[^>]*>(.*)', step, re.S).groups() for step in each]
    return [(int(tiles), text_of(words)) for tiles, words in found]


def undo(party, device):
    device.do("/undo", version=party.version)
    party.states.append(party.states[-2])


def test_a_turn_is_one_step_with_the_chat_in_its_place_and_an_undone_move_is_left_out(server):
    party = Party(server, ("Ann", "Bob", "Cy"))
    ann, bob, cy = party.devices
    party.until(lambda public: public.active_seat == 1)
    bob.do("/chat", text="<b>Watch this</b>")
    party.make(party.good_move())
    undo(party, bob)
    party.until(lambda public: public.active_seat == 2)
    assert marks(cy) == (0, 0, "[1]")
    shown = steps(cy, "version=0")
    assert [(tiles, words.split()[:2]) for tiles, words in shown] == [
        (0, ["Ann", "developed"]),
        (1, ["Ann", "built"]),
        (1, ["Bob", "<b>Watch"]),
        (2, ["Bob", "built"]),
    ]
    assert "Bob drew" in shown[-1][1]
    # Ann never reported what she saw, but she made the first three moves.
    assert marks(ann)[0] == 3
    assert steps(ann, "again=true") == shown[2:]


def test_what_was_seen_on_another_device_is_replayed_only_when_asked_for_again(server):
    party = Party(server)
    party.until(lambda public: public.active_seat == 1)
    bob = party.devices[1]
    bob.do("/seen", version=party.version)
    assert (marks(bob)[0], steps(bob, "version=0"), len(steps(bob, "version=0&again=true"))) == (3, [], 2)
    assert steps(bob, "version=999&again=true") == []
    assert marks(party.stranger()) == (3, 0, "[]")


def test_taking_back_a_move_that_the_player_saw_is_a_step(server):
    party = Party(server)
    party.until(lambda public: public.phase == "turn")
    party.make(party.good_move())
    undo(party, party.host)
    assert steps(party.devices[1], "version=2") == [(0, "Ann undid a move")]
    party.until(lambda public: public.active_seat == 1)
    party.carry("/rewind", version=party.version, before=4)
    ((tiles, words),) = steps(party.devices[1], "version=3&again=true")
    assert (tiles, words.startswith("Ann rewound the game.")) == (0, True)


def test_a_whole_game_has_each_scoring_but_the_last_and_a_long_absence_is_cut_short(server):
    party = Party(server)
    party.until()
    watcher = Device(server, party.host.path)
    page = watcher.page("/missed?version=0")
    assert page.count('data-scene="scoring"') == len(party.public.scorings) - 1 > 0
    assert steps(watcher, "version=0")[-1][0] == len(party.public.city.tiles)
    for number in range(MOST_STEPS):
        party.host.do("/chat", text=f"Message {number}")
    shown = steps(watcher, "version=0")
    assert (len(shown), "only the latest moves" in shown[0][1]) == (MOST_STEPS, True)


def test_the_whole_log_has_the_chat_and_the_notices_in_their_places(server):
    party = Party(server)
    party.host.do("/chat", text="First words")
    party.make(party.good_move())
    party.host.do("/hints", allowed=False)
    for _ in range(100):
        party.host.do("/chat", text="More")
    assert re.search("First words Ann developed .*hints.* Ann More", text_of(party.host.page("/log")))


def test_a_refused_vote_is_unread_for_its_caller_and_no_news_to_whoever_refused(server):
    party = Party(server)
    ann, bob = party.devices
    party.until(lambda public: public.active_seat == 1)
    ann.do("/abandon", version=party.version)
    bob.do("/vote", vote=bob.vote_id(), agree=False)
    assert marks(ann)[2] == "[1]"
    assert "1 unread" in text_of(ann.http.get("/").text)
    told = [any("voted no" in words for _tiles, words in steps(each, "version=0&again=1")) for each in (ann, bob)]
    assert told == [True, False]
