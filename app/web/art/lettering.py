"""Text in a drawing, and the room for it. SVG does not wrap, so widths are estimated, and err on the large side."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from app.rules.shapes import Cell
from app.tables.seats.shown_names import shortened
from app.web.art.outlines import CELL

WIDEST_LABEL_IN_CELLS = 4
LONGEST_NAME = 16


def text_width(text: str, size: int) -> float:
    return size * sum(
        1.1 if char in "WMmw@%" or unicodedata.east_asian_width(char) in "WF" else 0.74 if char.isupper() else 0.58
        for char in text
    )


def size_to_fit(text: str, width: int, largest: int) -> int:
    """A font size at which the text fits the width on one line."""
    return min(largest, int(width / max(1.0, text_width(text, 1))))


def label_to_fit(name: str, number: int | None, width: int, size: int) -> str:
    """The name, followed by the number. The name is cut, down to its initial, and then left out, until both fit."""
    ending = "" if number is None else str(number)
    cut = [shortened(name, length) for length in range(LONGEST_NAME, 2, -1)]
    initial = shortened(name, 2).partition("…")[0] if "#" not in name else name[0]
    labels = [*(f"{each} {ending}".strip() for each in cut), initial + ending]
    return next((label for label in labels if text_width(label, size) <= width), ending or initial)


class Room(NamedTuple):
    """The middle and the width of some cells in a row, in the map's units."""

    x: int
    y: int
    width: int


def room_in(cells: Iterable[Cell]) -> Room:
    """The widest room for a label on these cells, as near to their centre as it can be."""
    own = frozenset(cells)
    centre_x, centre_y = (CELL * (sum(axis) / len(own) + 0.5) for axis in zip(*own, strict=True))
    rooms = [
        Room(x * CELL + length * CELL // 2, y * CELL + CELL // 2, length * CELL)
        for x, y in own
        for length in range(1, WIDEST_LABEL_IN_CELLS + 1)
        if all((x + step, y) in own for step in range(length))
    ]
    return min(rooms, key=lambda room: (-room.width, (room.x - centre_x) ** 2 + (room.y - centre_y) ** 2, room))
