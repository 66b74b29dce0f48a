"""All the tables of one server. Memory is only a cache of the store."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from cachetools import LRUCache

from app.packs.reading import CheckedPack, checked, standard_text
from app.settings import Settings
from app.store.games import Store
from app.store.records import Message, UploadedPack
from app.tables.alerts.due import Wording
from app.tables.alerts.service import Alerts
from app.tables.async_store import AsyncStore
from app.tables.bots.analysis import AnalysisRunner
from app.tables.bots.bot_runner import BotRunner
from app.tables.bots.wake_up import WakeUp
from app.tables.deleting import delete_from, deleter_of
from app.tables.errors import Problem, TableError
from app.tables.events import Listeners, Opened
from app.tables.groups.directory import GroupDirectory
from app.tables.lists import PlayerLists
from app.tables.operator.backups import Backups
from app.tables.operator.inventory import Inventory
from app.tables.operator.sessions import OperatorSessions
from app.tables.play.deadlines import DeadlineTimers
from app.tables.play.vote_watcher import VoteWatcher
from app.tables.players.devices import Devices
from app.tables.players.directory import PlayerDirectory
from app.tables.progress import Progress
from app.tables.room import Room
from app.tables.screen_links import ScreenLinks
from app.tables.seen import SeenTracker
from app.tables.table import Table
from app.tables.tokens import Visitor, digest, short
from app.tables.transfer.exports import imported
from app.tables.waiting_games import WaitingGames
from app.tables.workers.queues import WorkerQueues
from app.tables.workshop.drafts import Drafts
from app.tables.workshop.previews import Previews
from app.tables.workshop.trials import Trials

logger = logging.getLogger(__name__)

IDLE_ROOMS = 256
DAY = 24 * 3600
# After these numbers of days, a lobby that has not started and a pack that a player uploaded are deleted.
LOBBY_DAYS = 14
LOBBY_DAYS_OVER_DAYS = 60
KEPT_PACK_DAYS = 400
# For this many days, the links of a deleted game say who deleted it, and its players are told.
DELETION_DAYS = 90


class Registry:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = AsyncStore(store, settings)
        self.screen_links = ScreenLinks(self._store)
        self.groups = GroupDirectory(self._store, settings.max_games)
        self.waits = WaitingGames(self._store)
        self.seen = SeenTracker(self._store)
        self.lists = PlayerLists(self._store, self.seen, self.waits)
        self.workers = WorkerQueues()
        self.drafts = Drafts(self._store, self.workers)
        self.backups = Backups(self.workers, settings.data_dir)
        self.inventory = Inventory(self._store, settings.data_dir)
        self.operator_sessions = OperatorSessions(self._store)
        self.previews = Previews(self.drafts, self.workers)
        self.trials = Trials(self._store, self.workers)
        self.analyses = AnalysisRunner(self.workers)
        # These listen to every table. Whatever else is to follow a change, such as an alert, subscribes here too.
        self.listeners: Listeners[Room] = Listeners()
        self._bots, self._votes = BotRunner(self.workers, settings.bot_pace), VoteWatcher()
        self.listeners.subscribe(self._bots.on_event)
        self.listeners.subscribe(self._votes.on_event)
        self.listeners.subscribe(DeadlineTimers().on_event)
        # A room stays in memory while a request or a socket uses it, so that a game never has two rooms. The most
        # recently used ones stay for longer.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: LRUCache[str, Room] = LRUCache(IDLE_ROOMS)
        self.players = PlayerDirectory(self._store, self._rooms)
        self.devices = Devices(self._store, self.players, self._rooms, self.notice_changes)

    def add_alerts(self, settings: Settings, wording: Wording, address: Callable[[], str]) -> None:
        """Alerts need words and the server's address, which only the web layer has."""
        self.alerts = Alerts(self._store, settings, self.room, wording, address)
        self.listeners.subscribe(self.alerts.on_event)

    def close(self) -> None:
        self._bots.close()
        self._votes.close()
        self.analyses.close()
        self._store.close()

    async def check(self) -> None:
        await self._store.run(Store.check)

    async def open(self, table: Table) -> Room:
        data_version = await self._store.add(table)
        # A group's game is read back, so that it comes with the group as that is now.
        return await self.room(table.details.id) if table.details.group_id else await self._keep(table, data_version)

    async def wake_bots(self) -> None:
        await WakeUp(self._store, self._bots, self.room).run()

    async def notice_changes(self) -> None:
        """Picks up changes that a command has made to the database, such as deleting a game."""
        data_version = await self._store.run(Store.data_version)
        await self._mark_outdated([room for room in self._rooms.values() if room.data_version != data_version])

    async def expire(self, now: float) -> int:
        """Deletes old lobbies, drafts and uploaded packs. Returns the number of lobbies that were deleted."""
        gone = await self._store.run(
            lambda store: store.maintenance.expire(
                now - LOBBY_DAYS * DAY, now - LOBBY_DAYS_OVER_DAYS * DAY, now - KEPT_PACK_DAYS * DAY
            )
        )
        await self.groups.expire(now)
        await self.drafts.expire(now)
        await self._store.run(lambda store: store.deleted_games.expire(now - DELETION_DAYS * DAY))
        rooms = self._rooms.items()
        await self._mark_outdated(
            [room for game_id, room in rooms if game_id in gone or room.table.details.rematch_id in gone]
        )
        return len(gone)

    async def delete_game(self, game_id: str, host: Visitor | None = None) -> None:
        """Deletes a game and tells its players. `host` must be its real host, or None for the server's operator."""
        deletion = partial(delete_from, game_id=game_id, host=host)
        try:
            room = await self.room(game_id)
        except TableError as error:
            if error.code is not Problem.DAMAGED:
                raise
            await self._store.run(deletion)
        else:
            # The store checks this too, but a refusal there would make the room read its table again.
            if host:
                deleter_of(room.table.stored, host)
            await room.delete(deletion)
        logger.info("Game %s was deleted by %s", short(game_id), "its host" if host else "the operator")
        await self._mark_outdated([each for each in self._rooms.values() if each.table.details.rematch_id == game_id])

    async def messages_of(self, room: Room) -> list[Message]:
        return await self._store.run(lambda store: store.messages_of(room.table.details.id))

    def rooms_of_group(self, group_id: str) -> list[Room]:
        """Returns only those that are in memory."""
        return [room for room in self._rooms.values() if room.table.details.group_id == group_id]

    async def read_group_again(self, group_id: str) -> None:
        """A table is read together with its group, so this follows each change to a group."""
        await self._mark_outdated(self.rooms_of_group(group_id))

    async def read_games_again(self, game_ids: Iterable[str]) -> None:
        await self._mark_outdated([room for id in game_ids if (room := self._rooms.get(id))])

    async def _mark_outdated(self, rooms: list[Room]) -> None:
        """A room is read again when it is next used, or at once if somebody is looking at it."""
        for room in rooms:
            room.data_version = None
        for room in rooms:
            if room.listeners and not room.is_deleted:
                with suppress(TableError):
                    await room.write(lambda table: table)

    async def room(self, game_id: str) -> Room:
        room = self._rooms.get(game_id)
        if room is None:
            return await self._keep(*await self._store.load(game_id))
        if room.data_version is None:
            await room.write(lambda table: table)
        self._recent[game_id] = room
        return room

    async def room_with_invite(self, invite: str) -> Room:
        game_id = await self._store.run(lambda store: store.game_with_invite(invite))
        if game_id is None:
            raise await self._store.void_link(Problem.INVITE_VOID, invite)
        return await self.room(game_id)

    async def room_with_seat(self, secret: str) -> Room:
        game_id = await self._store.run(lambda store: store.game_with_seat(digest(secret)))
        if game_id is None:
            raise await self._store.void_link(Problem.SEAT_LINK_VOID, digest(secret))
        # The link may have been made by a command, a moment ago.
        await self.notice_changes()
        return await self.room(game_id)

    async def room_with_challenge(self, key: str) -> Room:
        game_id = await self._store.run(lambda store: store.game_with_challenge(key))
        room = await self.room(game_id) if game_id else None
        if not (room and room.table.game and room.table.game.public.result):
            raise TableError(Problem.CHALLENGE_VOID)
        return room

    async def table_in(self, export: bytes, player_id: str | None) -> Table:
        return await asyncio.to_thread(Table.of, await self.workers.for_file(imported, export, player_id))

    async def keep_pack(self, player_id: str, data: bytes) -> CheckedPack:
        await self._store.must_have_room()
        found = await self.workers.for_file(checked, data)
        if found.text != standard_text():
            pack = UploadedPack(digest(found.text), found.name, time.time())
            await self._store.run(lambda store: store.uploaded_packs.keep(player_id, pack, found.text))
        return found

    async def packs_of(self, player_id: str) -> list[UploadedPack]:
        return await self._store.run(lambda store: store.uploaded_packs.packs_of(player_id))

    async def kept_text(self, player_id: str, pack_hash: str) -> str:
        if text := await self._store.run(lambda store: store.uploaded_packs.text_of(player_id, pack_hash)):
            return text
        raise TableError(Problem.NO_SUCH_PACK)

    async def progress_of(self, player_id: str) -> Progress:
        return Progress.of(await self._store.run(lambda store: store.finished_games(player_id)))

    async def _keep(self, table: Table, data_version: int) -> Room:
        game_id = table.details.id
        self._recent[game_id] = room = self._rooms.setdefault(
            game_id, Room(table, data_version, self._store, self.listeners)
        )
        room.publish(Opened())
        await room.update_colours()
        return room
