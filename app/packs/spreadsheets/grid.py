"""The cells of a sheet, whatever its file format, and the limits on their number and size."""

from dataclasses import dataclass, field
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from app.packs.faults import Fault, FileError, Placed, Translate, refused

MOST_ROWS = 5000
MOST_COLUMNS = 200
LONGEST_CELL = 2000

# The byte-order mark, and the marks of zero width that come along when text is pasted.
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060"

# A cell's text, or the reason why it has none. That reason matters only if a card is read from the cell.
Cell = str | Fault
# The cells that are not empty, by their column. Rows and columns are counted from 1.
Row = dict[int, Cell]


class Merged(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


class SheetFault(Fault):
    """A fault that names its row or its cell."""

    def __init__(self, where: Fault, cause: Fault) -> None:
        super().__init__(cause.sentence, **cause.figures)
        self.args = self.where, self.cause = where, cause

    def worded(self, translate: Translate = str) -> str:
        return f"{self.where.worded(translate)}: {self.cause.worded(translate)}"


def in_row(row: int, cause: Fault) -> Placed:
    return Placed((), SheetFault(Fault("row %(row)s", row=row), cause))


def in_cell(row: int, column: int | None, header: str, cause: Fault) -> Placed:
    """`column` is None if the sheet has no column with this header."""
    name = column_name(column, header) if column else header
    return Placed((), SheetFault(Fault("row %(row)s, column %(column)s", row=row, column=name), cause))


def column_name(column: int, header: str) -> str:
    return f"{get_column_letter(column)} ({header})" if header else get_column_letter(column)


def too_many_rows() -> FileError:
    return refused(
        Fault("a sheet has at most %(limit)s rows, empty ones included. Delete those below the cards", limit=MOST_ROWS)
    )


@dataclass
class SheetCells:
    # A CSV file has no title.
    title: str = ""
    is_hidden: bool = False
    rows: dict[int, Row] = field(default_factory=dict)
    merged: list[Merged] = field(default_factory=list)

    def put(self, row: int, column: int, cell: Cell) -> None:
        """Raises `FileError` if the cell is beyond a limit."""
        if isinstance(cell, str) and not (cell := cell.strip().strip(_INVISIBLE).strip()):
            return
        if row > MOST_ROWS:
            raise too_many_rows()
        if column > MOST_COLUMNS:
            raise FileError(in_row(row, Fault("a sheet has at most %(limit)s columns", limit=MOST_COLUMNS)))
        if isinstance(cell, str) and len(cell) > LONGEST_CELL:
            raise FileError(
                in_cell(row, column, "", Fault("a cell holds at most %(limit)s characters", limit=LONGEST_CELL))
            )
        self.rows.setdefault(row, {})[column] = cell


def error_value(shown: str) -> Fault:
    return Fault("it shows the error %(error)s. Correct its formula, or type the value", error=shown)
