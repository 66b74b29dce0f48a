"""What the benchmarks of a running server share. They read /proc, and so need Linux."""

import json
import os
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from app.bots import BOTS
from app.packs.reading import standard_pack
from app.rules.game_options import GameOptions
from app.rules.setup import Setup
from app.simulate.playing import play
from app.store.moves_json import write_moves
from tests.servers import deal_that_greedy_wins

Json = dict[str, Any]

PLAYERS = ["A", "B", "C", "D"]


def new_game() -> Json:
    return {"players": PLAYERS, "deal": deal_that_greedy_wins(len(PLAYERS))}


@cache
def script() -> list[Json]:
    """The moves of one whole game, which every table plays."""
    moves = play(standard_pack(), BOTS["greedy"], Setup(GameOptions(), len(PLAYERS), new_game()["deal"])).moves
    return list(json.loads(write_moves(moves)))


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def megabytes(pid: int) -> int:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) // 1024


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextmanager
def data_dir() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder) / "data"
