"""The store, for the event loop: one thread does all the database's work, in the order it was asked for."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy.exc import SQLAlchemyError

from app.store.games import Store
from app.tables.problems import Problem, TableError
from app.tables.table import Table

logger = logging.getLogger(__name__)

T = TypeVar("T")


class Vault:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")

    def close(self) -> None:
        self._thread.shutdown()

    async def run(self, work: Callable[[Store], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, self._store)
        except SQLAlchemyError as error:
            logger.error("The database failed: %s", getattr(error, "orig", error))
            raise TableError(Problem.NOT_SAVED) from error

    async def load(self, game_id: str) -> Table:
        stored = await self.run(lambda store: store.load(game_id))
        if stored is None:
            raise TableError(Problem.NO_SUCH_GAME)
        return Table.of(stored)

    async def save(self, before: Table | None, after: Table) -> None:
        await self.run(lambda store: store.save(before.stored if before else None, after.stored))
