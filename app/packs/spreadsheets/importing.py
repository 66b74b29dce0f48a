"""Replaces a pack's construction cards with those of a spreadsheet, and says what that changes."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple, get_args

from app.packs.cleanup import FILE_BYTES
from app.packs.editing import PackEditor, items_in, tables_in
from app.packs.faults import MOST_FAULTS, Fault, FileError, Placed, refused
from app.packs.fields import UtilityName
from app.packs.schema import MOST_CARDS
from app.packs.spreadsheets.columns import Shown, shown_row
from app.packs.spreadsheets.csv_files import read_csv
from app.packs.spreadsheets.grid import SheetCells
from app.packs.spreadsheets.headers import sheet_of_cards
from app.packs.spreadsheets.rows import CardSheet
from app.packs.spreadsheets.xlsx_reading import other_format, read_xlsx
from app.packs.writing import Fields
from app.rules.cards import Service

# Both an old Excel file and a workbook with a password begin with these bytes.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


class Difference(NamedTuple):
    header: str
    before: Shown
    after: Shown


class CardChange(NamedTuple):
    id: str
    name: str
    # The card's table: as it will be or, for a removed card, as it was.
    fields: Fields
    # Only a changed card has these.
    differences: tuple[Difference, ...] = ()


class CardImport(NamedTuple):
    # The pack with the sheet's cards. If nothing changes, it is the very text that was given.
    text: str
    added: tuple[CardChange, ...]
    changed: tuple[CardChange, ...]
    removed: tuple[CardChange, ...]
    unchanged: int
    # Whether the cards that stay come in another order.
    is_reordered: bool
    # The title of the sheet that was read. A CSV file has none.
    sheet: str
    # Each is a letter and a header, such as "AE (notes)".
    ignored_columns: tuple[str, ...]
    # The headers that the sheet lacks. Their cells count as empty.
    missing_columns: tuple[str, ...]
    # The removed cards that a commission names. The pack cannot be played until those commissions are changed.
    still_needed: tuple[Placed, ...]


def import_cards(text: str, data: bytes, most_faults: int = MOST_FAULTS) -> CardImport:
    """Raises `FileError` with all the faults of the sheet. The pack need not be playable, before or after."""
    tables, editor = tables_in(text), PackEditor(text)
    old = items_in(tables, "card")
    grid = sheet_of_cards(_grids(data))
    sheet = CardSheet(grid)
    cards = _cards(sheet, old, _other_ids(tables), most_faults)
    added, changed = [], []
    for index, fields in cards:
        if index is None:
            added.append(_change(fields))
        elif differences := _differences(old[index], fields):
            changed.append(_change(fields)._replace(differences=differences))
            editor.change("card", index, fields)
    editor.arrange("card", [fields if index is None else index for index, fields in cards])
    kept = [index for index, _ in cards if index is not None]
    removed = [_change(card) for index, card in enumerate(old) if index not in kept]
    return CardImport(
        editor.text,
        tuple(added),
        tuple(changed),
        tuple(removed),
        unchanged=len(kept) - len(changed),
        is_reordered=kept != sorted(kept),
        sheet=grid.title,
        ignored_columns=sheet.ignored_columns(),
        missing_columns=sheet.missing_columns(),
        still_needed=tuple(
            _still_needed(tables, {card.id.lower() for card in removed} - {_id(new) for _, new in cards})
        ),
    )


def _grids(data: bytes) -> list[SheetCells]:
    """The format is told by the content, since files get renamed."""
    if len(data) > FILE_BYTES:
        raise refused(Fault("the file is larger than %(limit)s MB", limit=FILE_BYTES // 2**20))
    if not data.strip():
        raise refused(Fault("the file is empty"))
    if data.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise refused(Fault("it is protected with a password. Save a copy without one"))
        raise other_format("XLS")
    return read_xlsx(data) if data.startswith(b"PK\x03\x04") else [read_csv(data)]


def _id(card: Fields) -> str:
    return str(card.get("id", "")).strip().lower()


def _cards(
    sheet: CardSheet, old: list[dict[str, Any]], other_ids: set[str], most_faults: int
) -> list[tuple[int | None, Fields]]:
    """Returns each row's card, with the index of the pack's card of that id. Raises `FileError`."""
    if not sheet.numbers and old:
        raise refused(Fault("it has no cards below its headers"))
    if len(sheet.numbers) > MOST_CARDS:
        raise refused(
            Fault(
                "a pack has at most %(limit)s cards, and this sheet has %(found)s",
                limit=MOST_CARDS,
                found=len(sheet.numbers),
            )
        )
    unclaimed = {index: _id(card) for index, card in enumerate(old)}
    cards: list[tuple[int | None, Fields]] = []
    faults = list(sheet.header_faults)
    first_rows: dict[str, int] = {}
    for number in sheet.numbers:
        row = sheet.card(number)
        id = _id(row.fields)
        index = next((index for index, each in unclaimed.items() if each == id), None)
        if id in other_ids:
            fault = Fault("a special card or a Big Tile has the id %(id)s too. Give each its own", id=id)
            row.faults.insert(0, sheet.placed(number, "id", fault))
        elif id and first_rows.setdefault(id, number) != number:
            fault = Fault("row %(row)s has the id %(id)s too. Give each its own", row=first_rows[id], id=id)
            row.faults.insert(0, sheet.placed(number, "id", fault))
        # A draft's faulty card is no fault of the sheet, as long as its row is as it was exported.
        if index is not None and row.faults and sheet.shows(number, shown_row(old[index])):
            cards.append((index, old[index]))
        else:
            cards.append((index, row.fields))
            faults += row.faults
        if index is not None:
            del unclaimed[index]
    if faults:
        raise FileError(*faults[:most_faults])
    return cards


def _change(fields: Fields) -> CardChange:
    shown = shown_row(fields)
    return CardChange(str(shown["id"]), str(shown["name"]), fields)


def _differences(old: Fields, new: Fields) -> tuple[Difference, ...]:
    before, after = shown_row(old), shown_row(new)
    return tuple(
        Difference(key, before[key], after[key]) for key in before if (before[key] or "") != (after[key] or "")
    )


def _items(tables: object, key: str) -> list[dict[str, Any]]:
    """A fault in another part of the pack does not hold up the import."""
    with suppress(FileError):
        return items_in(tables, key) if isinstance(tables, dict) else []
    return []


def _other_ids(tables: Fields) -> set[str]:
    box = tables.get("big_tiles")
    return {_id(each) for each in (*_items(tables, "special"), *_items(box, "tile"), *_items(box, "promise"))} - {""}


def _still_needed(tables: Fields, gone: set[str]) -> Iterator[Placed]:
    """Only a commission's exchange pile can name a card. There, a service or a utility means all of its cards."""
    gone = gone - {*Service, *get_args(UtilityName)}
    for commission in _items(tables, "commission"):
        for word in exchange if isinstance(exchange := commission.get("exchange"), list) else ():
            if str(word).strip().lower() in gone:
                fault = Fault(
                    "the sheet has no card %(id)s, which the commission “%(name)s” starts with. "
                    "Keep a row with that id, or change the commission",
                    id=word,
                    name=commission.get("name", ""),
                )
                yield Placed((), fault)
