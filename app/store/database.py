"""Opening the data directory: one server at a time, with the schema brought up to date."""

import logging
import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine, StaticPool, create_engine, event

from app.store.backups import back_up, backups_in
from app.store.files import FILE_NAME, MIGRATIONS, NEWEST_REVISION, CannotOpen, connect, explaining, revision_of, visit
from app.store.partial_files import clear_partials
from app.store.schema import METADATA

logger = logging.getLogger(__name__)

KEY_BYTES = 32


@contextmanager
def alone_in(data_dir: Path) -> Iterator[None]:
    """Locks the data directory, so that only one server or restore uses it at a time."""
    lock = FileLock(data_dir / "skyline.lock", timeout=0)
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise CannotOpen(f"Another Skyline Table is using {data_dir}. Stop it, or choose another --data-dir.") from None
    except OSError as error:
        raise CannotOpen(
            f"Cannot write to {data_dir}: {error.strerror}. Make it writable (in Docker, mount it without :ro), "
            "or choose another --data-dir."
        ) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def open_database(data_dir: Path) -> Iterator[Engine]:
    path = data_dir / FILE_NAME
    with alone_in(data_dir), _connected(lambda: connect(path, "rwc")) as engine:
        with explaining(path):
            backups = backups_in(data_dir)
            clear_partials(data_dir)
            clear_partials(backups)
            if (revision := revision_of(path)) is None:
                _create(engine)
            elif revision != NEWEST_REVISION:
                kept = backups / f"before-upgrade-from-{revision}.sqlite3"
                back_up(path, kept)
                logger.info("The database is upgraded. A copy from before is in %s", kept)
                _migrate(engine)
            # This write changes nothing. It reports a read-only database now, instead of at somebody's first move.
            with engine.begin() as connection:
                connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
        yield engine


@contextmanager
def visit_database(data_dir: Path) -> Iterator[Engine]:
    """Opens the database for a command, without the lock. A server may be running, and will notice any change."""
    path = existing_database(data_dir)
    with explaining(path), _connected(lambda: visit(path, "rw")) as engine:
        if revision_of(path) != NEWEST_REVISION:
            raise CannotOpen(f"{path} is from an older Skyline Table. Run `skyline serve` once to upgrade it.")
        yield engine


def key_of(data_dir: Path) -> bytes:
    """Returns the server's secret key, which signs the cookie of a browser that has given the password.

    Backups leave it out. If it is lost, browsers only have to give the password again.
    """
    with explaining(path := data_dir / "skyline.key"):
        path.touch(0o600)
        if len(key := path.read_bytes()) != KEY_BYTES:
            path.write_bytes(key := secrets.token_bytes(KEY_BYTES))
    return key


def existing_database(data_dir: Path) -> Path:
    with explaining(data_dir):
        if not (path := data_dir / FILE_NAME).is_file():
            raise CannotOpen(f"There is no database in {data_dir}. Name the server's directory with --data-dir.")
    return path


@contextmanager
def _connected(opening: Callable[[], sqlite3.Connection]) -> Iterator[Engine]:
    """An engine with a single connection, which only one thread may use at a time."""
    engine = create_engine("sqlite://", creator=opening, hide_parameters=True, poolclass=StaticPool)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        # These make a commit return only once it is on disk. macOS needs `fullfsync` for that.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN")

    try:
        yield engine
    finally:
        engine.dispose()


def _create(engine: Engine) -> None:
    """Creates the newest schema directly, with the same result as running every migration."""
    with engine.begin() as connection:
        METADATA.create_all(connection)
        connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)")
        connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (NEWEST_REVISION,))


def _migrate(engine: Engine) -> None:
    # Alembic takes time and memory to import, so it is imported only when there is something to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
