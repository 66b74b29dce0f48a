"""The store as the event loop uses it. One thread does all the database's work, in the order it was asked for."""

import asyncio
import logging
import math
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeVar

from sqlalchemy.exc import SQLAlchemyError

from app.settings import Settings
from app.store.files import Trouble, in_words, trouble_of
from app.store.games import Store
from app.store.records import Due, Stored
from app.tables.deleting import void_link
from app.tables.errors import Problem, TableError
from app.tables.table import Table
from app.tables.tokens import short

logger = logging.getLogger(__name__)

T = TypeVar("T")

_PROBLEMS = {
    Trouble.FULL: Problem.DISK_FULL,
    Trouble.LOCKED: Problem.DATABASE_LOCKED,
    Trouble.DAMAGED: Problem.DATABASE_DAMAGED,
}


@contextmanager
def database_errors() -> Iterator[None]:
    """Logs a failure of the database, and raises it as a `TableError`."""
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error) as error:
        logger.error("The database failed: %s", in_words(error))
        raise TableError(_PROBLEMS.get(trouble_of(error), Problem.NOT_SAVED)) from error


class AsyncStore:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._settings = settings
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    async def run(self, work: Callable[[Store], T]) -> T:
        with database_errors():
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, self._store)

    async def load(self, game_id: str) -> tuple[Table, int]:
        """Returns the table, and SQLite's data version at the time it was read."""
        data_version, stored = await self.run(lambda store: (store.data_version(), store.load(game_id)))
        if stored is None:
            raise await self.void_link(Problem.NO_SUCH_GAME, game_id)
        try:
            # Replaying a long log or parsing a large pack takes a while, so it runs in a thread and other tables go on.
            table = await asyncio.to_thread(Table.of, stored)
        except TableError:
            await self._correct_due(stored, ())
            raise
        await self._correct_due(stored, table.stored.due)
        return table, data_version

    async def _correct_due(self, stored: Stored, due: Due | None) -> None:
        """An earlier release did not store who is due, and a game that no longer replays waits for nobody."""
        if due is None or due == stored.due or stored.result:
            return
        version = stored.log[-1].version if stored.log else 0
        # The game can be looked at even if the disk is full.
        with suppress(TableError):
            await self.run(lambda store: store.running_games.record_due(stored.details.id, version, due))

    async def void_link(self, problem: Problem, key: str) -> TableError:
        return await self.run(lambda store: void_link(store, problem, key))

    async def must_have_room(self) -> None:
        """Raises if the server has no room for a new game or pack. These limits never stop a game that is under way."""
        await self._must_be_below(self._settings.max_games)

    async def must_have_space(self) -> None:
        """Like `must_have_room`, for what is no game and so counts only by its size."""
        await self._must_be_below(math.inf)

    async def _must_be_below(self, most_games: float) -> None:
        games, size = await self.run(lambda store: store.maintenance.usage())
        if games >= most_games or size >= self._settings.max_megabytes * 2**20:
            logger.warning(
                "Full, with %d games in %d MB: see SKYLINE_MAX_GAMES and SKYLINE_MAX_MEGABYTES", games, size >> 20
            )
            raise TableError(Problem.SERVER_FULL)

    async def add(self, table: Table) -> int:
        def save(store: Store) -> int:
            data_version = store.data_version()
            store.save(None, table.stored)
            return data_version

        await self.must_have_room()
        data_version = await self.run(save)
        logger.info("Game %s was made, of scenario %s", short(table.details.id), table.options.scenario)
        return data_version

    async def save(self, before: Table, after: Table, data_version: int) -> None:
        """Raises `Outdated` if another program has written to the database since the table was read."""
        await self.run(lambda store: store.save(before.stored, after.stored, data_version))
