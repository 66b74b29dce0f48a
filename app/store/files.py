"""A database as a file: which version wrote it, and what to tell the host when it cannot be used."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import StrEnum, auto
from pathlib import Path

from sqlalchemy.exc import DBAPIError

FILE_NAME = "skyline.sqlite3"

_PACKAGE = Path(__file__).parents[1]
# Inside the package when installed from a wheel, and beside it in a checkout.
MIGRATIONS = _PACKAGE / "migrations" if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parent / "migrations"
# A migration's file starts with its revision.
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
    # The low byte is the kind of error, and the rest its detail.
    return _TROUBLES.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF, Trouble.OTHER)


def in_words(error: Exception) -> str:
    return f"{error.orig if isinstance(error, DBAPIError) else error}. {_ADVICE[trouble_of(error)]}"


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        raise CannotOpen(f"Cannot use {path}: {in_words(error)}") from None
    except OSError as error:
        raise CannotOpen(f"Cannot use {error.filename or path}: {error.strerror}.") from None


def files_of(database: Path) -> list[Path]:
    return [database.with_name(database.name + ending) for ending in ("", "-wal", "-shm", "-journal")]


def reading(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, isolation_level=None))


def revision_of(path: Path) -> str | None:
    """None for a database that is yet to be made. Raises for one that this version must leave alone."""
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
