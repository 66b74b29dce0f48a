"""Backing up and restoring the database. A copy gets its final name only once it is complete, checked and on disk."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, date, datetime
from math import ceil
from pathlib import Path

from app.store.files import FILE_NAME, CannotOpen, connect, explaining, files_of, fold_log, reading, revision_of
from app.store.partial_files import partial_folder, partial_of

BACKUPS_FOLDER = "backups"
DAILY_NAMES = "daily-*.sqlite3"
DAILY_BACKUPS = 7
# A backup leaves at least this much of the disk for the games that are being played.
SPARE_BYTES = 16 * 2**20
_SQLITE_HEADER = b"SQLite format 3\0"
_BYTES_IN_USE = (
    "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)


def backups_in(data_dir: Path) -> Path:
    (folder := data_dir / BACKUPS_FOLDER).mkdir(mode=0o700, exist_ok=True)
    return folder


def _require_space(folder: Path, size: int, what: str) -> None:
    if (lacking := size - shutil.disk_usage(folder).free) > 0:
        raise CannotOpen(f"The disk of {folder} is too full for {what}. Free {ceil(lacking / 2**20)} MB.")


def _copy(source: Path, partial: Path, folder: Path) -> None:
    """Writes a consistent copy, even while a server writes to the source. Only the copy's owner can read it."""
    with explaining(source), reading(source) as database:
        (size,) = database.execute(_BYTES_IN_USE).fetchone()
        _require_space(folder, size + SPARE_BYTES, "a copy of the database")
        partial.touch(0o600)
        # SQLite does not say whether the source's disk or the copy's has failed, so the message names both.
        with explaining(f"{source} for a copy in {folder}"):
            database.execute("VACUUM INTO ?", [str(partial.absolute())])
    with reading(partial) as copy:
        if (verdict := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise CannotOpen(f"{source} is damaged: {verdict}")
    _forget_operator_keys(partial)


def _forget_operator_keys(copy: Path) -> None:
    """Backing up and restoring both do this, so neither can bring back a link or a session that was ended."""
    with closing(connect(copy, "rw")) as database:
        if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'operator_key'").fetchone():
            # The copy is still partial, so it needs no journal.
            database.execute("PRAGMA journal_mode = OFF")
            database.execute("DELETE FROM operator_key")


def back_up(database: Path, target: Path) -> None:
    with explaining(target), partial_of(target) as partial:
        _copy(database, partial, target.parent)


def back_up_daily(data_dir: Path, today: date) -> Path | None:
    """Makes today's backup and returns it, or returns None if there is one. Older ones are deleted only afterwards."""
    with explaining(data_dir):
        folder = backups_in(data_dir)
        if (target := folder / f"daily-{today}.sqlite3").exists():
            return None
        back_up(data_dir / FILE_NAME, target)
        for old in sorted(set(folder.glob(DAILY_NAMES)) - {target}, reverse=True)[DAILY_BACKUPS - 1 :]:
            old.unlink()
    return target


@contextmanager
def place_for_download(data_dir: Path) -> Iterator[Path]:
    """Yields the path for a backup that is not kept. If the server is killed, it is deleted at the next start."""
    with explaining(data_dir), partial_folder(backups_in(data_dir)) as folder:
        yield folder / FILE_NAME


def copy_for_download(data_dir: Path, place: Path) -> None:
    with explaining(data_dir):
        _copy(data_dir / FILE_NAME, place, backups_in(data_dir))


def is_backup(path: Path) -> bool:
    try:
        with explaining(path):
            return revision_of(path) is not None
    except CannotOpen:
        return False


def _database_at(path: Path) -> Path:
    """Checks that the path is a backup, and returns its file. It may also be a folder that an earlier restore kept."""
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
    """Replaces the database with a backup. The caller must hold the directory's lock.

    Returns the folder in which the old database is kept, even a damaged one, or None if there was no database.
    """
    with explaining(backup):
        backup = _database_at(backup)
    database = data_dir / FILE_NAME
    # The database is replaced in one step, when the copy is renamed. Until then the old one has all its games.
    with explaining(database), partial_of(database) as partial:
        _copy(backup, partial, data_dir)
        return _set_aside(database)


def _set_aside(database: Path) -> Path | None:
    """Copies the database into the backups folder, and then reduces it to one file, so that a rename can replace it.

    It is copied, not moved, so that a crash cannot leave the directory without a database.
    """
    if not (files := [file for file in files_of(database) if file.exists()]):
        return None
    folder = backups_in(database.parent)
    aside = folder / f"before-restore-{datetime.now(UTC):%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}"
    with explaining(folder), partial_of(aside) as partial:
        _require_space(folder, sum(file.stat().st_size for file in files), "keeping the database that is replaced")
        partial.mkdir(mode=0o700)
        for file in files:
            shutil.copyfile(file, partial / file.name)
        with explaining(database):
            fold_log(database)
    # The old write-ahead log must never be applied to the new file.
    for file in files_of(database)[1:]:
        file.unlink(missing_ok=True)
    return aside
