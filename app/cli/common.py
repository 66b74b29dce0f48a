"""What the commands have in common."""

import os
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer
from pydantic import ValidationError

from app.settings import Settings

if TYPE_CHECKING:
    from app.store.games import Store

DataDir = Annotated[Path | None, typer.Option(help="Where games are kept.", show_default="yours")]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def _settings_with(**flags: object) -> Settings:
    """Reads the settings. A flag that is given overrides its environment variable."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        flag = f"--{name.replace('_', '-')} or " * (name in flags)
        fail(f"{flag}SKYLINE_{name.upper()}: {first['msg'].removeprefix('Value error, ')}")


@contextmanager
def using_store(**flags: object) -> Iterator[Settings]:
    from app.store.files import CannotOpen

    settings = _settings_with(**flags)
    try:
        yield settings
    except CannotOpen as error:
        fail(str(error))


@contextmanager
def visiting_store(data_dir: Path | None) -> Iterator[tuple["Store", Settings]]:
    """Opens the store beside a server that may be running."""
    from app.store.database import visit_database
    from app.store.games import Store

    with using_store(data_dir=data_dir) as settings, visit_database(settings.data_dir) as engine:
        yield Store(engine), settings


def print_link(settings: Settings, path: str, key: str, meaning: str) -> None:
    """Only the link goes to standard output, so that a script can take it."""
    typer.echo(f"{settings.base_url or f'http://127.0.0.1:{settings.port}'}{path}{key}")
    typer.echo(meaning, err=True)
    if not settings.base_url:
        typer.echo(f"If you open the game at another address or port, put that before {path}.", err=True)


@contextmanager
def using(path: Path) -> Iterator[None]:
    # SIGTERM, as from a service manager or `timeout`, is treated like Ctrl+C, so the command removes its partial file.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except FileExistsError:
        fail(f"{path} exists already. Choose another name, or add --force to replace it.")
    except OSError as error:
        fail(f"{path}: {error.strerror}")
    finally:
        signal.signal(signal.SIGTERM, usual)


def write_file(path: Path, content: bytes, force: bool) -> None:
    """Writes a file, or leaves it unchanged on failure. An existing file needs `force`, unless it is empty."""
    from app.store.partial_files import partial_of

    with using(path):
        if path.exists() and path.stat().st_size and not force:
            raise FileExistsError
        if path.exists() and not _can_be_replaced(path):
            path.write_bytes(content)
            return
        with partial_of(Path(os.path.realpath(path))) as partial:
            partial.write_bytes(content)
            if path.exists():
                shutil.copymode(path, partial)


def _can_be_replaced(path: Path) -> bool:
    """Whether a rename can replace the file.

    It cannot replace a pipe, /dev/stdout, a mounted file, or a file in a folder that this user may not write to.
    """
    if not path.is_file() or path.parent == Path("/dev") or os.path.ismount(path):
        return False
    return os.access(path.resolve().parent, os.W_OK)
