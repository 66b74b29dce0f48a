"""Lets bots try drafts. One batch runs at a time, in a process of its own, and results are kept in memory only."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import NamedTuple

from cachetools import LRUCache

from app.packs.reading import standard_text
from app.rules.pack import Pack
from app.rules.results import Result
from app.simulate.playing import Record
from app.simulate.steps import BotGame, GameFailed, play_on
from app.tables.async_store import AsyncStore
from app.tables.errors import Problem, TableError
from app.tables.tokens import digest, short
from app.tables.workers.pool import WorkerDied, WorkerPool
from app.tables.workers.queues import WorkerQueues
from app.tables.workshop.batches import Batch, Conditions, Status, new_batch

logger = logging.getLogger(__name__)

MOST_GAMES = 500
BATCH_MINUTES = 10
# A game of the standard pack has about a tenth of these moves.
MOST_MOVES = 2000
# This is longer than a table's bot may think, because a busy machine gives a batch little of its time.
MOVE_SECONDS = 30
# A worker that hangs for this long exits by itself, in case its server has been killed.
ORPHAN_SECONDS = 2 * MOVE_SECONDS
NICENESS = 10
# How often a running batch checks that its player still has the draft.
CHECK_SECONDS = 1.0
# Memory holds this many batches of a trial, for the trials that were used last.
KEPT_BATCHES = 5
KEPT_TRIALS = 100
KEPT_STANDARD_RESULTS = 10_000


class Trial(NamedTuple):
    """Each player who tries a draft has batches of their own, which nobody else sees or stops."""

    draft_id: str
    player_id: str


class _Run(NamedTuple):
    trial: Trial
    batch: Batch
    stop: asyncio.Event
    task: asyncio.Task[None]


class _Endless(Exception):
    pass


class Trials:
    def __init__(self, store: AsyncStore, workers: WorkerQueues) -> None:
        self._store, self._workers = store, workers
        self._batches: LRUCache[Trial, list[Batch]] = LRUCache(KEPT_TRIALS)
        self._standard: LRUCache[BotGame, Result] = LRUCache(KEPT_STANDARD_RESULTS)
        self._run: _Run | None = None

    @property
    def running(self) -> Trial | None:
        return self._run.trial if self._run else None

    def batches_of(self, trial: Trial) -> list[Batch]:
        """The latest comes first."""
        return self._batches.get(trial, [])

    def start(
        self, trial: Trial, text: str, pack: Pack, conditions: Conditions, games: int, ended: Callable[[float], None]
    ) -> None:
        """`pack` is what the text holds. When the batch ends, `ended` is told for how many seconds it ran.

        The same text and conditions give the same games, so a batch that has them is carried on instead of repeated.
        """
        if conditions.scenario not in pack.scenarios:
            raise TableError(Problem.SCENARIO_GONE)
        kept, text_hash = self.batches_of(trial), digest(text)
        same = next((each for each in kept if (each.text_hash, each.conditions) == (text_hash, conditions)), None)
        if self._run:
            # This is a second tap.
            if self._run.batch is same:
                return
            is_own = self._run.trial.player_id == trial.player_id
            raise TableError(Problem.OWN_BATCH_RUNNING if is_own else Problem.BATCH_RUNNING)
        batch = same or new_batch(pack, text_hash, conditions)
        batch.games, batch.status = max(games, batch.played), Status.RUNNING
        self._batches[trial] = [batch, *(each for each in kept if each is not batch and each.played)][:KEPT_BATCHES]
        stop = asyncio.Event()
        self._run = _Run(trial, batch, stop, asyncio.create_task(self._supervise(trial, batch, text, stop, ended)))

    async def stop(self, trial: Trial) -> None:
        if self.running == trial:
            await self.close()

    async def close(self) -> None:
        """Stops whichever batch is running, and returns when its process has ended."""
        if run := self._run:
            run.stop.set()
            await asyncio.wait([run.task])

    async def _supervise(
        self, trial: Trial, batch: Batch, text: str, stop: asyncio.Event, ended: Callable[[float], None]
    ) -> None:
        began, pool, status = time.monotonic(), WorkerPool(NICENESS), Status.STOPPED
        playing, stopping = asyncio.create_task(self._play(pool, batch, text)), asyncio.create_task(stop.wait())
        try:
            while not stop.is_set() and await self._has_draft(trial):
                if time.monotonic() - began >= BATCH_MINUTES * 60:
                    status = Status.OUT_OF_TIME
                    break
                await asyncio.wait([playing, stopping], timeout=CHECK_SECONDS, return_when=asyncio.FIRST_COMPLETED)
                if playing.done():
                    status = playing.result()
                    break
        except Exception:
            logger.exception("The batch of draft %s failed", short(trial.draft_id))
            status = Status.CRASHED
        finally:
            playing.cancel()
            stopping.cancel()
            await asyncio.wait([playing, stopping])
            await pool.close()
            batch.status, self._run = status, None
            ended(time.monotonic() - began)

    async def _has_draft(self, trial: Trial) -> bool:
        return await self._store.run(lambda store: store.drafts.get(trial.draft_id, trial.player_id) is not None)

    async def _play(self, pool: WorkerPool, batch: Batch, text: str) -> Status:
        """A deal counts once both packs have played it, so their figures always rest on the same deals."""
        bot, standard = batch.conditions.bot, batch.conditions._replace(scenario=batch.standard_scenario)
        try:
            for number in range(batch.played + 1, batch.games + 1):
                batch.is_at_standard = False
                record = await self._played(pool, BotGame(text, bot, batch.conditions.setup(number)))
                batch.is_at_standard = True
                standard_game = BotGame(standard_text(), bot, standard.setup(number))
                batch.standard.append(await self._standard_result(pool, standard_game))
                batch.tally.add(record)
        except TimeoutError:
            return Status.HUNG
        except _Endless:
            return Status.ENDLESS
        except (GameFailed, WorkerDied) as error:
            logger.warning("Game %d of a batch failed with %s: %r", batch.played + 1, batch.conditions, error)
            return Status.CRASHED
        return Status.FINISHED

    async def _standard_result(self, pool: WorkerPool, game: BotGame) -> Result:
        if game not in self._standard:
            self._standard[game] = (await self._played(pool, game)).result
        return self._standard[game]

    async def _played(self, pool: WorkerPool, game: BotGame) -> Record:
        while True:
            await self._workers.after_hints()
            moves, record = await pool.run(MOVE_SECONDS, play_on, game, ORPHAN_SECONDS)
            if record:
                return record
            if moves >= MOST_MOVES:
                raise _Endless
