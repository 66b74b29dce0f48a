"""Times the heaviest actions at one table, and the moves that other tables make meanwhile."""

import os
import signal
import socket
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from threading import Event

from app.packs.reading import standard_text
from app.rules.cards import ZONES
from app.store.database import open_database
from app.store.games import Store
from app.tables.play.tutorial import tutorial_for
from app.tables.setup.create import begin, new_table
from app.tables.table import Table
from app.tables.tokens import digest, new_key
from app.web.dependencies import COOKIE
from benchmarks.large_games import LAYOUTS, large_game, large_pack, longest_game, without_money
from benchmarks.serving import bearer, data_dir, milliseconds, new_game, script
from tests.servers import Server, eventually

# Each action is repeated for at least `SECONDS`. Meanwhile the other tables move once every `MOVE_INTERVAL` seconds.
SECONDS = 2.0
MOVE_INTERVAL = 0.02
PACKS = 17
OWN_GAMES = 2000
CLICKS = 5

DEVICE = new_key()


def store_all(folder: Path, tables: list[Table]) -> list[str]:
    """Stores the tables, and returns the path of each one's page."""
    with open_database(folder) as engine:
        store = Store(engine)
        for table in tables:
            store.save(None, table.stored)
    return [f"/g/{table.details.id}" for table in tables]


def zone_in(table: Table) -> str:
    return next(card.id for card in table.started.public.hand if card.kind in ZONES)


class Bench:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.http = server.client(cookies={COOKIE: DEVICE})
        self._moves = self._other_tables_moves()
        # Play one whole game first, so that the timings include no first-time loading.
        for _ in script():
            next(self._moves)

    def _other_tables_moves(self) -> Iterator[float]:
        while True:
            made = self.server.http.post("/api/games", json=new_game()).json()
            post = partial(self.server.http.post, f"/api/games/{made['id']}/moves", headers=bearer(made["token"]))
            for version, move in enumerate(script()):
                yield milliseconds(partial(post, json={"version": version, "move": move}))

    def _keep_moving(self, stop: Event) -> list[float]:
        times = [next(self._moves)]
        while not stop.wait(MOVE_INTERVAL):
            times.append(next(self._moves))
        return times

    def measure(self, name: str, act: Callable[[], object], seconds: float = SECONDS) -> None:
        stop, until = Event(), time.monotonic() + seconds
        with ThreadPoolExecutor() as pool:
            moving = pool.submit(self._keep_moving, stop)
            try:
                acts = [milliseconds(act)]
                while time.monotonic() < until:
                    acts.append(milliseconds(act))
            finally:
                stop.set()
        moves = moving.result()
        print(f"| {name} | {median(acts):,.0f}; {max(acts):,.0f} ms | {median(moves):.1f}; {max(moves):,.0f} ms |")

    def get(self, path: str) -> int:
        """Returns the size of the answer."""
        return len(self.http.get(path, timeout=None).raise_for_status().content)

    def read(self, name: str, path: str) -> None:
        """Times a GET. The first request loads the game and compiles the templates, so only its size is used."""
        self.measure(f"{name} ({self.get(path) / 1000:,.0f} kB)", partial(self.get, path))


@contextmanager
def bench_with(*tables: Table) -> Iterator[tuple[Bench, list[str]]]:
    with data_dir() as folder:
        paths = store_all(folder, list(tables))
        with Server(folder) as server:
            yield Bench(server), paths


def idle() -> None:
    with bench_with(tutorial_for(digest(DEVICE), "Ann", "Town")) as (bench, (path,)):
        bench.measure("Nothing", partial(time.sleep, SECONDS))
        bench.read("The tutorial's table", path)


def many_packs() -> None:
    texts = [f"{standard_text()}\n# Copy {number}" for number in range(PACKS)]
    with bench_with(*(begin(new_table(["Ann"], "Town", pack_text=text)) for text in texts)) as (bench, paths):
        views = [path.replace("/g/", "/api/games/") for path in paths]
        bench.measure(f"Reading {PACKS} games, each with its own pack", lambda: list(map(bench.get, views)))


def many_games() -> None:
    tables = [begin(new_table(["Ann", "Bob"], "Town", player_id=digest(DEVICE))) for _ in range(OWN_GAMES)]
    with bench_with(*tables) as (bench, _):
        bench.read(f"The home page with {OWN_GAMES:,} games", "/")


def _clicks_that_hang_up(bench: Bench, path: str) -> None:
    """Several clients hang up after 50 ms. The action ends when one more client, which waits, has its answer."""
    connections = [socket.create_connection(("127.0.0.1", bench.server.port)) for _ in range(CLICKS)]
    for connection in connections:
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept: application/json\r\n\r\n".encode())
    time.sleep(0.05)
    for connection in connections:
        connection.close()
    bench.get(path)


def _clicks(bench: Bench, path: str) -> None:
    with ThreadPoolExecutor(CLICKS) as pool:
        list(pool.map(bench.get, [path] * CLICKS))


def large_packs() -> None:
    for layout in LAYOUTS:
        table = large_game(layout, digest(DEVICE))
        poor = without_money(large_game(layout, digest(DEVICE)))
        with bench_with(table, poor) as (bench, (path, poor_path)):
            pick = f"{path}/placements?card={zone_in(table)}"
            bench.read(f"Picking a card, {layout} districts", pick)
            bench.read("The same with no money to exchange", f"{poor_path}/placements?card={zone_in(poor)}")
            bench.measure(f"{CLICKS} picks at once", partial(_clicks, bench, pick))
            bench.measure(f"{CLICKS} picks that hang up, and one more", partial(_clicks_that_hang_up, bench, pick))
            bench.read("`/options`", f"/api/games/{table.details.id}/options")
            bench.read("All parts of the table's page", f"{path}/parts")


def long_game() -> None:
    table = longest_game(digest(DEVICE))
    with bench_with(table) as (bench, (path,)):
        bench.read(f"*Whole log* of {table.started.version:,} lines", f"{path}/log")
        bench.read(f"The replay at move {len(table.started.in_force):,}", f"{path}/replay/moment?at=9999")
        bench.measure("Its export", lambda: bench.http.post(f"{path}/export").raise_for_status())
        bench.read("The list of its 400 cards", f"{path}/cards")
        bench.read("Its look-back page", f"{path}/look-back")


def first_upload() -> None:
    lobby, file = new_table(["Ann"], "Town", player_id=digest(DEVICE)), {"file": large_pack("tight").encode()}
    with bench_with(lobby) as (bench, (path,)):
        upload = partial(bench.http.post, f"{path}/packs/upload", files=file)
        bench.measure("Uploading a large pack; the slowest starts a worker", lambda: upload().raise_for_status())


def _with_bot(table: Table) -> Table:
    return table.with_seats([replace(seat, bot=True) for seat in table.seats])


def stuck_bot() -> None:
    """Simulates a bot that thinks for ever, by stopping its worker.

    A table's bots start when the table is first read.
    """
    stuck, other = (_with_bot(begin(new_table(["Ann"], "Town", player_id=digest(DEVICE)))) for _ in range(2))
    with bench_with(stuck, other) as (bench, _):
        bench.get(f"/api/games/{stuck.details.id}")
        worker = eventually(bench.server.workers)[0]
        os.kill(worker, signal.SIGSTOP)
        moved = partial(eventually, lambda: bench.http.get(f"/api/games/{other.details.id}").json()["version"])
        try:
            bench.measure("A bot's first move while another table's bot hangs", moved, seconds=0)
        finally:
            if worker in bench.server.workers():
                os.kill(worker, signal.SIGKILL)


def main() -> None:
    print("| At one table | It takes: median; slowest | A move at another: median; slowest |\n|---|---|---|")
    for case in (idle, many_packs, many_games, large_packs, long_game, first_upload, stuck_bot):
        case()


if __name__ == "__main__":
    main()
