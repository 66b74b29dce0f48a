"""How long the planner takes for a game, and a hint to arrive: `uv run python -m benchmarks.planner_speed`.

The hints come from the tests' server, over HTTP.
"""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from app.bots import BOTS
from app.packs.reading import standard_pack
from app.rules.game_options import GameOptions
from app.rules.setup import HAND_SIZE, Setup
from app.simulate.playing import play
from app.store.moves_json import read_move
from tests.servers import ApiGame, Server

GAMES = 10


def game_seconds(players: int, deal: str) -> float:
    began = perf_counter()
    play(standard_pack(), BOTS["planner"], Setup(GameOptions(), players, deal))
    return perf_counter() - began


def hint_seconds(server: Server, players: int) -> list[float]:
    """For each position of a game that follows its hints."""
    game, seconds = ApiGame(server, [f"Seat {seat}" for seat in range(players)], "speed"), []
    while not game.public.result:
        began = perf_counter()
        hint = game.hint().raise_for_status()
        seconds.append(perf_counter() - began)
        game.make(read_move(json.dumps(hint.json()["move"])))
    return seconds


def main() -> None:
    games = [game_seconds(players, f"speed-{number}") for players in HAND_SIZE for number in range(GAMES)]
    print(f"An introductory game, over {len(games)}: median {median(games):.2f} s, slowest {max(games):.2f} s")
    with TemporaryDirectory() as folder, Server(Path(folder) / "data") as server:
        first, *hints = [seconds for players in HAND_SIZE for seconds in hint_seconds(server, players)]
    print(f"The first hint, which starts a worker: {1000 * first:.0f} ms")
    print(f"The {len(hints)} others: median {1000 * median(hints):.0f} ms, slowest {1000 * max(hints):.0f} ms")


if __name__ == "__main__":
    main()
