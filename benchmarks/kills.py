"""Kills a busy server at random moments, and checks that every answered move is there and that every game replays.

uv run python -m benchmarks.kills
"""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import httpx
import typer

from app.store.database import open_database
from app.store.games import Store
from app.store.moves_json import read_moves
from app.tables.table import Table
from benchmarks.serving import bearer, data_dir, new_game, script
from tests.servers import Server

CLIENTS = 8


@dataclass
class Game:
    id: str
    token: str
    answered: int = 0


def play_until_cut_off(http: httpx.Client, games: list[Game]) -> int:
    """Plays until the server dies. Returns 1 if the previous kill left a move stored but not answered, else 0."""
    unanswered = 0
    with suppress(httpx.TransportError), http:
        if games:
            version = http.get(f"/api/games/{games[-1].id}").raise_for_status().json()["version"]
            if not 0 <= (unanswered := version - games[-1].answered) <= 1:
                raise AssertionError(f"{games[-1]} is at version {version}")
            games[-1].answered = version
        while True:
            if not games or games[-1].answered == len(script()):
                made = http.post("/api/games", json=new_game()).raise_for_status().json()
                games.append(Game(made["id"], made["token"]))
            game = games[-1]
            sent = {"version": game.answered, "move": script()[game.answered]}
            http.post(f"/api/games/{game.id}/moves", json=sent, headers=bearer(game.token)).raise_for_status()
            game.answered += 1
    return unanswered


def main(kills: int = 200, seed: int = 1) -> None:
    rng, unanswered, moves = Random(seed), 0, read_moves(json.dumps(script()))
    by_client: list[list[Game]] = [[] for _ in range(CLIENTS)]
    with data_dir() as folder, ThreadPoolExecutor(CLIENTS) as pool:
        server = Server(folder)
        for _ in range(kills):
            server.start()
            playing = [pool.submit(play_until_cut_off, server.client(), games) for games in by_client]
            time.sleep(rng.uniform(0.05, 0.6))
            server.kill()
            unanswered += sum(each.result() for each in playing)
        with open_database(folder) as engine:
            store = Store(engine)
            stored = {each.id: store.load(each.id) for each in store.games_of(None)}
        answered = {game.id: game.answered for games in by_client for game in games}
        kept = {id: tuple(line.move for line in game.log) for id, game in stored.items() if game}
        lost = sum(id not in kept or kept[id][:count] != moves[:count] for id, count in answered.items())
        damaged = sum(Table.of(game).started.damaged for game in stored.values() if game)
        print(f"{kills} kills, {len(stored)} games, {sum(answered.values()) - unanswered} answered moves")
        print(f"Moves that were stored just before a kill took their answer: {unanswered}")
        print(f"Games that lost a move: {lost}. Games that do not replay: {damaged}")
        print("SQLite's own check:", server.sql("PRAGMA integrity_check")[0][0])
    raise typer.Exit(bool(lost or damaged))


if __name__ == "__main__":
    typer.run(main)
