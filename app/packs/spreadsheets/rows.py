"""Reads the rows of a sheet as cards."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import ValidationError

from app.packs.document import fault_of
from app.packs.examples import EXAMPLES
from app.packs.faults import Fault, Keys, Placed, quoted
from app.packs.schema import CardTable
from app.packs.spreadsheets.cells import is_dash, read_text
from app.packs.spreadsheets.columns import COLUMNS, REQUIRED, Column, Shown
from app.packs.spreadsheets.grid import Row, SheetCells, column_name, in_cell, in_row
from app.packs.spreadsheets.headers import columns_of, header_row
from app.packs.writing import plain
from app.rules.cards import ZONES


class CardRow(NamedTuple):
    number: int
    # What could be read of the card. It is valid if there are no faults.
    fields: dict[str, Any]
    faults: list[Placed]


class CardSheet:
    def __init__(self, grid: SheetCells) -> None:
        """Raises `FileError` if a column that every card needs is missing."""
        self._grid = grid
        self._top = header_row(grid).number
        self._columns, self.header_faults = columns_of(grid, self._top)
        self._positions = {column.header: position for position, column in self._columns.items()}
        headers = self._known_cells(self._top)
        # The numbers of the rows that hold cards. A long list may repeat its headers.
        self.numbers = [
            number
            for number in sorted(grid.rows)
            if number > self._top and self._known_cells(number) not in ({}, headers)
        ]

    def ignored_columns(self) -> tuple[str, ...]:
        used = {position for number, row in self._grid.rows.items() if number >= self._top for position in row}
        headers = self._grid.rows[self._top]
        return tuple(column_name(each, quoted(headers.get(each, ""))) for each in sorted(used - self._columns.keys()))

    def missing_columns(self) -> tuple[str, ...]:
        return tuple(column.header for column in COLUMNS if column.header not in self._positions)

    def placed(self, number: int, header: str, fault: Fault) -> Placed:
        return in_cell(number, self._positions.get(header), header, fault)

    def shows(self, number: int, shown: dict[str, Shown]) -> bool:
        """Whether the row's cells are exactly these."""
        cells = self._known_cells(number)
        return all(
            read_text(str(cells.get(self._positions.get(header, 0), ""))) == str(value).strip()
            for header, value in shown.items()
        )

    def card(self, number: int) -> CardRow:
        cells = self._unmerged(number)
        if len(cells) == 1 and isinstance(only := next(iter(cells.values())), str):
            fault = Fault("it holds only “%(given)s”. Complete the card, or delete the row", given=only)
            return CardRow(number, {}, [in_row(number, fault)])
        fields: dict[str, Any] = {}
        faults: dict[str, Fault] = {}
        for position, cell in cells.items():
            column = self._columns[position]
            try:
                if isinstance(cell, Fault):
                    raise cell
                if column.header in REQUIRED or not is_dash(cell):
                    _put(fields, column, column.read(cell))
            except Fault as fault:
                faults[column.header] = fault
        _drop_zeros(fields)
        try:
            fields = plain(CardTable.model_validate(fields))
        except ValidationError as error:
            faults = dict(_faults_of(error, fields, is_whole=not faults)) | faults
        in_order = sorted(faults, key=lambda header: self._positions.get(header, 0))
        return CardRow(number, fields, [self.placed(number, header, faults[header]) for header in in_order])

    def _known_cells(self, number: int) -> Row:
        return {
            position: cell for position, cell in self._grid.rows.get(number, {}).items() if position in self._columns
        }

    def _unmerged(self, number: int) -> Row:
        """A cell that is merged down one column holds for each of its rows. One that spans columns is ambiguous."""
        cells = self._known_cells(number)
        for left, top, right, bottom in self._grid.merged:
            if not self._top < top <= number <= bottom or not (cell := self._grid.rows.get(top, {}).get(left)):
                continue
            if spanned := [position for position in self._columns if left <= position <= right]:
                wide = Fault("it is merged across columns, so it is unclear which is meant. Unmerge it")
                cells[spanned[0]] = cell if left == right else wide
        return cells


def _put(fields: dict[str, Any], column: Column, value: object) -> None:
    for key in column.keys[:-1]:
        fields = fields.setdefault(key, {})
    fields[column.keys[-1]] = value


def _drop_zeros(fields: dict[str, Any]) -> None:
    """A 0 is the same as an empty cell, except that it is the way to give a zone a reward of nothing."""
    has_reward = "reward" in fields and fields.get("kind") in ZONES
    for table in (fields.get("effects", {}), fields.get("reward", {}), fields.get("condition", {}).get("zones", {})):
        for key in [key for key, value in table.items() if value == 0]:
            del table[key]
    if has_reward and not fields["reward"]:
        fields["reward"] = {"money": 0}


def _faults_of(error: ValidationError, fields: dict[str, Any], is_whole: bool) -> Iterator[tuple[str, Fault]]:
    """Yields headers with their faults. Whether the fields suit each other is judged only if all could be read."""
    for each in error.errors():
        fault = Fault("it is empty, and every card needs it") if each["type"] == "missing" else fault_of(each, EXAMPLES)
        if each["loc"] or is_whole:
            yield _column_at((*each["loc"], *fault.keys), fields).header, fault


def _column_at(keys: Keys, fields: dict[str, Any]) -> Column:
    """The column that holds these keys. Where several do, it is the first that is filled in."""
    columns = [column for column in COLUMNS if column.keys[: len(keys)] == keys[: len(column.keys)]]
    return next((column for column in columns if column.value_in(fields)), columns[0])
