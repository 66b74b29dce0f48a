"""`skyline pack`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from app.cli.common import Force, fail, using, write_file
from app.packs.cleanup import FILE_BYTES
from app.packs.faults import FileError, Placed
from app.packs.reading import checked, read_pack, standard_text
from app.rules.pack import Pack

pack = typer.Typer(no_args_is_help=True, help="Make and check a pack of your own cards and boards.")


def bytes_of(path: Path) -> bytes:
    """Reads no more of a file than it takes to tell that it is too large."""
    with using(path), path.open("rb") as file:
        return file.read(FILE_BYTES + 1)


@contextmanager
def reporting_faults(source: Path | str) -> Iterator[None]:
    try:
        yield
    except FileError as error:
        fail("\n".join(f"{source}: {fault.worded()}" for fault in error.faults))


def checked_file(path: Path) -> Pack:
    """Reads and checks a pack. It prints any warnings to stderr, and ends the command if there are faults."""
    with reporting_faults(path):
        found = checked(bytes_of(path))
    warn(path, found.warnings)
    return read_pack(found.text)


def warn(path: Path, warnings: Iterable[Placed]) -> None:
    for warning in warnings:
        typer.echo(f"{path}: warning: {warning.worded()}", err=True)


@pack.command()
def export(file: Path, force: Force = False) -> None:
    """Write the standard pack, with its comments, as one TOML file."""
    content = standard_text().encode()
    # A file that already holds the standard pack may be overwritten without --force, because nothing is lost.
    with using(file):
        is_unchanged = file.is_file() and file.stat().st_size == len(content) and file.read_bytes() == content
    write_file(file, content, force or is_unchanged or (file.exists() and not file.is_file()))
    typer.echo(f"Wrote {file}. Edit it, then run: skyline pack check {file}", err=True)


@pack.command()
def check(file: Path) -> None:
    """Check that a pack can be played."""
    found = checked_file(file)
    typer.echo(
        f"{file}: “{found.name}” can be played. Cards: {len(found.cards)}, special cards: {len(found.specials)}, "
        f"boards: {len(found.boards)}, scenarios: {', '.join(found.scenarios)}."
    )
