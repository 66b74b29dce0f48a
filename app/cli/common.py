"""What the commands have in common."""

import os
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from pydantic import ValidationError

from app.settings import Settings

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
def using(path: Path) -> Iterator[None]:
    # SIGTERM, as from a service manager or `timeout`, is treated like Ctrl+C, so the command removes its draft.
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
    from app.store.drafts import draft_of

    with using(path):
        if path.exists() and path.stat().st_size and not force:
            raise FileExistsError
        if path.exists() and not _can_be_replaced(path):
            path.write_bytes(content)
            return
        with draft_of(Path(os.path.realpath(path))) as draft:
            draft.write_bytes(content)
            if path.exists():
                shutil.copymode(path, draft)


def _can_be_replaced(path: Path) -> bool:
    """Whether a rename can replace the file.

    It cannot replace a pipe, /dev/stdout, a mounted file, or a file in a folder that this user may not write to.
    """
    if not path.is_file() or path.parent == Path("/dev") or os.path.ismount(path):
        return False
    return os.access(path.resolve().parent, os.W_OK)
