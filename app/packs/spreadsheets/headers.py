"""Finds the row of headers in a sheet, and what each of its columns holds."""

import unicodedata
from difflib import get_close_matches
from typing import NamedTuple

from app.packs.faults import MOST_FAULTS, Fault, FileError, Placed, refused
from app.packs.spreadsheets.columns import COLUMNS, REQUIRED, Column
from app.packs.spreadsheets.grid import Cell, SheetCells, in_cell, in_row

# The headers must be among this many rows at the top, not counting empty ones.
TOP_ROWS = 30
# Only this much of a cell is compared with the known headers.
_LONGEST_HEADER = 40

# How alike two headers must be for one to count as a misspelling. Less is needed if the sheet lacks the right one.
_ALIKE, _ALIKE_A_MISSING_ONE = 0.85, 0.75


def _words(cell: Cell) -> list[str]:
    text = unicodedata.normalize("NFKC", cell[:_LONGEST_HEADER]).casefold() if isinstance(cell, str) else ""
    return "".join(char if char.isalnum() else " " for char in text).split()


def _letters(cell: Cell) -> str:
    return "".join(_words(cell))


_KNOWN = {_letters(column.header): column for column in COLUMNS}


class HeaderRow(NamedTuple):
    number: int
    known: frozenset[str]


def header_row(grid: SheetCells) -> HeaderRow:
    """The first of the rows that have the most known headers."""
    rows = (
        HeaderRow(number, frozenset(_KNOWN.keys() & map(_letters, grid.rows[number].values())))
        for number in sorted(grid.rows)[:TOP_ROWS]
    )
    return max(rows, key=lambda row: len(row.known), default=HeaderRow(0, frozenset()))


def sheet_of_cards(grids: list[SheetCells]) -> SheetCells:
    """Picks a workbook's sheet by its headers. Raises `FileError` if there is none, or more than one."""
    known = [(grid, header_row(grid).known) for grid in grids]
    complete = [grid for grid, headers in known if headers.issuperset(REQUIRED)]
    # A sheet with a misspelt header counts too, so that its cards are not passed over.
    likely = [grid for grid, headers in known if len(headers.intersection(REQUIRED)) >= len(REQUIRED) - 1]
    candidates = [grid for grid in likely if not grid.is_hidden] or complete
    if len(candidates) > 1:
        raise refused(
            Fault(
                "more than one sheet has cards: %(sheets)s. Put all cards on one, and delete or hide the others",
                sheets=", ".join(grid.title for grid in candidates),
            )
        )
    if candidates:
        return candidates[0]
    if not any(len(headers) > 1 for _, headers in known):
        raise refused(Fault("it has no row of headers. That row names at least %(known)s", known=", ".join(REQUIRED)))
    return max(known, key=lambda each: len(each[1]))[0]


def columns_of(grid: SheetCells, row: int) -> tuple[dict[int, Column], list[Placed]]:
    """Returns the known columns by their position, and the faults of the headers.

    Raises `FileError` if a column that every card needs is missing.
    """
    cells = dict(sorted(grid.rows[row].items()))
    present = set(map(_letters, cells.values()))
    missing = {letters: column for letters, column in _KNOWN.items() if letters not in present}
    columns: dict[int, Column] = {}
    faults = []
    for position, cell in cells.items():
        if isinstance(cell, Fault):
            faults.append(in_cell(row, position, "", cell))
            continue
        if column := _KNOWN.get(_letters(cell)):
            if column in columns.values():
                faults.append(in_cell(row, position, cell, Fault("an earlier column has this header too. Keep one")))
        elif column := _meant(cell, missing):
            fault = Fault(
                "this header is nearly “%(nearest)s”. Correct it, or call the column something else, such as “notes”",
                nearest=column.header,
            )
            faults.append(in_cell(row, position, cell, fault))
        # A misspelt column is read as the one that was meant, so that its faults are reported along with this one.
        if column and column not in columns.values() and (_letters(cell) in _KNOWN or column in missing.values()):
            columns[position] = column
    if lacking := [name for name in REQUIRED if name not in [column.header for column in columns.values()]]:
        faults += [in_row(row, Fault("it has no column “%(header)s”", header=name)) for name in lacking]
        raise FileError(*faults[:MOST_FAULTS])
    return columns, faults


def _meant(header: str, missing: dict[str, Column]) -> Column | None:
    """The column that an unknown header was probably meant to be, as with "polution" or "cost (money)"."""
    letters, words = _letters(header), set(_words(header))
    nearest = (
        get_close_matches(letters, missing, 1, _ALIKE_A_MISSING_ONE)
        or get_close_matches(letters, _KNOWN, 1, _ALIKE)
        or [each for each, column in missing.items() if words.issuperset(_words(column.header))]
    )
    return _KNOWN[nearest[0]] if nearest else None
