import asyncio
import json
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import httpx
import pytest

from app.bots.planner import planner_move
from app.rules.state import Hidden
from app.settings import Settings
from app.store.database import open_database
from app.store.moves_json import write_move
from app.tables import thinker
from app.tables.problems import Problem, TableError
from app.tables.table import Table
from app.web.application import create_app
from tests.servers import ApiGame, Party, Shadow, eventually, text_of

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


def test_a_hint_is_the_planners_move_with_a_reason_and_counts_once_for_a_position(server):
    game = ApiGame(server)
    for used in (1, 2, 3):
        hint = game.hint().json()
        assert hint == game.hint(game.seat_tokens[1]).json()
        assert hint["move"] == json.loads(write_move(planner_move(game.public)))
        assert any(map(str.isdigit, hint["reason"])) and len(hint["others"]) <= 2
        assert (hint["version"], game.view()["hints_used"]) == (game.version, used)
        game.make(planner_move(game.public))


def test_a_hint_needs_a_seat_and_a_running_game(server):
    game = ApiGame(server)
    assert (server.http.get(f"{game.path}/hint").status_code, game.hint("wrong").status_code) == (401, 403)
    game.until()
    assert (game.hint().json()["code"], game.view()["hints_used"]) == ("game_over", 0)


def test_the_table_sees_the_hint_and_the_result_counts_it_after_a_restart(own_server):
    party = Party(own_server)
    assert "Hint: develop board" in text_of(party.devices[1].do("/hint").text)
    assert "Hint: develop board" in text_of(party.stranger().page())
    party.make(party.good_move())
    assert "Hint:" not in text_of(party.host.page())
    own_server.kill()
    own_server.start()
    party.host.do("/abandon", version=1)
    assert "1 hint" in text_of(party.host.page())


def test_the_host_switches_hints_off_and_a_rematch_keeps_that(server):
    party = Party(server, start=False)
    with party.host.socket() as socket:
        socket.recv(5)
        assert party.devices[1].post("/hints", allowed=False).status_code == 403
        party.host.do("/hints", allowed=False)
        party.host.do("/start")
    reply = party.host.post("/hint")
    assert (reply.status_code, "switched hints off" in reply.text) == (403, True)
    assert 'id="ask-hint"' not in party.host.page()
    party.host.do("/abandon", version=0)
    assert "No hints" in party.host.page()
    party.host.path = party.host.do("/rematch").headers["location"]
    assert party.host.post("/hint").status_code == 403


def rearranged(table):
    """Another deal, every pile in another order, and other streets on each face-down board."""
    game, hidden = table.game, table.game.state.hidden
    other = Hidden(tuple(pile[::-1] for pile in hidden.piles), dict.fromkeys(hidden.faces, frozenset()))
    assert other.piles != hidden.piles
    stored = replace(table.stored, details=replace(table.details, deal="another"))
    return Table(
        stored, replace(game, state=game.state._replace(hidden=other), start=game.start._replace(hidden=other))
    )


def test_the_hint_stays_the_same_when_all_that_is_hidden_is_rearranged(tmp_path):
    async def compare(engine):
        served, phases = create_app(Settings(data_dir=tmp_path), engine), set()
        async with httpx.AsyncClient(transport=httpx.ASGITransport(served), base_url="http://skyline.test") as client:
            made = (await client.post("/api/games", json={"players": ["Ann", "Bob"], "deal": "hidden"})).json()
            client.headers["Authorization"] = f"Bearer {made['token']}"
            path, room, game = f"/api/games/{made['id']}", await served.state.hall.room(made["id"]), Shadow(2, "hidden")
            while game.public.milestone < 2 or game.public.phase != "turn":
                real, hint = room.table, (await client.get(f"{path}/hint")).json()
                room.table, room.talk.hint = rearranged(real), None
                assert (await client.get(f"{path}/hint")).json() == hint
                room.table = real
                phases.add(game.public.phase)
                move = game.good_move()
                sent = {"version": game.version, "move": json.loads(write_move(move))}
                (await client.post(f"{path}/moves", json=sent)).raise_for_status()
                game.follow(move)
        return phases

    with open_database(tmp_path) as engine:
        assert asyncio.run(compare(engine)) == {"develop", "turn", "draw", "swap"}


def thinking(server):
    """A game whose next hint has yet to be worked out, and the one worker that will get it."""
    game = ApiGame(server)
    game.hint().raise_for_status()
    game.make(game.good_move())
    (worker,) = server.workers()
    return game, worker


@on_linux
def test_a_worker_that_hangs_holds_up_no_table_and_one_that_dies_is_replaced(own_server):
    game, worker = thinking(own_server)
    os.kill(worker, signal.SIGSTOP)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(game.hint)
        other = ApiGame(own_server)
        other.until(lambda public: len(public.city.tiles) == 10)
        assert other.hint().status_code == 200
        assert not waiting.done()
        os.kill(worker, signal.SIGKILL)
        assert waiting.result().json()["move"] == json.loads(write_move(planner_move(game.public)))


@on_linux
def test_a_worker_does_not_outlive_a_killed_server(own_server):
    _, worker = thinking(own_server)
    own_server.kill()

    def has_ended():
        try:
            return "zombie" in Path(f"/proc/{worker}/status").read_text()
        except OSError:
            return True

    assert eventually(has_ended)
    own_server.start()


def test_a_planner_that_passes_its_deadline_is_given_up(monkeypatch):
    monkeypatch.setattr(thinker, "DEADLINE_SECONDS", 0)
    with pytest.raises(TableError) as failed:
        asyncio.run(thinker.Thinker().for_hint(Shadow(2, "late").public))
    assert failed.value.code is Problem.NO_ADVICE
