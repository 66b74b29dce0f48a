import asyncio
from dataclasses import replace
from functools import partial

import pytest

from app.store.records import MessageKind
from app.tables.bots.bot_runner import MOST_TRIES
from app.tables.setup.create import begin, new_table
from app.tables.workers import queues
from tests.servers import eventually
from tests.web.play.test_hints import inside_a_server
from tests.workers import hanging_for_one

pytestmark = pytest.mark.slow


def table_of_bots(*names):
    table = begin(new_table(names, "Town", player_id="device"))
    return table.with_seats([replace(seat, bot=True) for seat in table.seats])


def test_a_bot_that_keeps_running_out_of_time_pauses_the_bots_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(queues, "recommend", partial(hanging_for_one, tmp_path))
    monkeypatch.setattr(queues, "DEADLINE_SECONDS", 0.5)

    async def play():
        async with inside_a_server(tmp_path) as (registry, _):
            room = await registry.open(table_of_bots("Ada"))
            await asyncio.to_thread(eventually, lambda: room.table.details.bots_paused)
            return room.table

    table = asyncio.run(play())
    assert [(each.kind, each.author) for each in table.stored.messages] == [(MessageKind.BOT_TOO_SLOW, "Ada")]
    assert (table.started.version, len(list(tmp_path.glob("hung-*")))) == (0, MOST_TRIES)


def test_a_bot_that_hangs_holds_up_no_other_tables_bot(tmp_path, monkeypatch):
    monkeypatch.setattr(queues, "recommend", partial(hanging_for_one, tmp_path))
    monkeypatch.setattr(queues, "DEADLINE_SECONDS", 600)

    async def play():
        async with inside_a_server(tmp_path) as (registry, _):
            stuck = await registry.open(table_of_bots("Ada"))
            await asyncio.to_thread(eventually, lambda: list(tmp_path.glob("hung-*")))
            other = await registry.open(table_of_bots("Ada", "Bea"))
            await asyncio.to_thread(eventually, lambda: other.table.started.version)
            return stuck.table.started.version

    assert asyncio.run(play()) == 0
