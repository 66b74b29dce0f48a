"""Tiles and boards, as they are drawn in a pack."""

import re
from typing import NamedTuple

from app.rules.boards import Face, street_between
from app.rules.shapes import Cell, Shape, is_connected, neighbours, shape_of

WATER = "~"
STREET = "#"
OPEN = "."


def _marks(drawing: str) -> list[str]:
    """The rows, without their spaces. A slash ends a row as a line break does."""
    rows = ("".join(row.split()) for row in re.split(r"[/\n]", drawing))
    return [row for row in rows if row]


def read_shape(drawing: str) -> Shape:
    """`#` is a cell of the tile and `.` is none: `##/#.` is a corner of three."""
    rows = _marks(drawing)
    if strange := set("".join(rows)) - {"#", "."}:
        raise ValueError(f"a shape is drawn with # and . only, not {min(strange)}")
    cells = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    if not cells or not is_connected(cells):
        raise ValueError("a shape is one piece of one or more cells, joined by edges")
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
    if size < 1 or any(len(row) != len(rows) for row in rows):
        raise ValueError("a board and its frame are square: every row has as many marks as there are rows")
    marks = {(x - 1, y - 1): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    for (x, y), mark in marks.items():
        inside = (0 <= x < size) + (0 <= y < size)
        if inside == 2 and not (mark == WATER or mark.isalpha()):
            raise ValueError(f"row {y + 2} has {mark} inside the frame, where a letter or {WATER} belongs")
        if inside == 1 and mark not in (STREET, OPEN):
            raise ValueError(f"row {y + 2} has {mark} in the frame, where {STREET} or {OPEN} belongs")
    cells = [(x, y) for x in range(size) for y in range(size)]
    face = frozenset(
        street_between(cell, other)
        for cell in cells
        for other in neighbours(cell)
        if marks[cell] != WATER and marks[other] not in (marks[cell], WATER, OPEN)
    )
    return Terrain(size, frozenset(cell for cell in cells if marks[cell] == WATER), face)
