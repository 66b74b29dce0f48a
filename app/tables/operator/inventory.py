"""What a server holds, as the operator's page lists it."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from app.store.files import FILE_NAME
from app.store.game_search import Found, FoundGame, GameSearch, GameState, Order
from app.store.maintenance import Usage
from app.tables.async_store import AsyncStore, database_errors


class Inventory:
    def __init__(self, store: AsyncStore, data_dir: Path) -> None:
        self._store, self._search = store, GameSearch(data_dir / FILE_NAME)

    async def usage(self) -> Usage:
        return await self._store.run(lambda store: store.maintenance.usage())

    async def find(self, text: str, state: GameState | None, order: Order, page: int, page_size: int) -> Found:
        with database_errors():
            return await asyncio.to_thread(self._search.find, text, state, order, page, page_size)

    async def with_ids_starting(self, starts: Sequence[str]) -> list[FoundGame]:
        with database_errors():
            return await asyncio.to_thread(self._search.with_ids_starting, starts)
