import asyncio
import os
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from app.tables.errors import TableError
from app.tables.workers import pool, queues
from app.tables.workers.pool import WorkerDied, WorkerPool
from app.tables.workers.queues import WorkerQueues
from tests.servers import Shadow, eventually
from tests.workers import hanging_for_one

pytestmark = pytest.mark.slow


def test_a_workers_start_does_not_count_against_the_tasks_time(tmp_path, monkeypatch):
    (tmp_path / "slow_to_start.py").write_text(
        f"import os, time\nif os.getpid() != {os.getpid()}:\n    time.sleep(1.5)\ndef answer():\n    return 42\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(queues, "DEADLINE_SECONDS", 1)
    assert asyncio.run(WorkerQueues().for_file(__import__("slow_to_start").answer)) == 42


def test_a_worker_outlives_its_tasks_error_and_is_replaced_after_a_death_or_a_deadline():
    async def work():
        pool = WorkerPool()
        first = await pool.run(None, os.getpid)
        with pytest.raises(ValueError, match="seven"):
            await pool.run(None, int, "seven")
        assert await pool.run(None, os.getpid) == first
        with pytest.raises(WorkerDied):
            await pool.run(None, os._exit, 1)
        second = await pool.run(None, os.getpid)
        with pytest.raises(TimeoutError):
            await pool.run(0, time.sleep, 600)
        return {first, second, await pool.run(None, os.getpid)}

    assert len(asyncio.run(work())) == 3


@pytest.mark.skipif(sys.platform != "linux", reason="finds the worker in /proc")
def test_the_last_idle_worker_ends_and_another_starts_when_needed(monkeypatch):
    monkeypatch.setattr(pool, "IDLE_SECONDS", 0)

    async def work():
        pool = WorkerQueues()
        first = await pool.for_backup(os.getpid)
        await asyncio.to_thread(eventually, lambda: not Path(f"/proc/{first}").exists())
        return first, await pool.for_backup(os.getpid)

    first, second = asyncio.run(work())
    assert first != second


def test_an_analysis_holds_up_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(queues, "DEADLINE_SECONDS", 600)

    async def work():
        pool = WorkerQueues()
        analysis = asyncio.create_task(pool.for_analysis(hanging_for_one, tmp_path, Shadow(1, "deal").public))
        await asyncio.to_thread(eventually, lambda: list(tmp_path.glob("hung-*")))
        return await asyncio.wait_for(pool.for_file(abs, -3), 60), analysis.done()

    assert asyncio.run(work()) == (3, False)


def test_tables_whose_bots_were_slow_leave_a_worker_to_the_others(tmp_path, monkeypatch):
    monkeypatch.setattr(queues, "recommend", partial(hanging_for_one, tmp_path))
    alone, pair = Shadow(1, "deal"), Shadow(2, "deal")
    slow = [Shadow(1, "deal") for _ in range(queues.BOT_WORKERS)]

    async def work():
        pool = WorkerQueues()
        monkeypatch.setattr(queues, "DEADLINE_SECONDS", 0)
        for table in slow:
            with pytest.raises(TableError):
                await pool.for_bot(alone.public, table)
        monkeypatch.setattr(queues, "DEADLINE_SECONDS", 600)
        again = [asyncio.create_task(pool.for_bot(alone.public, table)) for table in slow]
        await asyncio.sleep(0)
        assert (await asyncio.wait_for(pool.for_bot(pair.public, pair), 60)).good
        assert not any(task.done() for task in again)

    asyncio.run(work())
