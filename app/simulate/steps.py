"""Plays a game in a worker process in short steps, between which the server can let other work go first."""

import faulthandler
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from app.bots import BOTS
from app.packs.reading import read_pack
from app.rules.setup import Setup
from app.simulate.playing import Record, move_by_move

# A step ends with the first move after this time.
STEP_SECONDS = 0.05


class BotGame(NamedTuple):
    pack_text: str
    bot: str
    setup: Setup


class StepEnd(NamedTuple):
    moves: int
    # It is None while the game goes on. It lists no moves, because nobody replays them.
    record: Record | None


class GameFailed(Exception):
    """The bot or the rules raised an error. It is passed on as text, because not every error can be pickled."""


@lru_cache(maxsize=1)
def _under_way(game: BotGame) -> Iterator[tuple[int, Record | None]]:
    """The game stays in the worker between its steps. A new worker begins it again, and makes the same moves."""
    return enumerate(move_by_move(read_pack(game.pack_text), BOTS[game.bot], game.setup), start=1)


def play_on(game: BotGame, exit_after: float) -> StepEnd:
    """If the step takes `exit_after` seconds, the process exits. So it cannot hang on after its server was killed."""
    faulthandler.dump_traceback_later(exit_after, exit=True)
    try:
        until = time.monotonic() + STEP_SECONDS
        moves, record = next(step for step in _under_way(game) if step[1] or time.monotonic() >= until)
    except Exception as error:
        raise GameFailed(repr(error)) from None
    finally:
        faulthandler.cancel_dump_traceback_later()
    if record is None:
        return StepEnd(moves, None)
    _under_way.cache_clear()
    return StepEnd(len(record.moves), replace(record, moves=()))
