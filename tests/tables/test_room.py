import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from app.rules.moves import Develop
from app.store.files import FILE_NAME
from app.store.games import Store
from app.store.records import LineKind
from app.tables.errors import TableError
from app.tables.events import AttendanceChanged
from app.tables.play.playing import log, play
from app.tables.play.suggestions import suggest
from app.tables.setup.create import begin, new_table
from app.tables.tokens import Visitor


@pytest.fixture
def at_a_table(serving):
    def run(steps, store=Store):
        async def opened(registry):
            await steps(registry, await registry.open(begin(new_table(["Ann"], "Town", player_id="ann"))))

        serving(opened, store)

    return run


def test_a_write_that_is_cancelled_during_its_commit_does_not_part_memory_from_the_disk(at_a_table):
    saving, cancelled = threading.Event(), threading.Event()

    class SlowStore(Store):
        def save(self, before, *rest):
            if before:
                saving.set()
                cancelled.wait(10)
            super().save(before, *rest)

    async def steps(registry, room):
        writing = asyncio.create_task(room.write(lambda table: log(table, LineKind.MOVE, 0, move=Develop("A"))))
        await asyncio.to_thread(saving.wait, 10)
        writing.cancel()
        await asyncio.wait([writing])
        cancelled.set()
        assert (await registry.room(room.table.details.id)).table.started.version == 1

    at_a_table(steps, SlowStore)


def heard_by(listeners):
    events = []
    listeners.subscribe(lambda _room, event: events.append(event))
    return events


def test_a_player_who_comes_is_news_and_a_spectator_is_not(at_a_table):
    async def steps(_registry, room):
        events = heard_by(room.listeners)
        room.presence.polled(Visitor("stranger"), visible=True)
        assert events == []
        room.presence.polled(Visitor("ann"), visible=True)
        assert events == [AttendanceChanged()]

    at_a_table(steps)


def test_a_listener_to_all_tables_hears_of_a_move_once_it_is_on_disk_even_if_another_fails(at_a_table, tmp_path):
    async def steps(registry, room):
        heard = []

        def listener(_room, event):
            with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
                heard.append((event.before.started.version, *other.execute("select count(*) from log").fetchone()))

        registry.listeners.subscribe(lambda _room, _event: 1 / 0)
        registry.listeners.subscribe(listener)
        await room.write(lambda table: log(table, LineKind.MOVE, 0, move=Develop("A")))
        assert heard == [(0, 1)]

    at_a_table(steps)


def test_a_write_that_fails_publishes_nothing_and_leaves_the_proposals_as_they_were(at_a_table, tmp_path):
    async def steps(registry, room):
        ann = Visitor("ann")
        await room.act(ann, lambda actor: suggest(actor, (Develop("A"),)))
        before, events = room.table, heard_by(registry.listeners)
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
            other.execute("create trigger failing before insert on log begin select raise(abort, 'no'); end")
            await registry.notice_changes()
            await registry.room(before.details.id)
            events.clear()
            with pytest.raises(TableError):
                await room.act(ann, lambda actor: play(actor, 0, Develop("A")))
        assert (events, room.table.proposals, room.table.started.version) == ([], before.proposals, 0)
        assert room.table.proposals.suggestions

    at_a_table(steps)
