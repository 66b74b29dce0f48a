import asyncio
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from app.settings import Settings
from app.store import backups, games
from app.store.database import open_database
from app.store.files import FILE_NAME, CannotOpen, revision_of
from app.store.games import Store
from app.store.records import MessageKind
from app.tables.errors import TableError
from app.tables.registry import DAY, Registry
from app.tables.scheduled_jobs import do_hourly_tasks
from app.tables.setup.create import begin, new_table


def test_seven_daily_backups_are_kept_and_a_damaged_database_replaces_none(tmp_path):
    with open_database(tmp_path):
        days = [date(2030, 1, 1) + timedelta(day) for day in range(9)]
        made = [backups.back_up_daily(tmp_path, day) for day in (*days, days[-1])]
    assert sorted((tmp_path / "backups").iterdir()) == made[2:9]
    assert made[9] is None
    with (tmp_path / FILE_NAME).open("r+b") as file:
        file.seek(4096)
        file.write(b"?" * 20_000)
    with pytest.raises(CannotOpen, match="damaged"):
        backups.back_up_daily(tmp_path, date(2031, 1, 1))
    assert sorted((tmp_path / "backups").iterdir()) == made[2:9]


def test_a_backup_never_fills_the_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "SPARE_BYTES", 2**60)
    with open_database(tmp_path), pytest.raises(CannotOpen, match="too full"):
        backups.back_up_daily(tmp_path, date(2030, 1, 1))


def test_a_backup_is_made_before_a_migration(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((Path(__file__).parent / "database-0001.sql").read_text(encoding="utf-8"))
    with open_database(tmp_path):
        assert [revision_of(path) for path in (tmp_path / "backups").iterdir()] == ["0001"]


@pytest.mark.slow
def test_a_round_backs_up_and_clears_away_only_lobbies_that_never_started(tmp_path):
    async def rounds(engine):
        registry = Registry(Store(engine), Settings(data_dir=tmp_path))
        lobby, game = [await registry.open(table) for table in (new_table(["A"], "B"), begin(new_table(["A"], "C")))]
        await do_hourly_tasks(registry, time.time() + 13 * DAY)
        assert await registry.room(lobby.table.details.id) is lobby
        await do_hourly_tasks(registry, time.time() + 15 * DAY)
        with pytest.raises(TableError, match="no_such_game"):
            await registry.room(lobby.table.details.id)
        assert Store(engine).load(game.table.details.id)
        registry.close()

    with open_database(tmp_path) as engine:
        asyncio.run(rounds(engine))
    assert len(list(tmp_path.glob("backups/daily-*"))) == 2


def test_a_full_disk_is_named_changes_nothing_and_passes(tmp_path):
    def chat(table):
        return table.with_message(MessageKind.CHAT, "A", "x" * 20_000)

    def allow_pages(engine, count):
        engine.raw_connection().driver_connection.execute(f"PRAGMA max_page_count = {count}")

    async def fill(engine):
        registry = Registry(Store(engine), Settings(data_dir=tmp_path))
        room = await registry.open(begin(new_table(["A"], "B")))
        allow_pages(engine, 1)
        with pytest.raises(TableError, match="disk_full"):
            await room.write(chat)
        assert room.table.stored.messages == ()
        allow_pages(engine, 9999)
        assert len((await room.write(chat)).stored.messages) == 1
        registry.close()

    with open_database(tmp_path) as engine:
        asyncio.run(fill(engine))


def test_a_game_keeps_only_its_latest_messages(tmp_path, monkeypatch):
    monkeypatch.setattr(games, "STORED_MESSAGES", 3)
    with open_database(tmp_path) as engine:
        store, table = Store(engine), new_table(["A"], "B")
        for text in "abcde":
            table = table.with_message(MessageKind.CHAT, "A", text)
        store.save(None, table.stored)
        assert [message.text for message in store.load(table.details.id).messages] == list("cde")


def test_a_restore_leaves_other_files_alone(tmp_path):
    with open_database(tmp_path):
        backups.back_up(tmp_path / FILE_NAME, own := tmp_path / f"{FILE_NAME}.bak")
    backups.restore(own, tmp_path)
    assert own.exists()


def test_a_game_forgets_a_next_game_that_is_gone(tmp_path):
    lobby, game = new_table(["A"], "B"), begin(new_table(["A"], "C"))
    with open_database(tmp_path) as engine:
        store = Store(engine)
        store.save(None, lobby.stored)
        store.save(None, game.with_details(replace(game.details, rematch_id=lobby.details.id)).stored)
        store.maintenance.delete_game(lobby.details.id)
        assert store.load(game.details.id).details.rematch_id is None
