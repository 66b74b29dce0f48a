"""Copies of the database. A copy takes its name only once it is whole, checked and on the disk."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from pathlib import Path

from app.store.files import FILE_NAME, CannotOpen, explaining, files_of, reading, revision_of

DAILY_BACKUPS = 7
# A backup leaves at least this much of the disk for the games that are being played.
SPARE_BYTES = 16 * 2**20
_SQLITE_HEADER = b"SQLite format 3\0"


def backups_in(data_dir: Path) -> Path:
    (folder := data_dir / "backups").mkdir(mode=0o700, exist_ok=True)
    return folder


def _flush(path: Path) -> None:
    # Windows can neither open a folder nor flush a file that is open for reading.
    if os.name == "posix" or path.is_file():
        handle = os.open(path, os.O_RDWR if path.is_file() else os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextmanager
def _copy_beside(source: Path, target: Path) -> Iterator[Path]:
    """It is of one moment, even while a server writes to the source. Only its owner can read it."""
    with explaining(target):
        if shutil.disk_usage(target.parent).free < source.stat().st_size + SPARE_BYTES:
            raise CannotOpen(f"The disk of {target.parent} is too full for a copy of the database. Free some space.")
        handle, name = tempfile.mkstemp(".partial", f".{target.name}-", target.parent)
        os.close(handle)
    try:
        with explaining(source), reading(source) as database:
            database.execute("VACUUM INTO ?", [name])
        with explaining(target), reading(Path(name)) as copy:
            if (verdict := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise CannotOpen(f"{source} is damaged: {verdict}")
        with explaining(target):
            _flush(Path(name))
            yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


def back_up(database: Path, target: Path) -> None:
    with _copy_beside(database, target) as copy:
        copy.replace(target)
        _flush(target.parent)


def back_up_daily(data_dir: Path, today: date) -> Path | None:
    """The new backup, unless today has one. The oldest goes only once that is safe."""
    with explaining(data_dir):
        folder = backups_in(data_dir)
        if (target := folder / f"daily-{today}.sqlite3").exists():
            return None
        # A server that was killed may have left one half made.
        for partial in folder.glob(".daily-*"):
            partial.unlink()
        back_up(data_dir / FILE_NAME, target)
        for old in sorted(set(folder.glob("daily-*.sqlite3")) - {target}, reverse=True)[DAILY_BACKUPS - 1 :]:
            old.unlink()
    return target


def is_backup(path: Path) -> bool:
    try:
        with explaining(path):
            return revision_of(path) is not None
    except CannotOpen:
        return False


def _database_at(path: Path) -> Path:
    """A folder stands for the database in it, such as the one that a restore has kept."""
    file = path / FILE_NAME if path.is_dir() else path
    if not file.is_file():
        raise CannotOpen(f"There is no file {file}.")
    with file.open("rb") as content:
        start = content.read(len(_SQLITE_HEADER))
    if start != _SQLITE_HEADER or revision_of(file) is None:
        advice = " A game's export is imported on the home page." if start.startswith(b"{") else ""
        raise CannotOpen(f"{file} is not a backup of Skyline Table.{advice}")
    return file


def restore(backup: Path, data_dir: Path) -> Path | None:
    """The caller holds the directory. The old database, sound or not, is kept in the folder that is returned."""
    with explaining(backup):
        backup = _database_at(backup)
    database, aside = data_dir / FILE_NAME, None
    with _copy_beside(backup, database) as copy:
        if files := [file for file in files_of(database) if file.exists()]:
            stamp = f"before-restore-{datetime.now(UTC):%Y-%m-%d-%H%M%S}-"
            aside = Path(tempfile.mkdtemp(prefix=stamp, dir=backups_in(data_dir)))
            # Copied, not moved, so that a crash in between cannot leave the directory without a database.
            for file in files:
                _flush(Path(shutil.copy2(file, aside)))
            _flush(aside)
            # The old write-ahead log must never be applied to the new file.
            for file in set(files) - {database}:
                file.unlink()
        copy.replace(database)
        _flush(data_dir)
    return aside
