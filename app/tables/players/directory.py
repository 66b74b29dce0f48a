"""Finding out which player a device belongs to."""

from cachetools import LRUCache

from app.store.players import Player
from app.tables.async_store import AsyncStore

DEVICES_IN_MEMORY = 20_000


class PlayerDirectory:
    def __init__(self, store: AsyncStore) -> None:
        self._store = store
        # Every request asks this, and a move should not wait for the database twice.
        self._ids: LRUCache[str, str] = LRUCache(DEVICES_IN_MEMORY)

    async def id_at(self, device: str) -> str:
        if (player_id := self._ids.get(device)) is None:
            player_id = self._ids[device] = await self._store.run(lambda store: store.players.id_at(device))
        return player_id

    async def get(self, player_id: str) -> Player:
        return await self._store.run(lambda store: store.players.get(player_id))
