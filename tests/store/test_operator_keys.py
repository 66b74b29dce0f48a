import shutil

import pytest

from app.store import backups
from app.store.database import open_database
from app.store.files import FILE_NAME, reading
from app.store.games import Store

MINUTE = 60


@pytest.fixture
def keys(tmp_path):
    with open_database(tmp_path) as engine:
        yield Store(engine).operator_keys


def test_a_link_works_once_for_ten_minutes_and_its_session_for_an_hour(keys):
    keys.add_link("link", 0)
    assert not keys.start_session("link", "late", 10 * MINUTE)
    assert keys.start_session("link", "first", 10 * MINUTE - 1)
    assert not keys.start_session("link", "second", 10 * MINUTE - 1)
    assert keys.session_end("first", 70 * MINUTE - 2) == 70 * MINUTE - 1
    assert keys.session_end("first", 70 * MINUTE - 1) is None
    assert [keys.session_end(refused, 0) for refused in ("late", "second")] == [None, None]


def test_a_link_is_no_session_and_a_session_cannot_be_renewed_as_a_link(keys):
    keys.add_link("link", 0)
    assert keys.session_end("link", 0) is None
    keys.start_session("link", "session", 0)
    assert not keys.start_session("session", "renewed", 0)


def test_ending_all_counts_those_that_still_worked(keys):
    for link, at in (("expired", 0), ("used", 5 * MINUTE), ("one", 5 * MINUTE), ("two", 5 * MINUTE)):
        keys.add_link(link, at)
    keys.start_session("used", "session", 6 * MINUTE)
    assert keys.end_all(11 * MINUTE) == (1, 2)
    assert (keys.session_end("session", 11 * MINUTE), keys.has_link("one", 11 * MINUTE)) == (None, False)


def test_no_backup_holds_a_key_and_no_restore_brings_one_back(tmp_path):
    def keys_in(file):
        with reading(file) as database:
            return database.execute("select count(*) from operator_key").fetchone()[0]

    data = tmp_path / "data"
    with open_database(data) as engine:
        keys = Store(engine).operator_keys
        keys.add_link("unused", 0)
        keys.add_link("used", 0)
        keys.start_session("used", "session", 0)
    backups.back_up(data / FILE_NAME, tmp_path / "backup")
    assert (keys_in(data / FILE_NAME), keys_in(tmp_path / "backup")) == (2, 0)
    # A plain copy of the file has them, and so has the folder that a restore keeps.
    plain_copy = shutil.copy(data / FILE_NAME, tmp_path / "copy")
    kept = backups.restore(plain_copy, data)
    assert keys_in(data / FILE_NAME) == 0
    backups.restore(kept, data)
    assert keys_in(data / FILE_NAME) == 0
