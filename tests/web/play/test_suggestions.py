"""Suggestions, swaps chosen ahead, chat, pings and the tile in the air."""

import json

import pytest

from app.rules.moves import Build, Draw, Swap
from app.rules.options import builds
from app.rules.plans import follow, trying
from app.store.moves_json import write_move, write_moves
from tests.servers import Party, text_of


@pytest.fixture
def party(server):
    party = Party(server)
    party.until(lambda public: public.phase == "turn")
    return party


def a_build(public, seat, index=0):
    return [move for card in public.hands[seat] for move in builds(*trying(public, card.id))][index]


def suggestions(device):
    page = device.page()
    return text_of(page[page.index('<ul id="suggestions"') :].split("</ul>")[0])


def pushes_until_quiet(socket):
    """The answer to a sign of life comes after all that was sent before it."""
    socket.send(json.dumps({"type": "alive", "visible": True}))
    pushes = []
    while (push := socket.recv(5)) != '{"type":"alive"}':
        pushes.append(push)
    return "".join(pushes)


def test_a_suggestion_stays_while_it_fits_and_goes_when_it_does_not(party):
    bob = party.devices[1]
    idea = a_build(party.public, 1, -1)
    bob.do("/suggest", moves=write_moves((idea,)))
    party.make(a_build(party.public, 0))
    party.make(Draw(pile=1))
    assert "Bob suggests: build" in suggestions(party.host)
    party.make(idea)
    assert suggestions(party.host) == ""


def test_advice_on_a_draw_lasts_for_that_draw(party):
    party.make(party.good_move())
    party.devices[1].do("/suggest", moves=write_moves((Draw(pile=2),)))
    assert suggestions(party.host) == "Bob suggests: draw from pile II"
    party.make(Draw(pile=1))
    assert suggestions(party.host) == ""


def test_an_illegal_suggestion_is_refused_with_its_reason(party):
    reply = party.devices[1].post("/suggest", moves='[{"type": "end_milestone"}]')
    assert (reply.status_code, "Every district needs a tile first" in reply.text) == (422, True)
    assert party.devices[1].post("/suggest", moves=write_moves((Build("cottages", ()),))).status_code == 422


def test_a_shared_plan_moves_up_as_it_is_played(party):
    first = a_build(party.public, 0)
    second = a_build(follow(party.public, [first]), 1)
    party.devices[1].do("/suggest", moves=write_moves((first, second)))
    assert suggestions(party.host) == "Bob suggests: a plan of 2 turns"
    party.make(first)
    assert "Bob suggests: build" in suggestions(party.host)


def test_everyone_marks_their_swap_at_once_and_they_resolve_in_seat_order(server):
    party = Party(server, ("Ann", "Bob", "Cy"))
    party.until(lambda public: public.phase == "swap")
    first, second, third = (step.seat for step in party.public.pending[:3])
    assert party.devices[third].post("/swap", seat=second, move=write_move(Swap(()))).status_code == 403
    for seat in (third, second):
        party.devices[seat].do("/swap", seat=seat, move=write_move(Swap(())))
    assert party.view()["version"] == party.version
    party.make(Swap(()))
    assert party.view()["phase"] == "turn"
    assert server.sql("select seat from log where game_id = ? and version >= ?", party.id, party.version) == [
        (first,),
        (second,),
        (third,),
    ]


def test_a_marked_swap_that_can_no_longer_be_paid_for_is_asked_again(server):
    for number in range(50):
        party = Party(server, deal=f"poor-{number}")
        party.until(lambda public: public.phase == "swap")
        if 1 <= party.public.treasury <= 5 and not party.public.result:
            break
    public = party.public
    later = 1 - public.active_seat
    party.devices[later].do("/swap", seat=later, move=write_move(Swap((public.hands[later][0].id,))))
    party.make(Swap(tuple(card.id for card in public.hand[: public.treasury])))
    party.until(lambda public: public.phase == "swap")
    assert (party.view()["phase"], party.view()["active_seat"], party.view()["treasury"]) == ("swap", later, 0)


def test_only_the_active_players_tile_is_shown_in_the_air(party):
    with party.host.socket() as ann, party.devices[1].socket() as bob:
        for socket, seat in ((bob, 1), (bob, 0), (ann, 1)):
            socket.send(json.dumps({**json.loads(write_move(a_build(party.public, seat))), "type": "drag"}))
            pushes_until_quiet(socket)
        assert 'id="drag"' not in party.host.page()
        ann.send(json.dumps({**json.loads(write_move(a_build(party.public, 0))), "type": "drag"}))
        pushes_until_quiet(ann)
        assert 'id="drag"' in pushes_until_quiet(bob)


def test_a_spectators_ping_and_any_nonsense_are_dropped(party):
    with party.stranger().socket() as spectator, party.host.socket() as ann:
        spectator.send('{"type": "ping", "cell": [1, 1]}')
        for nonsense in (
            "",
            "{",
            b"\x00",
            '{"type": "ping", "cell": [-1, 1e99]}',
            '{"type": "drag", "card": "x", "cells": [[0, 0]]}',
        ):
            ann.send(nonsense)
        assert "points at" not in pushes_until_quiet(spectator) + pushes_until_quiet(ann)
        ann.send('{"type": "ping", "cell": [1, 2]}')
        pushes_until_quiet(ann)
        assert "Ann points at column 2, row 3." in pushes_until_quiet(spectator)


def test_chat_has_limits(party):
    assert "empty" in party.host.post("/chat", text="  ").text
    assert "at most 500" in party.host.post("/chat", text="x" * 501).text
