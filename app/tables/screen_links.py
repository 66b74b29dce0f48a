"""The links that show a table on a big screen.

A link belongs to the group, and moves on with it from game to game. So it is stored beside the games and is no part of
a `Table`, which also keeps it out of every export and branch.
"""

from collections.abc import Sequence

from app.store.records import MessageKind
from app.tables.async_store import AsyncStore
from app.tables.events import ScreenLinkGone
from app.tables.room import Room
from app.tables.tokens import Visitor, new_screen_key


class ScreenLinks:
    def __init__(self, store: AsyncStore) -> None:
        self._store = store

    async def game_with(self, key: str) -> str | None:
        return await self._store.run(lambda store: store.screen_links.game_with(key))

    async def key_of(self, room: Room) -> str | None:
        return await self._store.run(lambda store: store.screen_links.key_of(room.table.details.id))

    async def make(self, room: Room, visitor: Visitor) -> None:
        """A table has one link, so players who ask at once get the same."""
        signature, game_id = room.actor(visitor).signature, room.table.details.id
        if await self._store.run(lambda store: store.screen_links.add(game_id, new_screen_key())):
            await room.write(lambda table: table.with_message(MessageKind.SCREEN_LINKED, signature))

    async def revoke(self, rooms: Sequence[Room], visitor: Visitor) -> None:
        """`rooms` are a game and those after it, so that a link which is just moving on is not missed."""
        signature = [room.actor(visitor).signature for room in rooms][-1]
        game_ids = [room.table.details.id for room in rooms]
        if await self._store.run(lambda store: store.screen_links.remove(game_ids)):
            for room in rooms:
                room.publish(ScreenLinkGone())
            await rooms[-1].write(lambda table: table.with_message(MessageKind.SCREEN_REVOKED, signature))

    async def move(self, rooms: Sequence[Room], next_id: str) -> None:
        """Gives the next game the link of the last of `rooms` that has one."""
        for room in reversed(rooms):
            if await self._move(room.table.details.id, next_id):
                return room.publish(ScreenLinkGone())
        return None

    async def _move(self, game_id: str, next_id: str) -> bool:
        return await self._store.run(lambda store: store.screen_links.move(game_id, next_id))
