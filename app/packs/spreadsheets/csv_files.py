"""Reads and writes CSV."""

import csv
import io
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from app.packs.faults import Fault, FileError, refused
from app.packs.spreadsheets.cells import guarded
from app.packs.spreadsheets.columns import COLUMNS, Shown
from app.packs.spreadsheets.grid import MOST_COLUMNS, MOST_ROWS, SheetCells, error_value, in_row, too_many_rows
from app.packs.spreadsheets.headers import TOP_ROWS, header_row

_SEPARATORS = ",;\t|"
# How Excel and LibreOffice write an error, in any language: #N/A, #NV, #NAME?, #DIV/0!, Err:502.
_ERROR = re.compile(r"#(?:N/A|NV|[A-Z/0]{3,}[!?])|(?:Err|Fehler):\d{3}")


def write_csv(rows: Iterable[dict[str, Shown]], separator: str) -> bytes:
    """The byte-order mark tells Excel that the file is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(column.header for column in COLUMNS)
    writer.writerows([_written(header, value) for header, value in row.items()] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _written(header: str, value: Shown) -> Shown:
    is_drawing = header == "shape" and not str(value).strip("#./")
    return value if isinstance(value, int) or is_drawing else guarded(value)


def read_csv(data: bytes) -> SheetCells:
    """The separator is the one that brings out the most headers. Raises `FileError`."""
    text = _decoded(data)
    separator = max(_SEPARATORS, key=lambda each: len(header_row(_top_of(text, each)).known))
    grid, number = SheetCells(), 0
    try:
        for number, row in enumerate(_reader(text, separator, strict=True), start=1):
            if number > MOST_ROWS:
                raise too_many_rows()
            for column, cell in enumerate(row, start=1):
                if cell:
                    grid.put(number, column, error_value(cell) if _ERROR.fullmatch(cell) else cell)
    except csv.Error:
        fault = Fault('a cell that begins with " does not end with it, or is far too long')
        raise FileError(in_row(number + 1, fault)) from None
    return grid


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    if "\0" in data.decode(encoding, errors="replace"):
        raise refused(Fault("it is not a spreadsheet. Save the cards as XLSX or as CSV UTF-8"))
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise refused(Fault("line %(line)s is not Unicode text. Save it as CSV UTF-8 or XLSX", line=line)) from None


def _reader(text: str, separator: str, strict: bool) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)


def _top_of(text: str, separator: str) -> SheetCells:
    grid = SheetCells()
    with suppress(csv.Error):
        filled = (row for row in islice(_reader(text, separator, strict=False), MOST_ROWS) if any(row))
        for number, row in enumerate(islice(filled, TOP_ROWS)):
            grid.rows[number] = dict(enumerate(row[:MOST_COLUMNS]))
    return grid
