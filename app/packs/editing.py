"""Changes a pack's text, and leaves all else in it as it is. The pack need not be valid, but it must be TOML."""

import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any, Literal

import tomlrt
from pydantic import BaseModel

from app.packs.blocks import Block, blocks_of, joined
from app.packs.faults import Fault, refused
from app.packs.reading import document_of
from app.packs.schema import BoardTable, CardTable, PackFile
from app.packs.specials import SpecialTable
from app.packs.writing import Fields, plain, put, rewritten, spelling, update

Part = Literal["card", "special", "board", "scenario", "level", "chapter", "commission"]

_FIELD_ORDER: dict[Part, Sequence[str]] = {
    "card": list(CardTable.model_fields),
    "special": list(SpecialTable.model_fields),
    "board": list(BoardTable.model_fields),
    "scenario": ["id", "name", "money", "specials", "layout", "boards", "free"],
    **dict.fromkeys(("level", "chapter", "commission"), ("id", "name")),
}


def tables_in(text: str) -> dict[str, Any]:
    """A pack's data as it stands, with keys and keywords in lower case. Raises `FileError` if it is not TOML."""
    tables = document_of(text).tables
    assert isinstance(tables, dict)
    return tables


def items_in(tables: Fields, part: str) -> list[dict[str, Any]]:
    """The [[part]]s among a pack's tables. Raises `FileError` if that key holds anything else."""
    items = tables.get(part, [])
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        example = f"[[{part}]]"
        raise refused(
            Fault("“%(given)s” does not have the right form. For example: %(example)s", given=part, example=example)
        )
    return items


class PackEditor:
    """Makes any number of changes to a pack, and gives the result as `text`.

    An item is found by its index among those of its part, since a draft's ids may be missing or repeated. The comments
    that touch an item move and go with it. Those that an empty line sets apart are headings, and stay where they are.
    """

    def __init__(self, text: str) -> None:
        """Raises `FileError` if the text is not TOML."""
        self._original = text
        self._unedited = document_of(text.replace("\r\n", "\n").removesuffix("\n") + "\n").text
        self._blocks = blocks_of(self._unedited)

    @property
    def text(self) -> str:
        text = joined(self._blocks)
        if text == self._unedited:
            return self._original
        return text.replace("\n", "\r\n") if "\r\n" in self._original else text

    def add(self, part: Part, fields: Fields | BaseModel, index: int | None = None) -> int:
        """Adds an item, by default after the others, and returns its index."""
        order: list[int | Fields | BaseModel] = [*range(len(self._items(part)))]
        index = len(order) if index is None else min(index, len(order))
        order.insert(index, fields)
        self.arrange(part, order)
        return index

    def change(self, part: Part, index: int, fields: Fields | BaseModel) -> None:
        """Makes the item hold exactly these fields. Raises `IndexError` if there is no such item."""
        item = self._items(part)[index]
        item.text = rewritten(item.text, plain(fields), _FIELD_ORDER[part])

    def move(self, part: Part, index: int, to: int) -> None:
        order = list(range(len(self._items(part))))
        order.insert(to, order.pop(index))
        self.arrange(part, order)

    def remove(self, part: Part, index: int) -> None:
        order = list(range(len(self._items(part))))
        del order[index]
        self.arrange(part, order)

    def clear(self, part: Part) -> None:
        """Removes all items for a fresh start, and so their headings too."""
        for item in self._items(part):
            item.lead = "\n"
        self.arrange(part, [])

    def arrange(self, part: Part, order: Sequence[int | Fields | BaseModel]) -> None:
        """Makes the part hold these items, in this order. Each is an item's index, or the fields of a new one."""
        old = self._items(part)
        # A pack must spell all headers of a part alike.
        key = next(iter(tomllib.loads(old[0].text))) if old else part
        new = [old[each] if isinstance(each, int) else _new_item(part, each, key) for each in order]
        if new and not old:
            self._start(part, new)
        elif new != old:
            self._rearrange(old, new)
        if old and not new and PackFile.model_fields[part].is_required():
            self._blocks[0].text += f"{part} = []\n"

    def set_name(self, name: str) -> None:
        with self._whole() as document:
            put(document, "name", name)

    def set_format(self, number: int) -> None:
        with self._whole() as document:
            put(document, "format", number)

    def drop(self, key: str, inner: str | None = None) -> None:
        """Removes a top-level key with all that it holds, or only the key `inner` in it."""
        with self._whole() as document:
            table = document.table(spelling(document, key)) if inner else document
            del table[spelling(table, inner or key)]

    def set_limits(self, limits: Fields | BaseModel) -> None:
        """`limits` has the two ends of each track."""
        with self._whole() as document:
            _ensure_section(document, "limits")
            put(document, "limits", plain(limits))

    def set_tiles(self, zone: str, counts: Fields) -> None:
        """Replaces one colour's supply. `counts` has the number of tiles for each drawing of a shape."""
        with self._whole() as document:
            tiles = _ensure_section(document, "tiles")
            update(_ensure_section(tiles, zone), plain(counts))

    @contextmanager
    def _whole(self) -> Iterator[tomlrt.Document]:
        document = tomlrt.loads(joined(self._blocks))
        yield document
        before, self._blocks = self._blocks, blocks_of(tomlrt.dumps(document))
        # tomlrt may put a new table at the very end.
        if len(self._blocks) > len(before) and self._blocks[-2].key != before[-2].key:
            self._insert([self._blocks.pop(-2)])

    def _items(self, part: Part) -> list[Block]:
        """Returns a block for each item. The item's sub-tables, such as [card.effects], become part of that block."""
        items: list[Block] = []
        for block in [block for block in self._blocks if block.key == part]:
            if block.is_item:
                items.append(block)
            elif items:
                items[-1].text += block.lead + block.text
                self._blocks.remove(block)
        # A list that is written inline, as in card = [{ … }], is written out as [[card]]s.
        if not items and (inline := items_in(tables_in(joined(self._blocks)), part)):
            self._start(part, items := [_new_item(part, fields, part) for fields in inline])
        return items

    def _start(self, part: Part, items: list[Block]) -> None:
        """Gives a part its first [[part]]s, in place of any list that is written inline."""
        top = tomlrt.loads(self._blocks[0].text)
        top.pop(spelling(top, part), None)
        self._blocks[0].text = tomlrt.dumps(top)
        self._insert(items)

    def _insert(self, blocks: list[Block]) -> None:
        """Puts blocks of one key where the standard pack has that key."""
        keys = list(PackFile.model_fields)
        up_to_it = keys[: keys.index(blocks[0].key) + 1]
        at = max((at for at, block in enumerate(self._blocks) if block.key in up_to_it), default=0) + 1
        self._blocks[at:at] = blocks

    def _rearrange(self, old: list[Block], new: list[Block]) -> None:
        """As many items as possible stay in place, so that they stay under their headings."""
        # What comes to stand in the place of each old item.
        successors: dict[Block, list[Block]] = {item: [] for item in old}
        for change, start, _stop, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            if change == "equal":
                for item in new[first:last]:
                    successors[item].append(item)
            else:
                successors[old[max(0, start - 1) if change == "insert" else start]] += new[first:last]
        blocks: list[Block] = []
        headings = ""
        for block in self._blocks:
            lead = headings + block.lead.lstrip("\n") if headings else block.lead
            standing = successors.get(block, [block])
            headings = lead if lead.strip() and not standing else ""
            for index, each in enumerate(standing):
                blocks.append(replace(each, lead="\n" if index else lead))
        self._blocks = blocks


def _new_item(part: Part, fields: Fields | BaseModel, key: str) -> Block:
    return Block(
        rewritten(tomlrt.dumps({key: tomlrt.AoT([{}])}), plain(fields), _FIELD_ORDER[part]), key=part, is_item=True
    )


def _ensure_section(table: tomlrt.Table | tomlrt.Document, key: str) -> tomlrt.Table:
    key = spelling(table, key)
    if not isinstance(table.get(key), tomlrt.Table):
        table[key] = (
            tomlrt.Table.inline() if isinstance(table, tomlrt.Table) and table.is_inline else tomlrt.Table.section()
        )
    return table.table(key)
