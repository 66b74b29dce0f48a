import os
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.store.database import open_database
from app.store.files import FILE_NAME, NEWEST_REVISION, CannotOpen, uri_of
from app.store.schema import METADATA


def test_the_migrations_make_the_schema(tmp_path):
    (folder := tmp_path / "100% old?").mkdir()
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript((Path(__file__).parent / "database-0001.sql").read_text(encoding="utf-8"))
    with open_database(folder) as engine, engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []


def test_the_newest_format_has_a_sample():
    assert (Path(__file__).parent / f"database-{NEWEST_REVISION}.sql").is_file()


def test_a_commit_waits_for_the_disk(tmp_path):
    with open_database(tmp_path) as engine, engine.connect() as connection:
        settings = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("journal_mode", "synchronous", "foreign_keys")
        ]
    assert settings == ["wal", 2, 1]


def test_a_database_of_a_newer_version_is_refused(tmp_path):
    with open_database(tmp_path), closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.execute("update alembic_version set version_num = '9999'")
    with pytest.raises(CannotOpen, match="newer Skyline Table"), open_database(tmp_path):
        pass


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("my notes " * 100)
    with pytest.raises(CannotOpen, match="not a database"), open_database(tmp_path):
        pass
    assert (tmp_path / FILE_NAME).read_text() == "my notes " * 100


def test_a_data_directory_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CannotOpen, match="Cannot write to"), open_database(tmp_path / "file" / "data"):
        pass


@pytest.mark.skipif(os.name != "posix", reason="Only there can a path of Windows be the name of one file")
@pytest.mark.parametrize("path", [r"\\attic\games\skyline.sqlite3", r"C:\100% mine #1\城市.sqlite3"])
def test_sqlite_hands_a_path_of_windows_to_the_system_as_it_is(tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    sqlite3.connect(f"{uri_of(PureWindowsPath(path))}?mode=rwc", uri=True).close()
    assert [file.name for file in tmp_path.iterdir()] == [path]
