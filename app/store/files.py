"""The database's file: connecting to it, finding which version wrote it, and explaining why it cannot be used."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import StrEnum, auto
from pathlib import Path, PurePath
from typing import Literal
from urllib.parse import quote

from sqlalchemy.exc import DBAPIError

from app.store.partial_files import is_partial

FILE_NAME = "skyline.sqlite3"
# How long a connection waits for another program's write.
BUSY_SECONDS = 2

_PACKAGE = Path(__file__).parents[1]
# The migrations are inside the package when it is installed from a wheel, and beside it in a checkout.
MIGRATIONS = _PACKAGE / "migrations" if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parent / "migrations"
# The name of a migration's file starts with its revision.
_REVISIONS = sorted(file.name[:4] for file in (MIGRATIONS / "versions").glob("*.py"))
NEWEST_REVISION = _REVISIONS[-1]


class CannotOpen(Exception):
    """The message tells the host what to change."""


class Trouble(StrEnum):
    FULL = auto()
    LOCKED = auto()
    DAMAGED = auto()
    UNWRITABLE = auto()
    OTHER = auto()


_TROUBLES = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    # The index of the write-ahead log could not be given its size.
    sqlite3.SQLITE_IOERR_SHMSIZE: Trouble.FULL,
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_LOCKED: Trouble.LOCKED,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
    sqlite3.SQLITE_READONLY: Trouble.UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: Trouble.UNWRITABLE,
}
_ADVICE = {
    Trouble.FULL: "The disk is full. Free some space.",
    Trouble.LOCKED: "Another program has locked the database. Close it.",
    Trouble.DAMAGED: "The file is damaged. `skyline restore` brings back a sound one from the folder backups.",
    Trouble.UNWRITABLE: "This user must be allowed to read and write the file and its folder.",
    Trouble.OTHER: "Check that the disk has space and works.",
}


def trouble_of(error: Exception) -> Trouble:
    cause = error.orig if isinstance(error, DBAPIError) else error
    code = getattr(cause, "sqlite_errorcode", 0)
    # The low byte is the kind of error, and the rest its detail.
    return _TROUBLES.get(code) or _TROUBLES.get(code & 0xFF, Trouble.OTHER)


def in_words(error: Exception) -> str:
    return f"{error.orig if isinstance(error, DBAPIError) else error}. {_ADVICE[trouble_of(error)]}"


@contextmanager
def explaining(path: Path | str) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        raise CannotOpen(f"Cannot use {path}: {in_words(error)}") from None
    except OSError as error:
        named = error.filename if error.filename and not is_partial(error.filename) else path
        raise CannotOpen(f"Cannot use {named}: {error.strerror}.") from None


def files_of(database: Path) -> list[Path]:
    return [database.with_name(database.name + ending) for ending in ("", "-wal", "-shm", "-journal")]


def uri_of(path: PurePath) -> str:
    """Escapes the whole path. `as_uri` would turn a Windows share's server into a host, which SQLite refuses."""
    return f"file:{quote(os.fsencode(path), safe='')}"


def connect(path: Path, mode: Literal["ro", "rw", "rwc"]) -> sqlite3.Connection:
    # `isolation_level=None` leaves transactions to the caller. By default the driver begins none before a change of
    # schema, so a migration could be half applied.
    uri = f"{uri_of(path.absolute())}?mode={mode}"
    return sqlite3.connect(uri, timeout=BUSY_SECONDS, uri=True, isolation_level=None, check_same_thread=False)


def visit(path: Path, mode: Literal["ro", "rw"]) -> sqlite3.Connection:
    """Opens a connection for a short job, even on a full disk.

    The first connection to a database creates a file for the index of its write-ahead log. If that fails for lack of
    space, no server can be running, so this connection locks the database for itself. SQLite then keeps the index in
    memory.
    """
    database = connect(path, mode)
    try:
        database.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        database.close()
        if trouble_of(error) is not Trouble.FULL:
            raise
        database = connect(path, "rw")
        database.execute("PRAGMA locking_mode = EXCLUSIVE")
    return database


def reading(path: Path) -> closing[sqlite3.Connection]:
    return closing(visit(path, "ro"))


def fold_log(path: Path) -> None:
    """Moves what a killed server left in the write-ahead log into the file itself, so that the log can be deleted."""
    _, log, _, journal = files_of(path)
    if not path.exists() or not any(file.exists() and file.stat().st_size for file in (log, journal)):
        return
    try:
        with closing(connect(path, "rw")) as database:
            database.execute("PRAGMA fullfsync = ON")
            (is_busy, _, _) = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error as error:
        # No server could start on a file this damaged, with or without its log, so the log is not needed.
        if trouble_of(error) is Trouble.DAMAGED:
            return
        raise
    if is_busy:
        raise CannotOpen(f"Cannot use {path}. {_ADVICE[Trouble.LOCKED]}")


def revision_of(path: Path) -> str | None:
    """Returns the schema's revision, or None if there is no database yet.

    Raises `CannotOpen` for another program's database, or for one that a newer version wrote.
    """
    if not path.exists():
        return None
    with reading(path) as database:
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
        if not tables:
            return None
        if not {"alembic_version", "game", "log"} <= tables:
            raise CannotOpen(f"{path} is not a database of Skyline Table.")
        (revision,) = database.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if revision not in _REVISIONS:
        raise CannotOpen(f"{path} was written by a newer Skyline Table. Upgrade to open it.")
    return str(revision)
