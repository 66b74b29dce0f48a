"""`skyline pack export-cards` and `import-cards`. They import openpyxl late, so other commands start faster."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.common import Force, fail, write_file
from app.cli.packs import bytes_of, reporting_faults, warn
from app.packs.cleanup import decoded
from app.packs.editing import items_in, tables_in
from app.packs.faults import FileError, quoted
from app.packs.reading import checked, standard_text

if TYPE_CHECKING:
    from app.packs.spreadsheets.importing import CardImport

Base = Annotated[Path | None, typer.Option("--pack", help="The pack to start from.", show_default="the standard pack")]


def _base(path: Path | None) -> tuple[bytes, str]:
    """Returns a pack's bytes and its text. It need not be playable, since the sheet may be what puts it right."""
    if path is None:
        return standard_text().encode(), standard_text()
    with reporting_faults(path):
        text = decoded(data := bytes_of(path))
        items_in(tables_in(text), "card")
    return data, text


def export_cards(sheet: Path, base: Base = None, force: Force = False) -> None:
    """Write a pack's construction cards as a spreadsheet. SHEET ends in .xlsx or .csv."""
    from app.packs.spreadsheets import exporting

    if (ending := sheet.suffix.lower()) not in (".xlsx", ".csv"):
        fail(f"{sheet}: the name must end in .xlsx or .csv")
    _, text = _base(base)
    write_file(sheet, exporting.export_cards(text, "xlsx" if ending == ".xlsx" else "csv"), force)
    option = f" --pack {base}" if base else ""
    typer.echo(f"Wrote {sheet}. Edit it, then run: skyline pack import-cards {sheet} FILE{option}", err=True)


def import_cards(sheet: Path, file: Path, base: Base = None, force: Force = False) -> None:
    """Write the pack FILE, with its construction cards taken from a spreadsheet."""
    from app.packs.spreadsheets import importing

    data, text = _base(base)
    with reporting_faults(sheet):
        result = importing.import_cards(text, bytes_of(sheet))
    for note in _notes(result):
        typer.echo(f"{sheet}: {note}", err=True)
    with reporting_faults(sheet):
        if result.still_needed:
            raise FileError(*result.still_needed)
    with reporting_faults(f"{sheet}: with these cards, the pack cannot be played"):
        try:
            warnings = checked(result.text.encode()).warnings
        except FileError as error:
            # Their lines are those of a file that is not written.
            raise FileError(*(fault._replace(line=None) for fault in error.faults)) from None
    write_file(file, data if result.text == text else result.text.encode(), force)
    warn(file, warnings)
    for line in _changes(result):
        typer.echo(line)
    counts = f"{len(result.added)} added, {len(result.changed)} changed, {len(result.removed)} removed"
    typer.echo(f"Wrote {file}. Cards: {counts}, {result.unchanged} unchanged.")


def _notes(result: "CardImport") -> Iterator[str]:
    if result.ignored_columns:
        yield f"ignored columns: {', '.join(result.ignored_columns)}"
    if result.missing_columns:
        yield f"missing columns, which count as empty: {', '.join(result.missing_columns)}"


def _changes(result: "CardImport") -> Iterator[str]:
    for verb, cards in (("Added", result.added), ("Changed", result.changed), ("Removed", result.removed)):
        for card in cards:
            yield quoted(f"{verb} {card.id} ({card.name})")
            for header, before, after in card.differences:
                yield quoted(f"  {header}: {before or 'empty'} -> {after or 'empty'}")
    if result.is_reordered:
        yield "The cards are now in the sheet's order."
