"""Games in which nobody keeps a page open. A `Device` has no socket, so each visit is one request."""

import re
import socket
from urllib.parse import urlencode

import pytest

from app.bots.search.greedy import greedy_move
from app.rules.moves import Build, Choose, Swap
from app.rules.plans import follow
from app.rules.state import Phase
from app.store.moves_json import write_move, write_moves
from tests.servers import FRIENDLY_HOST, Party, eventually, text_of

pytestmark = pytest.mark.slow


def part(device, name, tag):
    return re.search(f'(?s)<{tag} id="{name}".*?</{tag}>', device.page())[0]


def next_two_builds(public):
    if public.phase is Phase.TURN and isinstance(first := greedy_move(public), Build):
        return (first, second) if isinstance(second := greedy_move(follow(public, [first])), Build) else None
    return None


def test_three_players_finish_a_game_with_their_pages_closed_across_a_stop_and_a_kill(own_server):
    party = Party(own_server, ("Ann", "Bob", "Cy"), start=False)
    ann, bob, cy = party.devices
    ann.do("/over-days", on=True)
    assert "Played over days" in text_of(part(bob, "lobby-seats", "section"))
    ann.do("/start")

    party.until(lambda public: public.active_seat == 1 and next_two_builds(public))
    plan = next_two_builds(party.public)
    ann.do("/suggest", moves=write_moves(plan[:1]))
    cy.do("/suggest", moves=write_moves(plan))
    cy.do("/rewind", version=party.version, before=2)
    ann.do("/vote", vote=ann.vote_id(), agree=True)
    suggestions, vote = part(bob, "suggestions", "ul"), part(bob, "vote", "div")
    assert "Ann" in suggestions
    assert "Cy" in suggestions
    assert "Cy asks to go back" in vote
    assert "have until" in vote

    own_server.stop()
    own_server.start()
    assert (part(bob, "suggestions", "ul"), part(bob, "vote", "div")) == (suggestions, vote)
    assert "Waiting for Bob." in text_of(cy.page())
    assert cy.post("/vote/go-on", vote=cy.vote_id()).status_code == 409
    bob.do("/vote", vote=bob.vote_id(), agree=False)
    assert "Played over days. Bob’s turn since" in text_of(cy.page())
    assert "offline." not in text_of(part(cy, "absence", "div"))

    party.until(lambda public: public.phase is Phase.SWAP)
    due, following = (party.devices[(party.public.active_seat + step) % 3] for step in (0, 1))
    following.do("/swap", seat=party.devices.index(following), version=party.version, move=write_move(Swap(())))
    due.do("/abandon", version=party.version)
    vote = part(following, "vote", "div")

    own_server.kill()
    own_server.start()
    assert "You will keep your hand." in text_of(following.page())
    assert part(following, "vote", "div") == vote
    following.do("/vote", vote=following.vote_id(), agree=False)
    party.make(Swap(()))
    party.follow(Swap(()))
    assert party.view()["version"] == party.version

    party.until()
    assert (party.view()["result"]["score"], party.view()["status"]) == (
        party.public.result.score,
        "won" if party.public.result.won else "lost",
    )
    assert own_server.sql("select (select count(*) from proposals), (select count(*) from voter)") == [(0, 0)]


def test_a_bot_moves_although_the_mover_hangs_up_without_waiting_for_the_answer(server):
    party = Party(server)
    party.host.do(f"/seats/{party.seat_ids()[1]}/bot")
    party.until(lambda public: public.phase is Phase.DRAW)
    body = urlencode({"version": party.version, "move": write_move(party.good_move())})
    head = (
        f"POST {party.host.path}/moves HTTP/1.1\r\nHost: {FRIENDLY_HOST}\r\nContent-Length: {len(body)}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\n"
        f"Cookie: skyline_device={party.host.http.cookies['skyline_device']}\r\n\r\n"
    )

    def lines(which):
        return server.sql(f"select count(*) from log where game_id = ? and {which}", party.id)[0][0]

    with socket.create_connection(("127.0.0.1", server.port)) as page:
        page.sendall((head + body).encode())
        eventually(lambda: lines("why is null") > party.version)
    eventually(lambda: lines("why is not null") == 2)


def test_a_role_can_be_chosen_ahead_while_the_player_before_draws_for_theirs(server):
    party = Party(server, scenario="2", deal="any")
    bob, role = party.devices[1], party.public.pending[1].offer[0]
    party.make(Choose("archivist"))
    assert "Bob, you can choose your role already." in text_of(bob.page())
    assert bob.post("/swap", seat=1, version=0, move=write_move(Choose("archivist"))).status_code == 422
    bob.do("/swap", seat=1, version=0, move=write_move(Choose(role.id)))
    party.make(party.good_move())
    assert party.view()["version"] == party.version + 1
    assert role.name in part(bob, "member-1", "div")
