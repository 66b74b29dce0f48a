"""Opening the data directory: one server at a time, with the schema brought up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

FILE_NAME = "skyline.sqlite3"

_PACKAGE = Path(__file__).parents[1]
# Inside the package when installed from a wheel, and beside it in a checkout.
MIGRATIONS = _PACKAGE / "migrations" if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parent / "migrations"


class CannotOpen(Exception):
    """The message tells the host what to change."""


@contextmanager
def open_database(data_dir: Path) -> Iterator[Engine]:
    path = data_dir / FILE_NAME
    with ExitStack() as stack:
        try:
            data_dir.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(data_dir / "skyline.lock", timeout=0))
            engine = _engine(path)
            stack.callback(engine.dispose)
            _migrate(engine)
        except Timeout:
            raise CannotOpen(
                f"Another Skyline Table is using {data_dir}. Stop it, or choose another --data-dir."
            ) from None
        except OSError as error:
            raise CannotOpen(
                f"Cannot write to {data_dir}: {error.strerror}. Make it writable, or choose another --data-dir."
            ) from None
        except DBAPIError as error:
            raise CannotOpen(f"Cannot open the database {path}: {error.orig}.") from None
        except CommandError:
            raise CannotOpen(f"{path} was written by a newer Skyline Table. Upgrade to open it.") from None
        yield engine


def _engine(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # Left to itself, the driver begins no transaction before a change of schema, so a migration could half apply.
        connection.isolation_level = None
        connection.execute("PRAGMA journal_mode = WAL")
        # A commit returns only when it is on the disk. macOS needs the second line for that.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
