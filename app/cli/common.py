"""What the commands have in common."""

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
    """A flag that is given wins over the environment."""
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
    try:
        yield
    except FileExistsError:
        fail(f"{path} exists already. Choose another name, or add --force to replace it.")
    except OSError as error:
        fail(f"{path}: {error.strerror}")


def write_file(path: Path, content: bytes, force: bool) -> None:
    with using(path), path.open("wb" if force else "xb") as file:
        file.write(content)
