"""The operator's sessions. None is kept in memory, so `skyline operator off` ends them at once."""

import time

from app.tables.async_store import AsyncStore
from app.tables.tokens import digest, new_key


class OperatorSessions:
    def __init__(self, store: AsyncStore) -> None:
        self._store = store

    async def has_link(self, link_key: str) -> bool:
        return await self._store.run(lambda store: store.operator_keys.has_link(digest(link_key), time.time()))

    async def start(self, link_key: str) -> str | None:
        """Spends the link, and returns the new session's key. Returns None if the link does not work."""
        key = new_key()
        is_started = await self._store.run(
            lambda store: store.operator_keys.start_session(digest(link_key), digest(key), time.time())
        )
        return key if is_started else None

    async def expires_at(self, key: str, now: float) -> float | None:
        return await self._store.run(lambda store: store.operator_keys.session_end(digest(key), now))

    async def end(self, key: str) -> None:
        await self._store.run(lambda store: store.operator_keys.end_session(digest(key)))
