"""Reads the cells of an XLSX file.

`load_workbook` is passed over for the parser beneath it. It cannot tell a formula without a saved value from an empty
cell, and it makes an object for every cell of a merged range, however large.
"""

import io
import warnings
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from app.packs.faults import Fault, FileError, refused
from app.packs.spreadsheets.grid import MOST_ROWS, Cell, Merged, SheetCells, error_value, too_many_rows

UNPACKED_BYTES = 8 * 1024 * 1024
# The time that parsing takes follows from the number of XML tags. A sheet of 400 cards has about 30,000.
MOST_TAGS = 200_000
MOST_PARTS = 500
MOST_SHEETS = 20
MOST_MERGED = 2000


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Element) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        # A formula whose value is the empty text has the type "str".
        if cell["value"] is None and cell["data_type"] != "str" and element.find(FORMULA_TAG) is not None:
            cell["data_type"] = "f"
        return cell


def read_xlsx(data: bytes) -> list[SheetCells]:
    """Raises `FileError`."""
    try:
        # openpyxl warns of each feature that it does not keep, and none of them holds a card.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            return _grids(_unpacked(data))
    except FileError:
        raise
    # A damaged file makes openpyxl raise errors of nearly every type.
    except Exception as error:
        raise refused(Fault("it is damaged, or is not XLSX. Save the cards as XLSX or as CSV UTF-8")) from error


def other_format(kind: str) -> FileError:
    return refused(Fault("its format is %(kind)s. Save the cards as XLSX or as CSV UTF-8", kind=kind))


def _too_much() -> FileError:
    return refused(Fault("it holds far more than a list of cards needs. Copy the cards into a new workbook"))


def _unpacked(data: bytes) -> io.BytesIO:
    """Copies the archive without compression, so that no later read can unpack more than its parts claim."""
    copy, tags = io.BytesIO(), 0
    with ZipFile(io.BytesIO(data)) as packed, ZipFile(copy, "w") as unpacked:
        parts = packed.infolist()
        if "content.xml" in packed.namelist():
            raise other_format("ODS")
        if sum(part.file_size for part in parts) > UNPACKED_BYTES:
            raise refused(
                Fault(
                    "unpacked, it is larger than %(limit)s MB. Copy the cards into a new workbook",
                    limit=UNPACKED_BYTES // 2**20,
                )
            )
        if len(parts) > MOST_PARTS:
            raise _too_much()
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise other_format("ZIP")
            with packed.open(part) as file:
                content = file.read(part.file_size)
            if (tags := tags + content.count(b"<")) > MOST_TAGS:
                raise _too_much()
            unpacked.writestr(part.filename, content)
    return copy


def _grids(archive: io.BytesIO) -> list[SheetCells]:
    reader = ExcelReader(archive, read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    sheets = {link.target: sheet for sheet, link in reader.parser.find_sheets() if link.Type.endswith("/worksheet")}
    if len(sheets) > MOST_SHEETS:
        raise _too_much()
    grids = []
    for path, sheet in sheets.items():
        dates = reader.wb._date_formats  # type: ignore[attr-defined]
        with reader.archive.open(path) as file:
            parser = _Parser(file, reader.shared_strings, data_only=True, date_formats=dates)
            grids.append(_filled(SheetCells(sheet.name, is_hidden=sheet.state != "visible"), parser))
    return grids


def _filled(grid: SheetCells, parser: _Parser) -> SheetCells:
    """Hidden rows and columns are read like any other, so that a filter that was left on removes no card."""
    for count, (_, cells) in enumerate(parser.parse(), start=1):
        if count > MOST_ROWS:
            raise too_many_rows()
        for cell in cells:
            grid.put(cell["row"], cell["column"], _cell(cell["data_type"], cell["value"]))
    ranges = parser.merged_cells.mergeCell if parser.merged_cells else ()
    if len(ranges) > MOST_MERGED:
        raise _too_much()
    grid.merged = [Merged(*each.bounds) for each in ranges]
    return grid


def _cell(kind: str, value: object) -> Cell:
    if kind == "f":
        return Fault("its formula has no saved value. Open the file in a spreadsheet program and save it again")
    if value is None:
        return ""
    if kind == "e":
        return error_value(str(value))
    if kind == "d":
        return Fault("it has been turned into a date or a time. Format the cell as text, and type it again")
    if kind == "b":
        return str(value).upper()
    # A spreadsheet program shows 15 digits, so a sum that is 2 there may be stored as 1.9999999999999998.
    if isinstance(value, float):
        return f"{value:.15g}"
    # Excel writes a carriage return as _x000D_.
    return str(value).replace("_x000D_", "")
