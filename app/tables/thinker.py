"""Whatever takes long runs in worker processes, so that it holds up no table: the planner, and checking files.

AnyIO spawns a worker when none is idle, replaces a dead one, and ends one that passes the deadline or has long had
nothing to do. A worker also exits when the server does, even by a kill, because its input closes.
"""

import asyncio
import logging
import os
from collections.abc import Callable
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, fail_after, to_process

from app.bots.advice import Counsel, counsel
from app.rules.state import Public
from app.tables.problems import Problem, TableError

logger = logging.getLogger(__name__)

DEADLINE_SECONDS = 10
MOST_HINT_WORKERS = 4
GLANCE_SECONDS = 0.05

T = TypeVar("T")


class Thinker:
    def __init__(self) -> None:
        # All else queues apart, so that a person's hint never waits for it; nor, even on one core, for a hung worker.
        self._hints = CapacityLimiter(min(MOST_HINT_WORKERS, max(2, os.cpu_count() or 1)))
        self._bots = CapacityLimiter(1)
        self._chores = CapacityLimiter(1)

    async def for_hint(self, public: Public) -> Counsel:
        async with self._hints:
            return await _work(TableError(Problem.NO_ADVICE), counsel, public)

    async def for_bot(self, public: Public) -> Counsel:
        async with self._bots:
            return await _work(TableError(Problem.NO_ADVICE), counsel, public)

    async def for_study(self, step: Callable[..., T], *arguments: object) -> T:
        """One short step of a par or a review. It does not begin while a hint is being worked out."""
        while self._hints.borrowed_tokens:  # noqa: ASYNC110 (a limiter tells nobody when it is idle)
            await asyncio.sleep(GLANCE_SECONDS)
        async with self._chores:
            return await _work(TableError(Problem.NO_ADVICE), step, *arguments)

    async def for_file(self, read: Callable[..., T], *arguments: object) -> T:
        async with self._chores:
            return await _work(TableError(Problem.FILE_TOO_SLOW, limit=DEADLINE_SECONDS), read, *arguments)


async def _work(failure: TableError, task: Callable[..., T], *arguments: object) -> T:
    for _attempt in range(2):
        try:
            with fail_after(DEADLINE_SECONDS):
                return await to_process.run_sync(task, *arguments, cancellable=True, limiter=CapacityLimiter(1))
        except BrokenWorkerProcess:
            logger.warning("A worker died, and is replaced")
        except TimeoutError:
            logger.warning("%s took over %g seconds, so its worker was ended", task.__name__, DEADLINE_SECONDS)
            break
    raise failure
