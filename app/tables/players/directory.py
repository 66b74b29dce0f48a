"""Finding out which player a device belongs to, and keeping each player's name, colour and language."""

import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager

from cachetools import LRUCache

from app.store.players import Identity, Player, Visit
from app.tables.async_store import AsyncStore
from app.tables.errors import Problem, TableError
from app.tables.players.colours import COLOURS
from app.tables.room import Room
from app.tables.tokens import Visitor
from app.tables.validation import clean_name

KEPT_IN_MEMORY = 20_000
_DAY = 24 * 3600
# A player to whom nothing belongs is forgotten this long after their last change.
PLAYER_DAYS = 90
# A removed device is remembered for at least as long as a browser keeps a cookie.
REMOVAL_DAYS = 400


class PlayerDirectory:
    def __init__(self, store: AsyncStore, rooms: Mapping[str, Room]) -> None:
        """`rooms` are those in memory."""
        self._store, self._rooms = store, rooms
        # Every request asks for both, and a move should wait for the database only once.
        self._identities: LRUCache[str, Identity] = LRUCache(KEPT_IN_MEMORY)
        self._players: LRUCache[str, Player] = LRUCache(KEPT_IN_MEMORY)
        self._watchers: dict[str | None, list[Callable[[], None]]] = {}

    async def _identity_of(self, device: str) -> Identity:
        if (found := self._identities.get(device)) is None:
            found = self._identities[device] = await self._store.run(lambda store: store.players.identity_of(device))
        return found

    async def id_at(self, device: str) -> str | None:
        """Returns None for a device that was removed."""
        return (await self._identity_of(device)).player

    async def get(self, player_id: str) -> Player:
        if (player := self._players.get(player_id)) is None:
            player = self._players[player_id] = (await self.get_all([player_id]))[player_id]
        return player

    async def get_all(self, ids: Collection[str]) -> dict[str, Player]:
        return await self._store.run(lambda store: store.players.get_all(ids))

    async def remember(self, visit: Visit, name: str | None = None, colour: str | None = None) -> None:
        """Stores what is new about the device and its player. Usually nothing is, and then nothing is written."""
        identity = await self._identity_of(visit.device)
        if identity.player is None:
            return
        player = await self.get(identity.player)
        has_language = player.is_language_fixed or player.language == visit.language
        if identity.has_user_agent and has_language and (player.name or not name):
            return
        await self._store.run(lambda store: store.players.remember(visit, name, colour or COLOURS[0]))
        self._identities.pop(visit.device, None)
        await self.changed(player.id)

    async def register(self, visit: Visit, player_id: str) -> None:
        """Like `remember`, for somebody who may have no game. A full server takes no more of those."""
        if not (await self.get(player_id)).is_stored:
            await self._store.must_have_room()
        await self.remember(visit)

    async def describe(self, visit: Visit, player_id: str, name: str, colour: str) -> list[str]:
        """Returns the ids of the games in which a seat was renamed. Their rooms must be read again."""
        if colour not in COLOURS:
            raise TableError(Problem.UNKNOWN_COLOUR)
        name = clean_name(name)
        await self.register(visit, player_id)
        renamed = await self._store.run(lambda store: store.players.describe(player_id, name, colour, time.time()))
        await self.changed(player_id)
        return renamed

    async def choose_language(self, player_id: str, code: str) -> None:
        if (await self.get(player_id)).is_stored:
            values = {"language": code, "is_language_fixed": True, "changed_at": time.time()}
            await self._store.run(lambda store: store.players.change(player_id, **values))
            await self.changed(player_id)

    async def changed(self, player_id: str) -> None:
        """The player's row has been written, so the colours at their tables may differ now."""
        self._players.pop(player_id, None)
        for room in [room for room in self._rooms.values() if player_id in room.table.holders]:
            await room.update_colours()

    def moved(self, device: str, player_id: str | None) -> None:
        """The device now belongs to another player, or to none. Whatever it has open as the former one ends."""
        self._identities[device] = Identity(player_id, has_user_agent=True)
        for end in tuple(self._watchers.get(device, ())):
            end()
        for room in list(self._rooms.values()):
            room.presence.forget(device)

    @contextmanager
    def watching(self, visitor: Visitor, end: Callable[[], None]) -> Iterator[None]:
        """For a connection that lasts: `end` is called as soon as the visitor's device is no longer that player's."""
        if (identity := self._identities.get(visitor.device or "")) and identity.player != visitor.player:
            end()
        (watchers := self._watchers.setdefault(visitor.device, [])).append(end)
        try:
            yield
        finally:
            watchers.remove(end)
            if not watchers:
                del self._watchers[visitor.device]

    async def expire(self, now: float) -> None:
        players_before, removals_before = now - PLAYER_DAYS * _DAY, now - REMOVAL_DAYS * _DAY
        await self._store.run(lambda store: store.players.expire(now, players_before, removals_before))
        self._identities.clear()
        self._players.clear()
