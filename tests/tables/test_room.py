import asyncio
import threading

import pytest

from app.rules.moves import Develop
from app.settings import Settings
from app.store.database import open_database
from app.store.games import Store
from app.store.records import LineKind
from app.tables.play.playing import log
from app.tables.registry import Registry
from app.tables.setup.create import begin, new_table
from app.tables.tokens import Visitor


@pytest.fixture
def at_a_table(tmp_path):
    def run(scene, store=Store):
        async def opened():
            registry = Registry(store(engine), Settings(data_dir=tmp_path))
            try:
                await scene(registry, await registry.open(begin(new_table(["Ann"], "Town", device="ann"))))
            finally:
                registry.close()

        with open_database(tmp_path) as engine:
            asyncio.run(opened())

    return run


def test_a_write_that_is_cancelled_during_its_commit_does_not_part_memory_from_the_disk(at_a_table):
    saving, cancelled = threading.Event(), threading.Event()

    class SlowStore(Store):
        def save(self, before, *rest):
            if before:
                saving.set()
                cancelled.wait(10)
            super().save(before, *rest)

    async def scene(registry, room):
        writing = asyncio.create_task(room.write(lambda table: log(table, LineKind.MOVE, 0, move=Develop("A"))))
        await asyncio.to_thread(saving.wait, 10)
        writing.cancel()
        await asyncio.wait([writing])
        cancelled.set()
        assert (await registry.room(room.table.details.id)).table.started.version == 1

    at_a_table(scene, SlowStore)


def test_a_player_who_comes_is_news_and_a_spectator_is_not(at_a_table):
    async def scene(_hall, room):
        with room.watching() as news:
            room.presence.polled(Visitor("stranger"), visible=True)
            assert not news.is_set()
            room.presence.polled(Visitor("ann"), visible=True)
            assert news.is_set()

    at_a_table(scene)
