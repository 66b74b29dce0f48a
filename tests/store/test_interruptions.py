"""A backup, restore or export that fails or is killed leaves things as they were.

Each job runs in a forked process, which is killed or loses its disk for real.
"""

import errno
import os
import shutil
import signal
import sqlite3
import sys
import traceback
from contextlib import closing
from itertools import count

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.cli.common import write_file
from app.store import backups
from app.store.database import open_database
from app.store.files import FILE_NAME, CannotOpen, reading
from app.store.games import Store
from app.store.partial_files import partial_of
from app.tables.setup.create import begin, new_table

pytestmark = pytest.mark.slow

resource = pytest.importorskip("resource", reason="It needs POSIX processes")

# Python reports each of these just before it happens.
STEPS = {"open", "os.mkdir", "os.rename", "os.remove", "os.rmdir", "sqlite3.connect"}


def in_a_process(job):
    """Its exit code, which is negative after a signal."""
    if not (child := os.fork()):
        try:
            job()
            os._exit(0)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def killed_at_step(number, job):
    steps = count()

    def run():
        sys.addaudithook(lambda event, _: event in STEPS and next(steps) == number and die())
        job()

    return in_a_process(run)


def with_files_of_at_most(size, job):
    """A longer write fails, as it does on a full disk."""

    def run():
        # Python would cache a module that is imported meanwhile in a cut-off file, which breaks every later import.
        sys.dont_write_bytecode = True
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
        job()

    return in_a_process(run)


def skyline(*arguments):
    return CliRunner().invoke(cli, [str(each) for each in arguments], catch_exceptions=False)


def cities(database):
    with reading(database) as connection:
        return sorted(city for (city,) in connection.execute("SELECT city FROM game"))


def hidden(folder):
    return list(folder.rglob(".*"))


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    with open_database(folder / "data") as engine:
        Store(engine).save(None, begin(new_table(["Ann"], "Early")).stored)
        backups.back_up(folder / "data" / FILE_NAME, folder / "early.db")

    def crash():
        with open_database(folder / "data") as engine:
            Store(engine).save(None, new_table(["Ann"], "Late").stored)
            die()

    assert in_a_process(crash) == -signal.SIGKILL
    return folder


@pytest.fixture
def crashed(samples, tmp_path):
    """The directory of a killed server. The game Late is only in its write-ahead log."""
    return shutil.copytree(samples / "data", tmp_path / "data")


def test_a_restore_that_is_killed_at_any_step_leaves_the_old_games_or_the_new(samples, tmp_path):
    seen = set()
    for step in count():
        data = shutil.copytree(samples / "data", tmp_path / str(step))
        code = killed_at_step(step, lambda data=data: backups.restore(samples / "early.db", data))
        with open_database(data):
            seen.add(now := tuple(cities(data / FILE_NAME)))
        kept = [cities(aside / FILE_NAME) for aside in (data / "backups").iterdir()]
        assert (now, kept) in (
            (("Early", "Late"), []),
            (("Early", "Late"), [["Early", "Late"]]),
            (("Early",), [["Early", "Late"]]),
        )
        assert hidden(data) == []
        if code != -signal.SIGKILL:
            break
    assert (code, len(seen)) == (0, 2)


def test_a_backup_that_is_killed_at_any_step_leaves_the_last_one_and_the_next_clears_up(samples, crashed, tmp_path):
    target = tmp_path / "mine.db"
    for step in count():
        shutil.copy(samples / "early.db", target)
        code = killed_at_step(step, lambda: backups.back_up(crashed / FILE_NAME, target))
        assert cities(target) in (["Early"], ["Early", "Late"])
        backups.back_up(crashed / FILE_NAME, tmp_path / "another.db")
        assert hidden(tmp_path) == []
        if code != -signal.SIGKILL:
            break
    assert (code, step > 0, cities(target)) == (0, True, ["Early", "Late"])


def test_a_backup_that_is_told_to_stop_clears_up_at_once(crashed, tmp_path):
    def stop_while_writing(event, arguments):
        if event == "os.rename":
            signal.raise_signal(signal.SIGTERM)

    def job():
        sys.addaudithook(stop_while_writing)
        assert skyline("backup", tmp_path / "mine.db", "--data-dir", crashed).exit_code != 0

    assert (in_a_process(job), list(tmp_path.iterdir())) == (0, [crashed])


def test_only_drafts_that_nobody_is_writing_are_cleared_away(tmp_path):
    (tmp_path / ".daily-2030-01-01.sqlite3-k3_x9abc.partial").touch()
    (tmp_path / ".film.partial").touch()
    with partial_of(tmp_path / "slow") as draft:
        draft.write_text("slow")
        write_file(tmp_path / "quick", b"quick", force=False)
    assert sorted(file.name for file in tmp_path.iterdir()) == [".film.partial", "quick", "slow"]


@pytest.mark.parametrize("cause", ["too full for keeping", "No space left"])
def test_a_restore_with_no_room_for_the_old_database_changes_nothing(samples, crashed, monkeypatch, cause):
    def contents():
        return {file: file.is_file() and file.read_bytes() for file in crashed.rglob("*")}

    def copy_half(source, target):
        target.write_bytes(source.read_bytes()[:4096])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before, usage = contents(), shutil.disk_usage(crashed)
    if cause == "No space left":
        monkeypatch.setattr(shutil, "copyfile", copy_half)
    else:
        monkeypatch.setattr(shutil, "disk_usage", lambda path: usage if path == crashed else usage._replace(free=9))
    with pytest.raises(CannotOpen, match=cause):
        backups.restore(samples / "early.db", crashed)
    assert contents() == before


@pytest.mark.parametrize("damaged", [[""], ["-wal"], ["", "-wal"]])
def test_a_damaged_database_is_replaced_and_kept_as_it_was(samples, crashed, damaged):
    for ending in damaged:
        (crashed / f"{FILE_NAME}{ending}").write_bytes(b"?" * 20_000)
    before = {file.name: file.read_bytes() for file in crashed.glob(f"{FILE_NAME}*")}
    aside = backups.restore(samples / "early.db", crashed)
    assert {file.name: file.read_bytes() for file in aside.iterdir()} == before
    assert cities(crashed / FILE_NAME) == ["Early"]


def test_a_restore_does_not_pull_the_log_from_under_another_program(samples, crashed):
    with closing(sqlite3.connect(crashed / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(CannotOpen, match="Another program"):
            backups.restore(samples / "early.db", crashed)
    assert (cities(crashed / FILE_NAME), list((crashed / "backups").iterdir())) == (["Early", "Late"], [])


def test_games_are_read_from_a_disk_with_no_room_for_the_index_of_the_log(crashed):
    def job():
        assert cities(crashed / FILE_NAME) == ["Early", "Late"]
        assert "Late" in skyline("games", "list", "--data-dir", crashed).stdout

    (crashed / f"{FILE_NAME}-shm").unlink()
    assert with_files_of_at_most(4096, job) == 0
    assert cities(crashed / FILE_NAME) == ["Early", "Late"]


@pytest.mark.parametrize("before", [None, "my own pack"])
def test_an_export_that_fails_leaves_the_file_as_it_was(tmp_path, before):
    def job():
        done = skyline("pack", "export", file, *["--force"] * bool(before))
        assert (done.exit_code, done.output.startswith(f"{file}: ")) == (1, True)

    file = tmp_path / "mine.toml"
    if before:
        file.write_text(before)
    assert with_files_of_at_most(4096, job) == 0
    assert [each.read_text() for each in tmp_path.iterdir()] == ([before] if before else [])


def test_an_export_follows_a_link_keeps_permissions_and_goes_into_a_pipe(tmp_path):
    (file := tmp_path / "file").touch(0o640)
    (link := tmp_path / "link").symlink_to(file)
    write_file(link, b"game", force=False)
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (True, b"game", 0o640)
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_file(pipe, b"game", force=True)
        assert reader.read() == b"game"
