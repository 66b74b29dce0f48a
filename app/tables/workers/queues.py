"""Queues for the work that runs in worker processes, so that it delays no table: the planner, and checking files."""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import TypeVar
from weakref import WeakSet

from anyio import CapacityLimiter

from app.bots.advice import Recommendation, recommend
from app.rules.state import Public
from app.tables.errors import Problem, TableError
from app.tables.workers.pool import WorkerDied, WorkerPool

logger = logging.getLogger(__name__)

DEADLINE_SECONDS = 10
MOST_HINT_WORKERS = 4
BOT_WORKERS = 2
# A bot usually thinks for less than a tenth of this.
SLOW_BOT_SECONDS = 1.0
POLL_SECONDS = 0.05

T = TypeVar("T")


class WorkerQueues:
    def __init__(self) -> None:
        self._pool = WorkerPool()
        # Each kind of work has its own queue, so that none waits for another. Two hints can run at once even on one
        # core.
        self._hints = CapacityLimiter(min(MOST_HINT_WORKERS, max(2, os.cpu_count() or 1)))
        self._bots = CapacityLimiter(BOT_WORKERS)
        self._analyses = CapacityLimiter(1)
        self._files = CapacityLimiter(1)
        self._drafts = CapacityLimiter(1)
        # Tables whose bot was slow last time cannot take all of the bots' workers: one is kept for the other tables.
        self._slow_tables: WeakSet[object] = WeakSet()
        self._slow_bots = CapacityLimiter(BOT_WORKERS - 1)

    async def for_hint(self, public: Public) -> Recommendation:
        async with self._hints:
            return await self._work(TableError(Problem.NO_ADVICE), recommend, public)

    async def for_bot(self, public: Public, table: object) -> Recommendation:
        """`table` is any object that identifies the bot's table from one move to the next."""
        async with self._slow_bots if table in self._slow_tables else nullcontext(), self._bots:
            began = time.monotonic()
            self._slow_tables.add(table)
            found = await self._work(TableError(Problem.NO_ADVICE), recommend, public)
            if time.monotonic() - began < SLOW_BOT_SECONDS:
                self._slow_tables.discard(table)
            return found

    async def after_hints(self) -> None:
        """Returns when no hint is being worked out."""
        while self._hints.borrowed_tokens:  # noqa: ASYNC110 (a limiter tells nobody when it is idle)
            await asyncio.sleep(POLL_SECONDS)

    async def for_analysis(self, step: Callable[..., T], *arguments: object) -> T:
        """One short step of a par or a review. It does not begin while a hint is being worked out."""
        await self.after_hints()
        async with self._analyses:
            return await self._work(TableError(Problem.NO_ADVICE), step, *arguments)

    async def for_file(self, read: Callable[..., T], *arguments: object) -> T:
        async with self._files:
            return await self._work(TableError(Problem.FILE_TOO_SLOW, limit=DEADLINE_SECONDS), read, *arguments)

    async def for_draft(self, check: Callable[[str], T], text: str) -> T:
        async with self._drafts:
            return await self._work(TableError(Problem.FILE_TOO_SLOW, limit=DEADLINE_SECONDS), check, text)

    async def for_backup(self, back_up: Callable[..., T], *arguments: object) -> T:
        """A backup has no time limit, because its time grows with the database."""
        return await self._pool.run(None, back_up, *arguments)

    async def _work(self, failure: TableError, task: Callable[..., T], *arguments: object) -> T:
        for _attempt in range(2):
            try:
                return await self._pool.run(DEADLINE_SECONDS, task, *arguments)
            except WorkerDied:
                logger.warning("A worker died, and is replaced")
            except TimeoutError:
                name = getattr(task, "__name__", "A task")
                logger.warning("%s took over %g seconds, so its worker was ended", name, DEADLINE_SECONDS)
                break
        raise failure
