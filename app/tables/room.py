"""One table while it is in memory: its one write path, the talk around it, and those who watch."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from app.store.games import Outdated
from app.store.records import Said
from app.tables.actor import Actor
from app.tables.keys import Visitor, new_key
from app.tables.opening import Sequel, rematch_of
from app.tables.presence import Presence
from app.tables.problems import Problem, TableError
from app.tables.table import Table
from app.tables.talk import Talk
from app.tables.vault import Vault
from app.tables.votes import carry_out, propose

# Shared by all rooms, so that a revision also tells a room from its earlier self.
_revisions = itertools.count()
# The event loop keeps only weak references to its tasks.
_running: set[asyncio.Task[Table]] = set()


class Room:
    def __init__(self, table: Table, edition: int, vault: Vault, stirred: Callable[["Room"], None]) -> None:
        self.table = table
        self.talk = Talk()
        self.presence = Presence(self._attendance_changed)
        # Rises with every change that a page shows, but for drags and pings.
        self.revision = next(_revisions)
        # That of the database, when the table was read. None after a failed write: only the disk knows how it stands.
        self.edition: int | None = edition
        self.is_deleted = False
        self._attendance = self.presence.of_seats(table)
        self._vault = vault
        self._stirred = stirred
        self._lock = asyncio.Lock()
        self._watchers: set[asyncio.Event] = set()

    def onlooker(self, visitor: Visitor) -> Actor:
        table = self.table
        device = None if visitor.token else visitor.device
        return Actor(table, table.seats_of(visitor), self._attendance, device)

    def actor(self, visitor: Visitor) -> Actor:
        self.table.seated(visitor)
        return self.onlooker(visitor)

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

        async def at_once(table: Table) -> Table:
            return change(table)

        return await asyncio.shield(self._begin_write(at_once))

    async def act(self, visitor: Visitor, change: Callable[[Actor], Table]) -> Table:
        """`write`, for what only a seated player may do."""
        return await self.write(lambda _table: change(self.actor(visitor)))

    def _begin_write(self, change: Callable[[Table], Awaitable[Table]]) -> asyncio.Task[Table]:
        # A task of its own, so that a cancelled request cannot come between the commit and the change in memory.
        task = asyncio.create_task(self._write(change))
        _running.add(task)
        task.add_done_callback(_finished)
        return task

    async def _write(self, change: Callable[[Table], Awaitable[Table]]) -> Table:
        async with self._lock:
            while True:
                edition = await self._read_again() if self.edition is None else self.edition
                talk = self.talk.copy()
                table = await change(self.table)
                if table is self.table:
                    return table
                if self.talk.marks and table.stored.log[-1].move:
                    table = self.talk.play_marked_swaps(table)
                try:
                    await self._vault.save(self.table, table, edition)
                except Outdated:
                    self.edition, self.talk = None, talk
                except TableError:
                    self.edition, self.talk = None, talk
                    raise
                else:
                    self._become(table)
                    return table

    async def _read_again(self) -> int:
        try:
            table, self.edition = await self._vault.load(self.table.details.id)
        except TableError as error:
            self.is_deleted = error.code is Problem.NO_SUCH_GAME
            self.wake()
            raise
        self._become(table)
        return self.edition

    def _become(self, table: Table) -> None:
        game, moved = table.game, len(table.stored.log) != len(self.table.stored.log)
        if table.seats != self.table.seats:
            self._attendance = self.presence.of_seats(table)
        self.table = table
        if game and moved:
            self.talk.catch_up(game)
        if self.talk.vote and self.talk.vote.advice and (table.details.bots_paused or not table.bot_to_move):
            self.talk.vote = None
        self.changed()

    async def call_vote(self, visitor: Visitor, version: int, before: int | None) -> None:
        def call(actor: Actor) -> Table:
            # A bot's question gives way to a person's.
            if self.talk.vote and not self.talk.vote.advice:
                raise TableError(Problem.VOTE_RUNNING)
            self.talk.vote = propose(actor, new_key(), version, before)
            return self._count(actor.table)

        await self.act(visitor, call)

    async def vote(self, visitor: Visitor, vote_id: str, agree: bool) -> None:
        def cast(actor: Actor) -> Table:
            vote = self.talk.vote
            if vote is None or vote.id != vote_id:
                raise TableError(Problem.VOTE_OVER)
            self.talk.vote = replace(vote, agreed=vote.agreed | actor.seats) if agree else None
            if vote.advice and not agree:
                self.talk.play_on = True
            return self._count(actor.table) if agree else actor.table.with_message(Said.VOTE_REFUSED, actor.signature)

        await self.act(visitor, cast)

    def _count(self, table: Table) -> Table:
        vote = self.talk.vote
        if vote and vote.is_carried(self.presence.of_seats(table)):
            return carry_out(table, vote)
        self.changed()
        return table

    def _attendance_changed(self) -> None:
        async def count(table: Table) -> Table:
            return self._count(table)

        # A spectator's coming and going changes nothing.
        if (attendance := self.presence.of_seats(self.table)) == self._attendance:
            return
        self._attendance = attendance
        self.changed()
        if self.talk.vote:
            self._begin_write(count)

    async def rematch(self, visitor: Visitor, city: str, sequel: Sequel, admit: Callable[[], None]) -> str:
        """The id of the next game. Whoever asks first makes it, if `admit` lets them, and the others follow.

        The same deal can be tried at any later time, and then becomes the next game.
        """

        async def link(table: Table) -> Table:
            signature = table.signature(table.seated(visitor))
            if not table.started.public.result:
                raise TableError(Problem.NOT_OVER)
            made_id = table.details.rematch_id
            made = await self._vault.run(lambda store: store.load(made_id)) if made_id else None
            if made and not (sequel is Sequel.SAME_DEAL and (made.result or made.details.deal != table.details.deal)):
                return table
            admit()
            rematch = rematch_of(table, city, sequel).with_message(Said.REMATCH, signature, table.details.city)
            await self._vault.add(rematch)
            return table.with_details(replace(table.details, rematch_id=rematch.details.id))

        return str((await asyncio.shield(self._begin_write(link))).details.rematch_id)


def _finished(task: asyncio.Task[Table]) -> None:
    _running.discard(task)
    # Whoever still waits for the task gets its error. If nobody does, a refusal is of no interest.
    with suppress(asyncio.CancelledError):
        task.exception()
