"""Boards (1), and how a scenario lays them out (3.1)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations, product
from typing import NamedTuple

from app.rules.shapes import Cell, neighbours

# A street is given by the two cells that it separates, the western or northern one first. Along a board's edge, one of
# them lies outside the board.
Street = tuple[Cell, Cell]
Face = frozenset[Street]


def street_between(one: Cell, other: Cell) -> Street:
    return min(one, other), max(one, other)


@dataclass(frozen=True, slots=True)
class Board:
    """A board as it comes in the box. Its back shows all of this but the streets."""

    id: str
    name: str
    cost: int
    size: int
    water: frozenset[Cell]
    face: Face

    def turned(self, turns: int) -> "Board":
        """The same board, drawn as it looks after so many quarter turns clockwise."""
        plot, face = _lay(self, 0, 0, turns)
        return replace(self, water=plot.water, face=face)


@dataclass(frozen=True, slots=True)
class Position:
    """Where a board lies, counted in boards, and its quarter turns clockwise."""

    board: str
    x: int
    y: int
    turns: int = 0


class Plot(NamedTuple):
    """A board on the table, with only what its back shows. Cells are counted across the whole map."""

    id: str
    name: str
    cost: int
    origin: Cell
    size: int
    water: frozenset[Cell]
    developed: bool = False

    def cells(self) -> Iterator[Cell]:
        left, top = self.origin
        return product(range(left, left + self.size), range(top, top + self.size))

    def land(self) -> list[Cell]:
        return [cell for cell in self.cells() if cell not in self.water]

    def touches(self, other: "Plot") -> bool:
        """Whether the two share an edge."""
        return abs(self.origin[0] - other.origin[0]) + abs(self.origin[1] - other.origin[1]) == self.size


def lay_out(boards: Mapping[str, Board], layout: Sequence[Position]) -> list[tuple[Plot, Face]]:
    """Each board face down in its place, and the face that it hides. The map starts at cell 0, 0."""
    left = min(position.x for position in layout)
    top = min(position.y for position in layout)
    return [_lay(boards[at.board], at.x - left, at.y - top, at.turns) for at in layout]


def _lay(board: Board, column: int, row: int, turns: int) -> tuple[Plot, Face]:
    left, top = column * board.size, row * board.size

    def on_map(cell: Cell) -> Cell:
        x, y = cell
        for _ in range(turns % 4):
            x, y = board.size - 1 - y, x
        return left + x, top + y

    water = frozenset(map(on_map, board.water))
    face = frozenset(street_between(on_map(one), on_map(other)) for one, other in board.face)
    return Plot(board.id, board.name, board.cost, (left, top), board.size, water), face


class Mismatch(NamedTuple):
    """Water of one board meets land of another, between these cells."""

    wet: Plot
    dry: Plot
    cells: tuple[tuple[Cell, Cell], ...]


def mismatches(plots: Sequence[Plot]) -> Iterator[Mismatch]:
    """Where boards do not meet land to land and water to water."""
    for one, other in permutations(plots, 2):
        if one.touches(other):
            land = set(other.land())
            if cells := tuple(
                [(cell, near) for cell in sorted(one.water) for near in neighbours(cell) if near in land]
            ):
                yield Mismatch(one, other, cells)


def mismatched_edge(plots: Sequence[Plot]) -> Mismatch | None:
    return next(mismatches(plots), None)
