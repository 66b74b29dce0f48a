"""The planner's par and its review of a finished game. Each is worked out once, in short steps, and stored."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from enum import StrEnum, auto
from heapq import nlargest

from pydantic import TypeAdapter

from app.bots.review import Disagreement, disagreement_about, played_on
from app.rules.results import Result
from app.tables.errors import TableError
from app.tables.play.history import Game
from app.tables.room import Room
from app.tables.table import Table
from app.tables.tokens import short
from app.tables.workers.queues import WorkerQueues

logger = logging.getLogger(__name__)

DECISIONS_IN_A_REVIEW = 3
MOVES_IN_A_STEP = 8

_PAR = TypeAdapter(Result)
_REVIEW = TypeAdapter(list[Disagreement])


class Analysis(StrEnum):
    """Each value is the name of the field in a game's details that stores the result."""

    PAR = auto()
    REVIEW = auto()


def par_of(table: Table) -> Result | None:
    return _PAR.validate_json(table.details.par) if table.details.par else None


def review_of(table: Table) -> list[Disagreement] | None:
    return _REVIEW.validate_json(table.details.review) if table.details.review else None


async def _par(game: Game, workers: WorkerQueues) -> bytes:
    state = game.start
    while not (result := state.public.result):
        state = await workers.for_analysis(played_on, state, MOVES_IN_A_STEP)
    return _PAR.dump_json(result)


async def _review(game: Game, workers: WorkerQueues) -> bytes:
    disagreements = []
    for moves, (state, (line, _)) in enumerate(zip(game.states(), game.in_force, strict=False)):
        if line.move and not line.by_bot:
            disagreements.append(await workers.for_analysis(disagreement_about, moves, state.public, line.move))
    largest = nlargest(DECISIONS_IN_A_REVIEW, filter(None, disagreements), key=lambda disagreement: disagreement.gap)
    return _REVIEW.dump_json(sorted(largest, key=lambda disagreement: disagreement.moves))


_WORK: dict[Analysis, Callable[[Game, WorkerQueues], Awaitable[bytes]]] = {Analysis.PAR: _par, Analysis.REVIEW: _review}


class AnalysisRunner:
    def __init__(self, workers: WorkerQueues) -> None:
        self._workers = workers
        # A running task also keeps its room in memory.
        self._running: dict[tuple[Room, Analysis], asyncio.Task[None]] = {}

    def close(self) -> None:
        for task in self._running.values():
            task.cancel()

    def is_running(self, room: Room, analysis: Analysis) -> bool:
        return (room, analysis) in self._running

    def begin(self, room: Room, analysis: Analysis) -> None:
        if room.table.finished and not getattr(room.table.details, analysis) and not self.is_running(room, analysis):
            self._running[room, analysis] = asyncio.create_task(self._run(room, analysis))

    async def _run(self, room: Room, analysis: Analysis) -> None:
        try:
            found = (await _WORK[analysis](room.table.started, self._workers)).decode()
            await room.write(lambda table: table.with_details(replace(table.details, **{analysis.value: found})))  # type: ignore[arg-type]
        except TableError as error:
            logger.warning("The %s of game %s was given up: %s", analysis, short(room.table.details.id), error.code)
        except Exception:
            logger.exception("The %s of game %s failed", analysis, short(room.table.details.id))
        finally:
            del self._running[room, analysis]
