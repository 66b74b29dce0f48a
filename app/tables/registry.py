"""All the tables of one server. Memory is only a cache of the store."""

import asyncio
import time
from contextlib import suppress
from weakref import WeakValueDictionary

from cachetools import LRUCache

from app.packs.reading import CheckedPack, checked, standard_text
from app.settings import Settings
from app.store.games import Store
from app.store.records import KeptPack, Listing
from app.tables.async_store import Vault
from app.tables.bots.analysis import Studies
from app.tables.bots.bot_runner import Bots
from app.tables.errors import Problem, TableError
from app.tables.room import Room
from app.tables.table import Table
from app.tables.tokens import digest
from app.tables.transfer.exports import imported
from app.tables.workers.queues import Thinker

IDLE_ROOMS = 256
DAY = 24 * 3600
# How long a lobby waits for its start, and a pack on its device's shelf.
LOBBY_DAYS = 14
KEPT_PACK_DAYS = 400


class Hall:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._vault = Vault(store, settings)
        self.thinker = Thinker()
        self.studies = Studies(self.thinker)
        self._bots = Bots(self.thinker, settings.bot_pace)
        # A room lives while a request or a socket uses it, so a game never has two; and for a while after.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: LRUCache[str, Room] = LRUCache(IDLE_ROOMS)

    def close(self) -> None:
        self._bots.close()
        self.studies.close()
        self._vault.close()

    async def check(self) -> None:
        await self._vault.run(Store.check)

    async def open(self, table: Table) -> Room:
        return self._keep(table, await self._vault.add(table))

    async def notice_changes(self) -> None:
        """Those that a command has made to the database, such as deleting a game."""
        edition = await self._vault.run(Store.edition)
        await self._doubt([room for room in self._rooms.values() if room.edition != edition])

    async def expire(self, now: float) -> int:
        """How many lobbies are gone."""
        gone = await self._vault.run(
            lambda store: store.upkeep.expire(now - LOBBY_DAYS * DAY, now - KEPT_PACK_DAYS * DAY)
        )
        rooms = self._rooms.items()
        await self._doubt([room for game_id, room in rooms if game_id in gone or room.table.details.rematch_id in gone])
        return len(gone)

    async def _doubt(self, rooms: list[Room]) -> None:
        """A room is read again when it is next used, or at once if somebody is looking at it."""
        for room in rooms:
            room.edition = None
        for room in rooms:
            if room.watchers and not room.is_deleted:
                with suppress(TableError):
                    await room.write(lambda table: table)

    async def room(self, game_id: str) -> Room:
        room = self._rooms.get(game_id)
        if room is None:
            return self._keep(*await self._vault.load(game_id))
        if room.edition is None:
            await room.write(lambda table: table)
        self._recent[game_id] = room
        return room

    async def room_with_invite(self, invite: str) -> Room:
        game_id = await self._vault.run(lambda store: store.game_with_invite(invite))
        if game_id is None:
            raise TableError(Problem.INVITE_VOID)
        return await self.room(game_id)

    async def room_with_seat(self, secret: str) -> Room:
        game_id = await self._vault.run(lambda store: store.game_with_seat(digest(secret)))
        if game_id is None:
            raise TableError(Problem.SEAT_LINK_VOID)
        # The link may have been made by a command, a moment ago.
        await self.notice_changes()
        return await self.room(game_id)

    async def room_with_challenge(self, key: str) -> Room:
        game_id = await self._vault.run(lambda store: store.game_with_challenge(key))
        room = await self.room(game_id) if game_id else None
        if not (room and room.table.game and room.table.game.public.result):
            raise TableError(Problem.CHALLENGE_VOID)
        return room

    async def table_in(self, export: bytes, device: str | None) -> Table:
        return await asyncio.to_thread(Table.of, await self.thinker.for_file(imported, export, device))

    async def keep_pack(self, device: str, data: bytes) -> CheckedPack:
        await self._vault.must_have_room()
        found = await self.thinker.for_file(checked, data)
        if found.text != standard_text():
            pack = KeptPack(digest(found.text), found.name, time.time())
            await self._vault.run(lambda store: store.shelf.keep(device, pack, found.text))
        return found

    async def packs_of(self, device: str) -> list[KeptPack]:
        return await self._vault.run(lambda store: store.shelf.packs_of(device))

    async def kept_text(self, device: str, pack_hash: str) -> str:
        if text := await self._vault.run(lambda store: store.shelf.text_of(device, pack_hash)):
            return text
        raise TableError(Problem.NO_SUCH_PACK)

    async def games_of(self, device: str, skip: int, most: int) -> list[Listing]:
        return await self._vault.run(lambda store: store.games_of(device, skip, most))

    async def best_scores(self, device: str) -> dict[str, int]:
        return await self._vault.run(lambda store: store.best_scores(device))

    def _keep(self, table: Table, edition: int) -> Room:
        game_id = table.details.id
        self._recent[game_id] = room = self._rooms.setdefault(
            game_id, Room(table, edition, self._vault, self._bots.attend)
        )
        self._bots.attend(room)
        return room
