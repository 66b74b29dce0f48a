"""Writes a pack's construction cards as a spreadsheet."""

from typing import Literal

from app.packs.editing import items_in, tables_in
from app.packs.faults import Translate
from app.packs.spreadsheets.columns import shown_row
from app.packs.spreadsheets.csv_files import write_csv
from app.packs.spreadsheets.xlsx_writing import write_xlsx

SheetFormat = Literal["xlsx", "csv"]


def export_cards(text: str, kind: SheetFormat, translate: Translate = str, separator: str = ",") -> bytes:
    """The pack need not be valid. Raises `FileError` if it is not TOML.

    Excel expects a CSV's `separator` to be a semicolon in the countries that write a decimal comma.
    """
    rows = [shown_row(card) for card in items_in(tables_in(text), "card")]
    return write_xlsx(rows, translate) if kind == "xlsx" else write_csv(rows, separator)
