import asyncio
import json
import sys
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

import httpx
import pytest

from app.bots.search.planner import planner_move
from app.rules.state import Hidden
from app.settings import Settings
from app.store.database import open_database
from app.store.moves_json import write_move
from app.tables.errors import Problem, TableError
from app.tables.table import Table
from app.tables.workers import queues
from app.web.application import create_app
from tests.servers import ApiGame, Party, Shadow, eventually, text_of
from tests.workers import hanging_once

pytestmark = pytest.mark.slow


def test_a_hint_is_the_planners_move_with_a_reason_and_counts_once_for_a_position(server):
    game = ApiGame(server)
    for used in (1, 2, 3):
        hint = game.hint().json()
        assert hint == game.hint(game.seat_tokens[1]).json()
        assert hint["move"] == json.loads(write_move(planner_move(game.public)))
        assert any(map(str.isdigit, hint["reason"]))
        assert len(hint["others"]) <= 2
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
    party.abandon()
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
    party.abandon()
    assert "No hints" in party.host.page()
    party.host.path = party.host.do("/rematch").headers["location"]
    party.host.do("/start")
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


@asynccontextmanager
async def inside_a_server(folder):
    """The application in this process, for a test that reaches into it."""
    with open_database(folder) as engine:
        served = create_app(Settings(data_dir=folder), engine)
        async with httpx.AsyncClient(transport=httpx.ASGITransport(served), base_url="http://skyline.test") as client:
            yield served.state.registry, client


class InsideGame(Shadow):
    @classmethod
    async def start(cls, client, deal):
        game = cls(2, deal)
        made = (await client.post("/api/games", json={"players": ["Ann", "Bob"], "deal": deal})).json()
        game.client, game.id, game.headers = client, made["id"], {"Authorization": f"Bearer {made['token']}"}
        return game

    async def hint(self):
        return (await self.client.get(f"/api/games/{self.id}/hint", headers=self.headers)).raise_for_status().json()

    async def play_on(self):
        move = self.good_move()
        sent = {"version": self.version, "move": json.loads(write_move(move))}
        (await self.client.post(f"/api/games/{self.id}/moves", json=sent, headers=self.headers)).raise_for_status()
        self.follow(move)


def test_the_hint_stays_the_same_when_all_that_is_hidden_is_rearranged(tmp_path):
    async def compare():
        async with inside_a_server(tmp_path) as (registry, client):
            game, phases = await InsideGame.start(client, "hidden"), set()
            room = await registry.room(game.id)
            while game.public.milestone < 2 or game.public.phase != "turn":
                real, hint = room.table, await game.hint()
                room.table = rearranged(real)
                assert await game.hint() == hint
                room.table = real
                phases.add(game.public.phase)
                await game.play_on()
        return phases

    assert asyncio.run(compare()) == {"develop", "turn", "draw", "swap"}


def test_a_worker_that_hangs_holds_up_no_table_and_one_that_dies_is_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(queues, "recommend", partial(hanging_once, tmp_path))

    async def play():
        async with inside_a_server(tmp_path) as (_, client):
            game, other = await InsideGame.start(client, "hangs"), await InsideGame.start(client, "goes on")
            waiting = asyncio.create_task(game.hint())
            await asyncio.to_thread(eventually, (tmp_path / "busy").exists)
            for _ in range(10):
                await other.play_on()
            assert (await other.hint())["version"] == 10
            assert not waiting.done()
            (tmp_path / "die").touch()
            assert (await waiting)["move"] == json.loads(write_move(planner_move(game.public)))

    asyncio.run(play())


@pytest.mark.skipif(sys.platform != "linux", reason="finds the worker in /proc")
def test_a_worker_does_not_outlive_a_killed_server(own_server):
    ApiGame(own_server).hint().raise_for_status()
    (worker,) = own_server.workers()
    own_server.kill()

    def has_ended():
        try:
            return "zombie" in Path(f"/proc/{worker}/status").read_text()
        except OSError:
            return True

    assert eventually(has_ended)
    own_server.start()


def test_a_planner_that_passes_its_deadline_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(queues, "recommend", partial(hanging_once, tmp_path))
    monkeypatch.setattr(queues, "DEADLINE_SECONDS", 0)
    with pytest.raises(TableError) as failed:
        asyncio.run(queues.WorkerQueues().for_hint(Shadow(2, "late").public))
    assert failed.value.code is Problem.NO_ADVICE
