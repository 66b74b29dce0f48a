"""One table while it is in memory: its one write path, the talk around it, and those who watch."""

import asyncio
import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from app.rules.refusals import IllegalMove
from app.store.games import Outdated
from app.tables.async_store import AsyncStore
from app.tables.bots.bot_moves import bot_move
from app.tables.errors import Problem, TableError
from app.tables.play.live_state import LiveState
from app.tables.play.votes import BotQuestion
from app.tables.seats.permissions import Actor
from app.tables.seats.presence import Presence
from app.tables.table import Table
from app.tables.tokens import Visitor

# Shared by all rooms, so that a revision also tells a room from its earlier self.
_revisions = itertools.count()
# The event loop keeps only weak references to its tasks.
_counting: set[asyncio.Task[None]] = set()


class Room:
    def __init__(self, table: Table, data_version: int, store: AsyncStore, stirred: Callable[["Room"], None]) -> None:
        self.table = table
        # A pack is read only once for as long as something holds on to it.
        self._pack = table.pack
        self.live = LiveState()
        self.presence = Presence(self._attendance_changed)
        # Rises with every change that a page shows, but for drags and pings.
        self.revision = next(_revisions)
        # That of the database, when the table was read. None after a failed write: only the disk knows how it stands.
        self.data_version: int | None = data_version
        self.is_deleted = False
        self._attendance = self.presence.of_seats(table)
        self._store = store
        self._stirred = stirred
        self._lock = asyncio.Lock()
        # Held while the next game is made, so that there is only one.
        self.making_sequel = asyncio.Lock()
        self._watchers: set[asyncio.Event] = set()

    def actor_or_spectator(self, visitor: Visitor) -> Actor:
        table = self.table
        device = None if visitor.token else visitor.device
        return Actor(table, table.seats_of(visitor), self._attendance, device)

    def actor(self, visitor: Visitor) -> Actor:
        self.table.seated(visitor)
        return self.actor_or_spectator(visitor)

    @contextmanager
    def watching(self) -> Iterator[asyncio.Event]:
        """An event that is set whenever there is something new to show."""
        news = asyncio.Event()
        self._watchers.add(news)
        try:
            yield news
        finally:
            self._watchers.discard(news)

    @property
    def watchers(self) -> int:
        return len(self._watchers)

    def wake(self) -> None:
        for news in self._watchers:
            news.set()

    def changed(self) -> None:
        self.revision = next(_revisions)
        self.wake()
        self._stirred(self)

    async def write(self, change: Callable[[Table], Table]) -> Table:
        """Changes the table: on disk first, then in memory. If `change` raises, the table is as it was."""
        async with self._lock:
            while True:
                data_version = await self._read_again() if self.data_version is None else self.data_version
                live = self.live.copy()
                table = change(self.table)
                if table is self.table:
                    return table
                if len(table.stored.log) > len(self.table.stored.log):
                    table = self.live.after_new_line(table)
                try:
                    await self._store.save(self.table, table, data_version)
                except Outdated:
                    self.data_version, self.live = None, live
                except BaseException:
                    # Whether it failed or was cancelled, only the disk knows how the table stands.
                    self.data_version, self.live = None, live
                    raise
                else:
                    self._become(table)
                    return table

    async def act(self, visitor: Visitor, change: Callable[[Actor], Table]) -> Table:
        """`write`, for what only a seated player may do."""
        return await self.write(lambda _table: change(self.actor(visitor)))

    async def _read_again(self) -> int:
        try:
            table, self.data_version = await self._store.load(self.table.details.id)
        except TableError as error:
            self.is_deleted = error.code is Problem.NO_SUCH_GAME
            self.wake()
            raise
        self._become(table)
        return self.data_version

    def _become(self, table: Table) -> None:
        game, moved = table.game, len(table.stored.log) != len(self.table.stored.log)
        if table.seats != self.table.seats:
            self._attendance = self.presence.of_seats(table)
        if table.details.pack_hash != self.table.details.pack_hash:
            self._pack = table.pack
        self.table = table
        if game and moved:
            self.live.catch_up(game)
        if isinstance(self.live.vote, BotQuestion) and (table.details.bots_paused or not table.bot_to_move):
            self.live.vote = None
        self.changed()

    def count_bot_question(self, table: Table) -> Table:
        """For `write`: the table after the bot's move, if all who are online have agreed to it."""
        if isinstance(question := self.live.vote, BotQuestion) and question.is_carried(self._attendance):
            return bot_move(table, question.advice)
        self.changed()
        return table

    def _attendance_changed(self) -> None:
        async def count_again() -> None:
            with suppress(TableError, IllegalMove):
                await self.write(self.count_bot_question)

        # A spectator's coming and going changes nothing. A request also looks at who held the seats when it opened.
        if (attendance := self.presence.of_seats(self.table)) == self._attendance and not self.live.vote:
            return
        self._attendance = attendance
        self.changed()
        if isinstance(self.live.vote, BotQuestion):
            _counting.add(task := asyncio.create_task(count_again()))
            task.add_done_callback(_counting.discard)
