"""Writes cards as an XLSX file that is ready to be filled in."""

import io
from collections.abc import Iterable
from typing import cast

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.dimensions import ColumnDimension
from openpyxl.worksheet.worksheet import Worksheet
from rich.cells import cell_len

from app.packs.faults import Translate
from app.packs.fields import LARGEST_NUMBER
from app.packs.schema import MOST_CARDS
from app.packs.spreadsheets.cells import guarded
from app.packs.spreadsheets.columns import COLUMNS, Column, Shown
from app.packs.spreadsheets.explanations import advice, explanations

_TEXT_FORMAT = "@"
_WIDTHS = {"id": 22, "name": 26, "kind": 14, "service": 13, "shape": 16, "needs_services": 24, "needs_tracks": 24}
_HELP_WIDTH = 110
_LINE_HEIGHT = 16
# The headers' colour for each group of columns.
_COLOURS = {"effects": "DDEBF7", "condition": "FFF2CC", "reward": "E2EFDA"}
_PLAIN_COLOUR = "E7E6E6"
_BOLD = Font(name="Calibri", size=11, bold=True)
_FIXED_WIDTH = Font(name="Courier New", size=11)


def write_xlsx(rows: Iterable[dict[str, Shown]], _: Translate) -> bytes:
    book = Workbook()
    book.properties.creator = "Skyline Table"
    sheet = book.worksheets[0]
    sheet.title = _("Cards")
    for position, column in enumerate(COLUMNS, start=1):
        _set_up(sheet, position, column)
    for number, row in enumerate(rows, start=2):
        for position, column in enumerate(COLUMNS, start=1):
            if (value := row[column.header]) != "":
                _write(cast(Cell, sheet.cell(number, position)), column, value)
    # The headers, the id and the name stay in view.
    sheet.freeze_panes = "C2"
    sheet.auto_filter.ref = sheet.dimensions
    _explain(book.create_sheet(_("Help")), _)
    book.save(file := io.BytesIO())
    return file.getvalue()


def _set_up(sheet: Worksheet, position: int, column: Column) -> None:
    header = sheet.cell(1, position, column.header)
    header.font = _BOLD
    header.fill = PatternFill("solid", fgColor=_COLOURS.get(column.keys[0], _PLAIN_COLOUR))
    letter = get_column_letter(position)
    whole = sheet.column_dimensions[letter]
    # The filter's button takes the room of about four characters.
    whole.width = _WIDTHS.get(column.header, len(column.header) + 5)
    _style(whole, column)
    if check := _validation(column):
        check.add(f"{letter}2:{letter}{MOST_CARDS + 1}")
        sheet.add_data_validation(check)


def _style(cells: Cell | ColumnDimension, column: Column) -> None:
    """The text format keeps what is typed, such as 007, 1-3 or =5, from being converted."""
    if column.lowest is None:
        cells.number_format = _TEXT_FORMAT
    else:
        cells.alignment = Alignment(horizontal="center")
    if column.header == "shape":
        cells.font = _FIXED_WIDTH


def _validation(column: Column) -> DataValidation | None:
    """A drop-down list does not refuse other input, because "II" and "health and parks" are right too."""
    if column.choices:
        return DataValidation("list", f'"{",".join(map(str, column.choices))}"', allow_blank=True)
    if column.lowest is None:
        return None
    return DataValidation("whole", str(column.lowest), str(LARGEST_NUMBER), allow_blank=True, showErrorMessage=True)


def _write(cell: Cell, column: Column, value: Shown) -> None:
    _style(cell, column)
    if isinstance(value, int):
        cell.value = value
        return
    # A cell's type keeps it text, so only an apostrophe of the text's own needs another before it.
    cell.value = ILLEGAL_CHARACTERS_RE.sub("?", guarded(value) if value.startswith("'") else value)
    cell.data_type = "s"
    cell.quotePrefix = value.startswith(("=", "+", "-", "@", "'"))


def _explain(sheet: Worksheet, _: Translate) -> None:
    meanings = explanations(_)
    sheet.append([_("Column"), _("What it holds")])
    for column in COLUMNS:
        sheet.append([column.header, meanings[column.header]])
    sheet.append([])
    for sentence in advice(_):
        sheet.append([None, sentence])
    sheet.column_dimensions["A"].width, sheet.column_dimensions["B"].width = 22, _HELP_WIDTH
    for number, (header, meaning) in enumerate(sheet.iter_rows(), start=1):
        # LibreOffice does not make a row taller for its wrapped text. A Chinese character is two columns wide.
        sheet.row_dimensions[number].height = _LINE_HEIGHT * (1 + cell_len(str(meaning.value)) // _HELP_WIDTH)
        header.font = _BOLD
        header.alignment = meaning.alignment = Alignment(wrap_text=True, vertical="top")
    sheet["B1"].font = _BOLD
