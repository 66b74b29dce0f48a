"""The link for a big screen: what it shows, what it keeps to itself, and how long it lasts."""

import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from app.rules.moves import Build
from app.web.rate_limits import SCREENS_OF_A_TABLE
from tests.big_screens import SCREEN_PATH, BigScreen, screen_link
from tests.operators import skyline
from tests.servers import Device, Party, Server, deal_that_greedy_wins, eventually, text_of

# The server as its next release would be.
UPGRADED = [
    sys.executable,
    "-c",
    "import importlib.metadata as it; real = it.version; "
    "it.version = lambda name: '99' if name == 'skyline-table' else real(name); from app.cli import main; main()",
]
ALIVE = '{"type":"alive","visible":true}'


def screen_of(party, **headers):
    return BigScreen(party.server, screen_link(party.host), **headers)


def until_closed(socket):
    """Returns all that still comes, and the code with which the server then hangs up."""
    messages = []
    with pytest.raises(ConnectionClosed) as closed:
        messages.extend(iter(lambda: socket.recv(20), None))
    return "".join(messages), closed.value.rcvd.code


def frame_mark(screen):
    return re.search(r'data-stage="(\w+)"', screen.get("/parts").text)[1]


def next_game(party, sequel="again"):
    """The host goes on to the next game. Returns its city."""
    party.host.path = party.host.do("/rematch", sequel=sequel).headers["location"]
    return party.server.sql("select city from game where id = ?", party.host.path.removeprefix("/g/"))[0][0]


def test_a_screen_shows_a_whole_game_and_none_of_its_secrets(server):
    party = Party(server, start=False)
    cookie = f"skyline_device={party.host.http.cookies['skyline_device']}"
    screen, invite, seen = screen_of(party, Cookie=cookie), party.host.invite(), []

    def look():
        seen.extend(f"{reply.headers.raw}{reply.text}" for reply in (screen.get(), screen.get("/parts")))

    with screen.socket() as socket:
        look()
        assert "Ann" in text_of(seen[0])
        party.host.do("/start")
        party.until(lambda public: public.phase == "turn")
        party.host.do("/chat", text="Between ourselves")
        party.devices[party.public.active_seat].do("/hint")
        look()
        assert all(card.name in text_of(seen[-2]) for card in party.public.open_cards)
        party.until()
        seen.append(socket.recv(20))
        while f'data-version="{party.version}"' not in seen[-1]:
            seen.append(socket.recv(20))
        look()
        assert "You won" in seen[-1]
        (challenge,) = re.findall(r"/challenge/(\w+)", party.host.page("/look-back"))[:1]
        next_game(party)
        seen.extend([until_closed(socket)[0], str(socket.response.headers)])
        look()
    secrets = [party.id, party.host.path[3:], invite[6:], party.host.invite()[6:], challenge, *party.seat_ids()]
    secrets += [deal_that_greedy_wins(2, "intro", ()), "Between ourselves", "/g/", "set-cookie", "hx-post", "<form"]
    assert [secret for secret in secrets if secret in "".join(seen)] == []


def test_a_screen_with_a_players_cookie_is_nobody_and_its_signals_do_nothing(server):
    party = Party(server)
    party.until(lambda public: public.phase == "turn" and isinstance(party.good_move(), Build))
    move, player = party.good_move(), party.devices[party.public.active_seat]
    screen = screen_of(party, Cookie=f"skyline_device={player.http.cookies['skyline_device']}")
    drag = json.dumps({"type": "drag", "card": move.card, "cells": list(move.cells)})
    with screen.socket() as socket:
        for signal in (drag, json.dumps({"type": "ping", "cell": [1, 1]}), ALIVE):
            socket.send(signal)
        eventually(lambda: socket.recv(20) == '{"type":"alive"}')
        shown = screen.get("/parts").text + party.stranger().page()
        assert [mark for mark in ('id="drag"', 'id="ping-', "attendance here") if mark in shown] == []
        with player.socket() as own:
            own.send(drag)
            eventually(lambda: 'id="drag"' in socket.recv(20))
    assert player.http.post(f"{screen.path}/moves").status_code == 404
    assert player.http.get(screen.path.replace("/tv/", "/g/")).status_code == 404


def test_players_get_the_same_link_and_a_watcher_none(server):
    party = Party(server)
    assert not re.search(SCREEN_PATH, party.host.page("/big-screen"))
    with ThreadPoolExecutor() as pool:
        (path,) = set(pool.map(screen_link, party.devices))
    assert path in party.devices[1].page("/big-screen")
    assert party.host.page().count("made a link for a big screen") == 1
    assert not re.search(SCREEN_PATH, party.stranger().page("/big-screen") + party.host.page())
    assert path[4:].replace("-", "") not in party.host.do("/export").text


@pytest.mark.parametrize("typed", [str.upper, lambda key: key.replace("-", ""), "{}/".format, "{}).".format])
def test_a_key_is_read_as_it_may_be_typed(server, typed):
    path = screen_link(Party(server, start=False).host)
    assert f'data-game="{path}"' in BigScreen(server, f"/tv/{typed(path[4:])}").page()


def test_a_revoked_link_ends_its_screens_and_a_new_one_differs(server):
    party = Party(server)
    screen = screen_of(party)
    with screen.socket() as socket, party.host.socket() as players:
        socket.recv(20)
        for _twice in range(2):
            party.devices[1].do("/big-screen/revoke")
        party.make(party.good_move())
        last, code = until_closed(socket)
        assert ('data-version="1"' in last, code) == (False, 4000)
        eventually(lambda: 'data-version="1"' in players.recv(20))
    assert party.host.page().count("revoked the big screen’s link") == 1
    assert screen_link(party.host) != screen.path
    for reply in (screen.get(), screen.get("/parts")):
        assert (reply.status_code, "refresh" in reply.headers, "<a " in reply.text) == (404, False, False)
        assert "This link was revoked" in text_of(reply.text)
    with pytest.raises(InvalidStatus):
        screen.socket()


def test_a_screen_follows_through_the_lobby_and_can_be_revoked_from_the_old_game(server):
    party = Party(server)
    screen, bob = screen_of(party), party.devices[1]
    party.abandon()
    marks = [frame_mark(screen)]
    with screen.socket() as socket:
        city = next_game(party)
        assert until_closed(socket)[1] == 4000
    assert f"<h1>{city}</h1>" in screen.page().replace("&#39;", "'")
    marks.append(frame_mark(screen))
    party.host.do("/start")
    assert len({*marks, frame_mark(screen)}) == 3
    assert screen_link(party.host) == screen_link(bob) == screen.path
    bob.do("/big-screen/revoke")
    assert screen.get().status_code == 404


@pytest.mark.parametrize(("stage", "comes_along"), [("lobby", True), ("running", False), ("over", True)])
def test_a_screen_comes_to_a_resumed_game_unless_its_own_is_being_played(server, stage, comes_along):
    party = Party(server, ("Ann",))
    screen, old = screen_of(party), party.host.path
    party.abandon()
    next_game(party)
    if stage != "lobby":
        party.host.do("/start")
    if stage == "over":
        party.host.do("/abandon", version=0)
    party.host.path = old
    next_game(party, "resume")
    assert (screen.path in party.host.page("/big-screen")) == comes_along


def test_a_player_who_is_left_out_of_the_next_game_has_no_say_over_its_screen(server):
    party = Party(server)
    screen, bob = screen_of(party), party.devices[1]
    party.abandon()
    next_game(party)
    party.id = party.host.path.removeprefix("/g/")
    party.host.do(f"/seats/{party.seat_ids()[1]}/leave")
    assert screen.path not in bob.do("/big-screen/revoke").text
    assert screen.path in party.host.page("/big-screen")
    party.host.do("/big-screen/revoke")
    own = screen_link(bob)
    bob.do("/rematch")
    assert own not in party.host.page("/big-screen")


def test_a_screen_too_many_waits_for_a_place_and_takes_none_from_a_player(server):
    party = Party(server)
    screen = screen_of(party)
    with ExitStack() as sockets:
        for _ in range(SCREENS_OF_A_TABLE):
            sockets.enter_context(screen.socket())
        with pytest.raises(InvalidStatus):
            screen.socket()
        refused = screen.get()
        assert (refused.status_code, refused.headers["refresh"]) == (429, "10")
        assert "on 10 big screens at once" in text_of(refused.text)
        assert 'data-version="0"' in sockets.enter_context(party.host.socket()).recv(20)
    eventually(lambda: screen.get().status_code == 200)


@pytest.mark.slow
def test_a_link_outlasts_an_upgrade_is_restored_with_a_backup_and_goes_with_its_game(tmp_path):
    backup, here = tmp_path / "backup.db", ("--data-dir", tmp_path / "data")
    with Server(tmp_path / "data") as server:
        party = Party(server)
        screen = screen_of(party)
        mark = frame_mark(screen)
        skyline("backup", backup, *here)
        party.host.do("/big-screen/revoke")
        newer = screen_link(party.host)
    skyline("restore", backup, *here)
    with Server(tmp_path / "data", UPGRADED) as server:
        screen.server = server
        assert (frame_mark(screen) != mark, server.http.get(newer).status_code) == (True, 404)
        with screen.socket() as socket:
            skyline("games", "delete", party.id, "--yes", *here)
            assert until_closed(socket)[1] == 4000
        assert (screen.get().status_code, server.sql("select * from screen_link")) == (404, [])


@pytest.mark.slow
def test_a_screen_needs_no_password_and_keeps_to_the_path_prefix(tmp_path):
    base = "http://skyline.test/games/skyline"
    with Server(tmp_path / "data", SKYLINE_BASE_URL=base, SKYLINE_PASSWORD="secret") as server:
        host = Device(server)
        host.http.post("/games/skyline/unlock", data={"password": "secret"})
        host.path = host.http.post("/games/skyline/", data={"player": "Ann"}).headers["location"]
        sheet = host.do("/big-screen").text
        path = "/games/skyline" + re.search(f'value="{base}({SCREEN_PATH})"', sheet)[1]
        screen = BigScreen(server, path)
        addresses = re.findall(r'="(/[^"]*)"', sheet + screen.page())
        assert (path in addresses, {each.startswith("/games/skyline/") for each in addresses}) == (True, {True})
        with screen.socket() as socket:
            assert 'data-version="0"' in socket.recv(20)
