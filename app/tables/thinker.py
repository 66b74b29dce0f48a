"""The planner, in worker processes, so that thinking holds up no table.

AnyIO spawns a worker when none is idle, replaces a dead one, and ends one that passes the deadline or has long had
nothing to do. A worker also exits when the server does, even by a kill, because its input closes.
"""

import logging
import os

from anyio import BrokenWorkerProcess, CapacityLimiter, fail_after, to_process

from app.bots.advice import Counsel, counsel
from app.rules.state import Public
from app.tables.problems import Problem, TableError

logger = logging.getLogger(__name__)

DEADLINE_SECONDS = 10.0
MOST_HINT_WORKERS = 4


class Thinker:
    def __init__(self) -> None:
        # Bots queue apart, so that a person's hint never waits for them; nor, even on one core, for a hung worker.
        self._hints = CapacityLimiter(min(MOST_HINT_WORKERS, max(2, os.cpu_count() or 1)))
        self._bots = CapacityLimiter(1)

    async def for_hint(self, public: Public) -> Counsel:
        async with self._hints:
            return await _think(public)

    async def for_bot(self, public: Public) -> Counsel:
        async with self._bots:
            return await _think(public)


async def _think(public: Public) -> Counsel:
    for _attempt in range(2):
        try:
            with fail_after(DEADLINE_SECONDS):
                return await to_process.run_sync(counsel, public, cancellable=True, limiter=CapacityLimiter(1))
        except BrokenWorkerProcess:
            logger.warning("A planner's worker died, and is replaced")
        except TimeoutError:
            logger.warning("The planner took over %g seconds, so its worker was ended", DEADLINE_SECONDS)
            break
    raise TableError(Problem.NO_ADVICE)
