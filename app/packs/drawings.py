"""Tiles and boards, as they are drawn in a pack."""

import re
from functools import lru_cache
from statistics import multimode
from string import ascii_lowercase
from typing import NamedTuple

from app.packs.faults import Fault
from app.rules.boards import Board, Face, street_between
from app.rules.city import City
from app.rules.shapes import Cell, Shape, is_connected, neighbours, shape_of

WATER = "~"
STREET = "#"
OPEN = "."

# The most cells along a board's side, and the most cells in a tile.
LARGEST_BOARD = 12
LARGEST_TILE = 16

# A playable board can have 72 districts, so the Latin alphabet is followed by the Cyrillic and the Greek.
_LETTERS = ascii_lowercase + "".join(map(chr, [*range(0x430, 0x450), *range(0x3B1, 0x3C2)]))

# A slash ends a row as a line break does.
ROW = re.compile(r"[^\s/][^/\n]*")


def marks_of(drawing: str) -> list[str]:
    """Returns the drawing's rows, without their spaces."""
    return ["".join(row.split()) for row in ROW.findall(drawing.lower())]


def read_shape(drawing: str) -> Shape:
    """Reads a shape in which `#` is a cell and `.` is a gap. For example, `##/#.` is a corner of three cells."""
    rows = marks_of(drawing)
    if strange := set("".join(rows)) - {"#", "."}:
        raise Fault("a shape is drawn with # and . only, not %(mark)s", mark=min(strange))
    cells = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    if len(cells) > LARGEST_TILE:
        raise Fault(
            "a tile has at most %(limit)s cells, and this one has %(found)s", limit=LARGEST_TILE, found=len(cells)
        )
    if not cells or not is_connected(cells):
        raise Fault(
            "a shape is one piece of one or more cells, joined by edges, and “%(found)s” is not", found="/".join(rows)
        )
    return shape_of(cells)


class Terrain(NamedTuple):
    size: int
    water: frozenset[Cell]
    face: Face


def _must_be_square(rows: list[str]) -> None:
    if not 1 <= len(rows) - 2 <= LARGEST_BOARD:
        raise Fault(
            "a board has 1 to %(limit)s rows inside its frame, and this one has %(found)s",
            limit=LARGEST_BOARD,
            found=max(0, len(rows) - 2),
        )
    # The most common row length is taken as the intended one, so that a missing row is not blamed on the others.
    width = min(multimode(map(len, rows)), key=lambda marks: abs(marks - len(rows)))
    for index, row in enumerate(rows):
        if len(row) != width:
            raise Fault(
                "a board and its frame are square, so row %(row)s needs %(needed)s marks, not %(found)s",
                row=index + 1,
                needed=width,
                found=len(row),
            ).at(index)
    if len(rows) != width:
        raise Fault(
            "a board and its frame are square, so this one needs %(needed)s rows, not %(found)s",
            needed=width,
            found=len(rows),
        )


@lru_cache(maxsize=256)
def read_terrain(drawing: str) -> Terrain:
    """A square of letters for land and `~` for water, in a frame that shows the streets along its edges.

    A street runs between different letters, and between land and a `#` of the frame.
    """
    rows = marks_of(drawing)
    _must_be_square(rows)
    size = len(rows) - 2
    marks = {(x - 1, y - 1): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    for (x, y), mark in marks.items():
        inside = (0 <= x < size) + (0 <= y < size)
        if inside == 2 and not (mark == WATER or mark.isalpha()):
            raise Fault(
                "row %(row)s has %(mark)s inside the frame, where a letter or ~ belongs", row=y + 2, mark=mark
            ).at(y + 1)
        if inside == 1 and mark not in (STREET, OPEN):
            raise Fault("row %(row)s has %(mark)s in the frame, where # or . belongs", row=y + 2, mark=mark).at(y + 1)
    cells = [(x, y) for x in range(size) for y in range(size)]
    face = frozenset(
        street_between(cell, other)
        for cell in cells
        for other in neighbours(cell)
        if marks[cell] != WATER and marks[other] not in (marks[cell], WATER, OPEN)
    )
    return Terrain(size, frozenset(cell for cell in cells if marks[cell] == WATER), face)


def read_tiles(drawing: str, terrain: Terrain) -> list[tuple[str, tuple[Cell, ...]]]:
    """The tiles of a city that is drawn on a board without its frame, each with its letter, in reading order.

    Cells of one letter that are joined by edges, with no street between, are one tile. `.` and `~` hold no tile.
    """
    rows = marks_of(drawing)
    for index, row in enumerate(rows):
        if len(row) != terrain.size:
            raise Fault(
                "a city is as wide as its board, so row %(row)s needs %(needed)s marks, not %(found)s",
                row=index + 1,
                needed=terrain.size,
                found=len(row),
            ).at(index)
    if len(rows) != terrain.size:
        raise Fault(
            "a city is as tall as its board, so it needs %(needed)s rows, not %(found)s",
            needed=terrain.size,
            found=len(rows),
        )
    left = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark not in (OPEN, WATER)}
    for (x, y), mark in left.items():
        if (x, y) in terrain.water:
            raise Fault("row %(row)s has the tile %(mark)s on water", row=y + 1, mark=mark).at(y)
    tiles = []
    while left:
        cells = [next(iter(left))]
        mark = left.pop(cells[0])
        for cell in cells:
            for other in neighbours(cell):
                if left.get(other) == mark and street_between(cell, other) not in terrain.face:
                    cells.append(other)
                    del left[other]
        tiles.append((mark, tuple(sorted(cells, key=lambda cell: cell[::-1]))))
    return tiles


def write_terrain(board: Board) -> str:
    """The drawing that `read_terrain` reads as this board, on one line."""
    city, around = City.of_board(board), range(-1, board.size + 1)
    marks = dict.fromkeys(board.water, WATER)
    for letter, district in zip(_LETTERS, city.districts, strict=False):
        marks |= dict.fromkeys(city.grid.cells(district.area), letter)
    marks |= {cell: STREET for street in board.face for cell in street if not city.grid.holds(cell)}
    marks |= {(x, y): "+" for x in (-1, board.size) for y in (-1, board.size)}
    return "/".join("".join(marks.get((x, y), OPEN) for x in around) for y in around)
