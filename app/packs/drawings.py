"""Tiles and boards, as they are drawn in a pack."""

import re
from typing import NamedTuple

from app.packs.faults import Fault
from app.rules.boards import Face, street_between
from app.rules.shapes import Cell, Shape, is_connected, neighbours, shape_of

WATER = "~"
STREET = "#"
OPEN = "."

# In cells: a board's side, and all of a tile.
LARGEST_BOARD = 12
LARGEST_TILE = 16


def _marks(drawing: str) -> list[str]:
    """The rows, without their spaces. A slash ends a row as a line break does."""
    rows = ("".join(row.split()) for row in re.split(r"[/\n]", drawing.lower()))
    return [row for row in rows if row]


def read_shape(drawing: str) -> Shape:
    """`#` is a cell of the tile and `.` is none: `##/#.` is a corner of three."""
    rows = _marks(drawing)
    if strange := set("".join(rows)) - {"#", "."}:
        raise Fault("a shape is drawn with # and . only, not %(mark)s", mark=min(strange))
    cells = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    if len(cells) > LARGEST_TILE:
        raise Fault("a tile has at most %(limit)s cells", limit=LARGEST_TILE)
    if not cells or not is_connected(cells):
        raise Fault("a shape is one piece of one or more cells, joined by edges")
    return shape_of(cells)


class Terrain(NamedTuple):
    size: int
    water: frozenset[Cell]
    face: Face


def read_terrain(drawing: str) -> Terrain:
    """A square of letters for land and `~` for water, in a frame that shows the streets along its edges.

    A street runs between different letters, and between land and a `#` of the frame.
    """
    rows = _marks(drawing)
    size = len(rows) - 2
    if not 1 <= size <= LARGEST_BOARD:
        raise Fault("a board has 1 to %(limit)s rows inside its frame", limit=LARGEST_BOARD)
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows):
            raise Fault(
                "a board and its frame are square, so row %(row)s needs %(needed)s marks, not %(found)s",
                row=number,
                needed=len(rows),
                found=len(row),
            )
    marks = {(x - 1, y - 1): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    for (x, y), mark in marks.items():
        inside = (0 <= x < size) + (0 <= y < size)
        if inside == 2 and not (mark == WATER or mark.isalpha()):
            raise Fault("row %(row)s has %(mark)s inside the frame, where a letter or ~ belongs", row=y + 2, mark=mark)
        if inside == 1 and mark not in (STREET, OPEN):
            raise Fault("row %(row)s has %(mark)s in the frame, where # or . belongs", row=y + 2, mark=mark)
    cells = [(x, y) for x in range(size) for y in range(size)]
    face = frozenset(
        street_between(cell, other)
        for cell in cells
        for other in neighbours(cell)
        if marks[cell] != WATER and marks[other] not in (marks[cell], WATER, OPEN)
    )
    return Terrain(size, frozenset(cell for cell in cells if marks[cell] == WATER), face)
