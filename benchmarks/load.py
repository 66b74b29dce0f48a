"""Opens many tables with four sockets each, and times each move until it is answered and all four sockets have it.

    uv run --group benchmarks python -m benchmarks.load --tables 1000 --rate 100 --seconds 300

The server runs on one core and the clients on another. Moves arrive at random moments, whether or not earlier ones
have been answered. Each table has its own deal and names, so that caches help no more than in real use. Each starts up
to `--head-start` moves into its game. The clients use aiohttp, because httpx takes nearly as long over a move as the
server does.

`--alerts` switches alerts on at their costliest: each is due at once, and every page says that nobody is using it. They
go to a webhook that this program serves on the loopback.
"""

import asyncio
import gc
import itertools
import json
import os
import re
import resource
import socket
import time
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from math import ceil
from random import Random
from statistics import quantiles
from typing import NamedTuple

import typer
from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector, web

from app.bots.search.greedy import greedy_move
from app.packs.reading import standard_pack
from app.rules.game_options import GameOptions
from app.rules.moves import Move
from app.rules.setup import Setup, new_game
from app.rules.turn import apply
from app.store.moves_json import write_moves
from benchmarks.serving import PLAYERS, Json, bearer, cpu_seconds, data_dir, megabytes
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

    async def signal(self, message: str) -> None:
        for each in self.sockets:
            await each.send_str(message)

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


@asynccontextmanager
async def receiving(listener: socket.socket) -> AsyncIterator[list[bytes]]:
    """Serves the webhook, and gives the list of the alerts that it gets."""
    alerts: list[bytes] = []

    async def take(request: web.BaseRequest) -> web.Response:
        alerts.append(await request.read())
        return web.Response(status=204)

    await (runner := web.ServerRunner(web.Server(take))).setup()
    await web.SockSite(runner, listener).start()
    yield alerts
    await runner.cleanup()


async def heartbeats(tables: list[Table], heartbeat: str) -> None:
    """Sends heartbeats on every socket, as often as a page does."""
    while True:
        began = time.perf_counter()
        for number, table in enumerate(tuple(tables), start=1):
            await table.signal(heartbeat)
            await asyncio.sleep(began + HEARTBEAT * number / len(tables) - time.perf_counter())
        await asyncio.sleep(0.01)


async def drive(url: str, pid: int, games: list[Opening], rate: int, seconds: int, head_start: int, idle: bool) -> None:
    """Any error ends the run, with its traceback."""
    heartbeat = json.dumps({"type": "alive", "visible": True, "idle": idle})
    times: list[float] = []
    tables: list[Table] = []
    connector = TCPConnector(limit=0, keepalive_timeout=2)
    async with ClientSession(url, connector=connector, raise_for_status=True) as http, asyncio.TaskGroup() as tasks:
        beating = tasks.create_task(heartbeats(tables, heartbeat))
        for game, moves in games:
            table = Table(http, await (await http.post("/api/games", json=game)).json(), moves)
            for _ in range(len(tables) % (head_start + 1)):
                await table.send_move()
            await table.open_sockets(tasks)
            await table.signal(heartbeat)
            tables.append(table)
        # A garbage collection in the clients would be counted as the server's time.
        gc.disable()
        free, rng, memory = deque(tables), Random(1), [megabytes(pid)]

        async def move(table: Table) -> None:
            times.append(await table.move())
            free.append(table)

        began, due, used = time.perf_counter(), 0.0, cpu_seconds(pid)
        while (due := due + rng.expovariate(rate)) < seconds:
            await asyncio.sleep(began + due - time.perf_counter())
            tasks.create_task(move(free.popleft()))
            if due > len(memory) * seconds / 10:
                memory.append(megabytes(pid))
        await asyncio.sleep(1)
        beating.cancel()
        cuts = quantiles(times, n=100)
        print(f"{len(times)} moves: median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, slowest {max(times):.0f} ms")
        print(f"The server's processor time: {1000 * (cpu_seconds(pid) - used) / len(times):.1f} ms a move")
        print("The server's memory, in MB, at each tenth of the run:", *memory, megabytes(pid))
        await asyncio.gather(*(each.close() for table in tables for each in table.sockets))


def main(tables: int = 100, rate: int = 100, seconds: int = 20, head_start: int = 15, alerts: bool = False) -> None:
    if (length := head_start + ceil(1.1 * rate * seconds / tables) + 1) > MOST_MOVES:
        raise typer.BadParameter(f"A table has only {MOST_MOVES} moves. Open more tables, or run for less time.")
    games = list(itertools.islice(openings(length), tables))
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[:1])
    listener = socket.create_server(("127.0.0.1", 0))
    webhook = {"SKYLINE_WEBHOOK_URL": f"http://127.0.0.1:{listener.getsockname()[1]}/", "SKYLINE_ALERT_AFTER": "0"}

    async def run(server: Server) -> None:
        async with receiving(listener) as received:
            await drive(server.url, server.pid, games, rate, seconds, head_start, idle=alerts)
        if alerts:
            print(f"The webhook got {len(received)} alerts, within its rate limit.")

    with listener, data_dir() as folder, Server(folder, **webhook if alerts else {}) as server:
        os.sched_setaffinity(0, cores[-1:])
        asyncio.run(run(server))


if __name__ == "__main__":
    typer.run(main)
