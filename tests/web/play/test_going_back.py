"""Undo, rewind, and abandoning a game."""

from app.rules.moves import Draw, Exchange
from tests.servers import Party


def drawing(server, names=("Ann", "Bob")):
    party = Party(server, names)
    party.until(lambda public: public.phase == "draw")
    return party


def test_undo_takes_back_ones_own_move_and_raises_the_version(server):
    party = Party(server)
    party.until(lambda public: public.phase == "turn")
    before = party.view()
    party.make(party.good_move())
    assert "only they can undo it" in party.devices[1].post("/undo", version=2).text
    party.host.do("/undo", version=2)
    assert party.view() == before | {"version": 3}
    assert server.sql("select version, parent, deed from log where game_id = ?", party.id) == [
        (1, 0, "move"),
        (2, 1, "move"),
        (3, 1, "undo"),
    ]


def test_plain_undo_stops_at_anything_revealed_and_a_rewind_marks_the_game(own_server):
    party = drawing(own_server)
    party.make(Draw(pile=3))
    reply = party.host.post("/undo", version=3)
    assert (reply.status_code, "revealed a card" in reply.text) == (422, True)
    with party.devices[1].socket() as bob:
        bob.recv(5)
        party.host.do("/rewind", version=3, before=2)
        assert party.view()["version"] == 3
        party.devices[1].do("/vote", vote=party.devices[1].vote_id(), agree=True)
    view = party.view()
    assert (view["version"], view["rewound"], view["tiles"], view["piles"]["3"]) == (4, True, [], 25)
    own_server.kill()
    own_server.start()
    assert party.view() == view


def test_an_undo_that_crosses_the_next_move_loses_and_is_told_why(server):
    party = Party(server)
    party.until(lambda public: public.phase == "turn")
    first = party.public.hand[0].id
    for move in (Exchange(first), Draw(pile=1)):
        party.make(move)
    party.make(Exchange(party.public.hand[0].id))
    party.make(Draw(card=first))
    seen = party.version
    party.make(party.good_move())
    reply = party.devices[1].post("/undo", version=seen)
    assert (reply.status_code, party.view()["version"]) == (409, seen + 1)
    assert "Ann moved first, and that move stands" in reply.text


def test_a_finished_game_cannot_be_taken_back_because_its_deal_is_shown(server):
    party = drawing(server)
    party.abandon()
    assert (
        party.host.post("/undo", version=3).status_code
        == party.host.post("/rewind", version=3, before=2).status_code
        == 422
    )
