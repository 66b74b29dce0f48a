"""Measures whether a full database, a long log or a busy table next door slows a game down.

uv run python -m benchmarks.scale
"""

import json
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from app.store.database import open_database
from app.store.files import FILE_NAME
from app.store.games import Store
from app.store.moves_json import read_moves
from app.store.records import LineKind, MessageKind
from app.tables.play.playing import log
from app.tables.setup.create import begin, new_table
from app.tables.table import Table
from app.tables.tokens import new_key
from benchmarks import large_page, neighbours
from benchmarks.serving import PLAYERS, bearer, data_dir, milliseconds, new_game, script
from tests.operators import Operator
from tests.servers import Server

ROUNDS = 7
# The number of undos and of chat messages in a typical game.
USUAL_UNDOS = 10
USUAL_MESSAGES = 50


def stored_game(store: Store, undos: int, messages: int) -> str:
    table, moves = begin(new_table(PLAYERS, "Town", deal=new_game()["deal"])), read_moves(json.dumps(script()))
    for number, move in enumerate(moves[:-1]):
        for _ in range(number, undos, len(moves) - 1):
            table = log(log(table, LineKind.MOVE, 0, move=move), LineKind.UNDO, 0, parent=table.started.head)
        table = log(table, LineKind.MOVE, 0, move=move)
    store.save(None, table.stored)
    for _ in range(messages):
        before, table = table, table.with_message(MessageKind.CHAT, "A", "What about the clinic, next to the homes?")
        store.save(before.stored, table.stored)
    return table.details.id


def fill(folder: Path, games: int) -> None:
    """Fills the database with copies of one whole game."""
    with open_database(folder) as engine:
        stored_game(Store(engine), 0, 0)
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute("CREATE TEMP TABLE copy (key)")
        database.executemany("INSERT INTO copy VALUES (?)", [(new_key(),) for _ in range(games - 1)])
        for table, own in {
            "game": ("id", "invite", "challenge"),
            "seat": ("id", "game_id"),
            "log": ("game_id",),
        }.items():
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = [
                "key || id" if (table, name) == ("seat", "id") else "key" if name in own else name for name in names
            ]
            database.execute(f"INSERT INTO {table} SELECT {', '.join(values)} FROM copy, {table}")


def start_and_move(folder: Path) -> tuple[float, float]:
    server = Server(folder)
    start = milliseconds(server.start)
    made = server.http.post("/api/games", json=new_game()).json()
    post = partial(server.http.post, f"/api/games/{made['id']}/moves", headers=bearer(made["token"]))
    moves = [milliseconds(partial(post, json={"version": at, "move": move})) for at, move in enumerate(script())]
    server.stop()
    return start, median(moves)


def time_the_operators_page(folder: Path) -> None:
    server = Server(folder)
    server.start()
    operator = Operator(server)
    for query in ("", "?q=town", "?page=400", "?order=largest"):
        taken = median(milliseconds(partial(operator.page, query)) for _ in range(ROUNDS))
        print(f"/operator{query} with 10,000 games: {taken:.0f} ms")
    server.stop()


def main() -> None:
    with data_dir() as few, data_dir() as many:
        fill(few, 10)
        fill(many, 10_000)
        # The two servers are timed alternately, so that a change in the machine's speed affects both.
        runs = [(start_and_move(few), start_and_move(many)) for _ in range(ROUNDS)]
        for index, what in enumerate(("Start-up", "A move")):
            ten, more = (median(run[side][index] for run in runs) for side in (0, 1))
            print(f"{what}: {ten:.1f} ms with 10 games, {more:.1f} ms with 10,000: {more / ten:.2f} times")
        print(f"10,000 games take {(many / FILE_NAME).stat().st_size / 2**20:.0f} MB")
        time_the_operators_page(many)
        with open_database(few) as engine:
            store = Store(engine)
            for times in (1, 10):
                read = partial(store.load, stored_game(store, times * USUAL_UNDOS, times * USUAL_MESSAGES))
                if stored := read():
                    reading, replaying = (
                        median(milliseconds(work) for _ in range(21)) for work in (read, partial(Table.of, stored))
                    )
                    print(f"{len(stored.log)} lines: read in {reading:.1f} ms, replayed in {replaying:.1f} ms")
    neighbours.main()
    large_page.main()


if __name__ == "__main__":
    main()
