"""Opens many tables with four sockets each, and times each move until it is answered and all four sockets have it.

    uv run --group benchmarks python -m benchmarks.load --tables 1000 --rate 100 --seconds 300

The server runs on one core and the clients on another. Moves arrive at random moments, whether or not earlier ones
have been answered. Each table has its own deal and names, so that caches help no more than in real use. Each starts up
to `--head-start` moves into its game. The clients use aiohttp, because httpx takes nearly as long over a move as the
server does.
"""

import asyncio
import gc
import itertools
import json
import os
import re
import resource
import time
from collections import deque
from collections.abc import Iterator
from math import ceil
from random import Random
from statistics import quantiles
from typing import NamedTuple

import typer
from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector

from app.bots.search.greedy import greedy_move
from app.packs.reading import standard_pack
from app.rules.game_options import GameOptions
from app.rules.moves import Move
from app.rules.setup import Setup, new_game
from app.rules.turn import apply
from app.store.moves_json import write_moves
from benchmarks.serving import PLAYERS, Json, bearer, data_dir, megabytes
from tests.servers import Server

MOVE_TIMEOUT = 10
HEARTBEAT = 10
MOST_MOVES = 60


class Table:
    def __init__(self, http: ClientSession, made: Json, moves: list[Json]) -> None:
        self._http, self._made, self._moves = http, made, moves
        self.version = 0
        self._seen = [-1] * len(made["seat_tokens"])
        self._pushed = asyncio.Event()
        self.sockets: list[ClientWebSocketResponse] = []

    async def open_sockets(self, tasks: asyncio.TaskGroup) -> None:
        for seat, token in enumerate(self._made["seat_tokens"]):
            self.sockets.append(await self._http.ws_connect(f"/g/{self._made['id']}/live", headers=bearer(token)))
            tasks.create_task(self._listen(seat))
        await self._pushed.wait()

    async def _listen(self, seat: int) -> None:
        async for push in self.sockets[seat]:
            if found := re.search(r'data-version="(\d+)"', push.data):
                self._seen[seat] = int(found[1])
                if min(self._seen) >= self.version:
                    self._pushed.set()

    async def send_move(self) -> None:
        sent = {"version": self.version, "move": self._moves[self.version]}
        self.version += 1
        self._pushed.clear()
        reply = await self._http.post(
            f"/api/games/{self._made['id']}/moves", json=sent, headers=bearer(self._made["token"])
        )
        await reply.read()

    async def move(self) -> float:
        began = time.perf_counter()
        async with asyncio.timeout(MOVE_TIMEOUT):
            await self.send_move()
            await self._pushed.wait()
        return 1000 * (time.perf_counter() - began)


class Opening(NamedTuple):
    new_game: Json
    moves: list[Json]


def openings(length: int) -> Iterator[Opening]:
    """New games, each with the first moves that the greedy bot makes in it."""
    for number in itertools.count():
        state, moves = new_game(standard_pack(), Setup(GameOptions(), len(PLAYERS), f"load-{number}")), list[Move]()
        while len(moves) < length and not state.public.result:
            moves.append(greedy_move(state.public))
            state, _ = apply(state, moves[-1])
        if len(moves) == length:
            players = [f"{name} {number}" for name in PLAYERS]
            yield Opening({"players": players, "deal": f"load-{number}"}, json.loads(write_moves(tuple(moves))))


async def heartbeats(tables: list[Table]) -> None:
    """Sends heartbeats on every socket, as often as a page does."""
    while True:
        began = time.perf_counter()
        for number, table in enumerate(tuple(tables), start=1):
            for socket in table.sockets:
                await socket.send_str('{"type":"alive","visible":true}')
            await asyncio.sleep(began + HEARTBEAT * number / len(tables) - time.perf_counter())
        await asyncio.sleep(0.01)


async def drive(url: str, pid: int, games: list[Opening], rate: int, seconds: int, head_start: int) -> None:
    """Any error ends the run, with its traceback."""
    times: list[float] = []
    tables: list[Table] = []
    connector = TCPConnector(limit=0, keepalive_timeout=2)
    async with ClientSession(url, connector=connector, raise_for_status=True) as http, asyncio.TaskGroup() as tasks:
        beating = tasks.create_task(heartbeats(tables))
        for game, moves in games:
            table = Table(http, await (await http.post("/api/games", json=game)).json(), moves)
            for _ in range(len(tables) % (head_start + 1)):
                await table.send_move()
            await table.open_sockets(tasks)
            tables.append(table)
        # A garbage collection in the clients would be counted as the server's time.
        gc.disable()
        idle, rng, memory = deque(tables), Random(1), [megabytes(pid)]

        async def move(table: Table) -> None:
            times.append(await table.move())
            idle.append(table)

        began, due = time.perf_counter(), 0.0
        while (due := due + rng.expovariate(rate)) < seconds:
            await asyncio.sleep(began + due - time.perf_counter())
            tasks.create_task(move(idle.popleft()))
            if due > len(memory) * seconds / 10:
                memory.append(megabytes(pid))
        await asyncio.sleep(1)
        beating.cancel()
        cuts = quantiles(times, n=100)
        print(f"{len(times)} moves: median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, slowest {max(times):.0f} ms")
        print("The server's memory, in MB, at each tenth of the run:", *memory, megabytes(pid))
        await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))


def main(tables: int = 100, rate: int = 100, seconds: int = 20, head_start: int = 15) -> None:
    if (length := head_start + ceil(1.1 * rate * seconds / tables) + 1) > MOST_MOVES:
        raise typer.BadParameter(f"A table has only {MOST_MOVES} moves. Open more tables, or run for less time.")
    games = list(itertools.islice(openings(length), tables))
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[:1])
    with data_dir() as folder, Server(folder) as server:
        os.sched_setaffinity(0, cores[-1:])
        asyncio.run(drive(server.url, server.pid, games, rate, seconds, head_start))


if __name__ == "__main__":
    typer.run(main)
