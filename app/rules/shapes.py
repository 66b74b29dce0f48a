"""Polyominoes: the outlines of tiles, and the ways that they can be turned."""

from collections.abc import Iterable
from functools import lru_cache

Cell = tuple[int, int]
Shape = tuple[Cell, ...]

# The sides of a cell or a board, in the order of `neighbours`.
NORTH, EAST, SOUTH, WEST = range(4)


def shape_of(cells: Iterable[Cell]) -> Shape:
    """The cells, pushed into the top left corner and put in reading order."""
    listed = list(cells)
    left = min(x for x, _ in listed)
    top = min(y for _, y in listed)
    return tuple(sorted(((x - left, y - top) for x, y in listed), key=lambda cell: cell[::-1]))


def rotated(shape: Shape) -> Shape:
    """A quarter turn clockwise."""
    return shape_of((-y, x) for x, y in shape)


def flipped(shape: Shape) -> Shape:
    """Left and right change places."""
    return shape_of((-x, y) for x, y in shape)


@lru_cache(maxsize=1024)
def orientations(shape: Shape) -> tuple[Shape, ...]:
    """Every different way to lay the tile down (5.1), starting with the way it is drawn."""
    found: dict[Shape, None] = {}
    for side in (shape, flipped(shape)):
        for _ in range(4):
            found[side] = None
            side = rotated(side)
    return tuple(found)


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The cells that share an edge with this one."""
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def joined_to(start: Cell, cells: Iterable[Cell]) -> set[Cell]:
    """The piece that holds `start`: the cells that are joined to it by edges."""
    left, piece, front = set(cells), {start}, [start]
    while front:
        touching = left.intersection(neighbours(front.pop())) - piece
        piece |= touching
        front.extend(touching)
    return piece


def is_connected(cells: Iterable[Cell]) -> bool:
    whole = set(cells)
    return joined_to(min(whole), whole) == whole
