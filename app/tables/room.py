"""One table while it is in memory. Every change to it goes through `Room.write`."""

import asyncio
import itertools
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from app.store.games import Outdated, Store
from app.store.players import Player
from app.tables.async_store import AsyncStore
from app.tables.errors import Problem, TableError
from app.tables.events import (
    AttendanceChanged,
    Changed,
    ColoursChanged,
    DeadlinePassed,
    Deleted,
    Listeners,
    PointersMoved,
    TableEvent,
)
from app.tables.play.follow_ups import with_follow_ups
from app.tables.play.over_days import expected_back
from app.tables.play.pointers import Pointers
from app.tables.players.colours import seat_colours
from app.tables.seats.permissions import Actor
from app.tables.seats.presence import Presence
from app.tables.table import Table
from app.tables.tokens import Visitor

# All rooms share the counter, so that a room which is opened again never repeats one of its earlier revisions.
_revisions = itertools.count()


class Room:
    def __init__(self, table: Table, data_version: int, store: AsyncStore, everywhere: Listeners["Room"]) -> None:
        """`everywhere` are the listeners to all tables of the server."""
        self.table = table
        self.listeners: Listeners[Room] = Listeners()
        self.pointers = Pointers(self._pointers_moved)
        self.presence = Presence(self._update_attendance)
        self.attendance = self.presence.of_seats(table.stored)
        # The players who hold the seats, once `update_colours` has read them, and the colour of each seat.
        self._holders: dict[str, Player] = {}
        self.colours = seat_colours(table.seats, self._holders)
        # It rises whenever anything changes that a page may show. Pages cache what they render by it.
        self.revision = next(_revisions)
        # SQLite's data version when the table was read. None means that the table must be read again.
        self.data_version: int | None = data_version
        self.is_deleted = False
        # The number of big screens that have a socket here. They are among the listeners too.
        self.screens = 0
        # This is held while the next game is made, so that two players who ask at once get the same one.
        self.making_sequel = asyncio.Lock()
        # A pack is parsed only once for as long as something holds on to it.
        self._pack = table.pack
        self._store = store
        self._everywhere = everywhere
        self._lock = asyncio.Lock()

    def actor_or_spectator(self, visitor: Visitor) -> Actor:
        table = self.table
        player_id = None if visitor.token else visitor.player
        return Actor(table, table.seats_of(visitor), self.attendance, player_id, expected_back(table, time.time()))

    def actor(self, visitor: Visitor) -> Actor:
        """Raises unless the visitor has a seat."""
        self.table.seated(visitor)
        return self.actor_or_spectator(visitor)

    @contextmanager
    def screen(self) -> Iterator[None]:
        """Counts a big screen for as long as its socket is open."""
        self.screens += 1
        try:
            yield
        finally:
            self.screens -= 1

    def publish(self, event: TableEvent) -> None:
        self.listeners.publish(self, event)
        self._everywhere.publish(self, event)

    async def write(self, change: Callable[[Table], Table]) -> Table:
        """Changes the table on the disk, then in memory, and then tells the listeners.

        `change` returns a new table and alters nothing, so if it or the disk fails, there is nothing to undo.
        """
        async with self._lock:
            while True:
                data_version = await self._read_again() if self.data_version is None else self.data_version
                before = self.table
                if (after := change(before)) is before:
                    return before
                after = with_follow_ups(before, after)
                if after.seats != before.seats:
                    await self._read_holders(after)
                try:
                    if after.stored is not before.stored:
                        await self._store.save(before, after, data_version)
                except Outdated:
                    self.data_version = None
                except BaseException:
                    # A write that failed or was cancelled may still have reached the disk.
                    self.data_version = None
                    raise
                else:
                    self._become(after)
                    return after

    async def act(self, visitor: Visitor, change: Callable[[Actor], Table]) -> Table:
        """Like `write`, for a change that only a seated player may make."""
        return await self.write(lambda _table: change(self.actor(visitor)))

    async def delete(self, from_store: Callable[[Store], None]) -> None:
        """It holds the lock, so that no write which was worked out earlier can store the game again."""
        async with self._lock:
            try:
                await self._store.run(from_store)
            finally:
                self.data_version = None
            # Reading a game that is gone tells the listeners.
            with suppress(TableError):
                await self._read_again()

    async def _read_again(self) -> int:
        try:
            table, data_version = await self._store.load(self.table.details.id)
        except TableError as error:
            if error.code is Problem.NO_SUCH_GAME:
                self.is_deleted = True
                self.publish(Deleted())
            raise
        await self._read_holders(table)
        self.data_version = data_version
        self._become(replace(table, hint=self.table.hint) if table.stored.log == self.table.stored.log else table)
        return data_version

    async def _read_holders(self, table: Table) -> None:
        if ids := table.holders:
            self._holders.update(await self._store.run(lambda store: store.players.get_all(ids)))

    async def update_colours(self) -> None:
        await self._read_holders(self.table)
        if (colours := seat_colours(self.table.seats, self._holders)) != self.colours:
            self.colours, self.revision = colours, next(_revisions)
            self.publish(ColoursChanged())

    def _become(self, table: Table) -> None:
        before, self.table = self.table, table
        if table.seats != before.seats:
            self._holders = {id: player for id, player in self._holders.items() if id in table.holders}
            self.colours = seat_colours(table.seats, self._holders)
            self.attendance = self.presence.of_seats(table.stored)
        if table.details.pack_hash != before.details.pack_hash:
            self._pack = table.pack
        self.revision = next(_revisions)
        self.publish(Changed(before, table))

    def deadline_passed(self) -> None:
        self.revision = next(_revisions)
        self.publish(DeadlinePassed())

    def _pointers_moved(self) -> None:
        self.revision = next(_revisions)
        self.publish(PointersMoved())

    def _update_attendance(self) -> None:
        attendance = self.presence.of_seats(self.table.stored)
        # A spectator who comes or goes is not announced, except during a vote: they may have held a seat when it
        # opened.
        if attendance != self.attendance or self.table.proposals.vote:
            self.attendance, self.revision = attendance, next(_revisions)
            self.publish(AttendanceChanged())
