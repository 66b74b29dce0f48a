"""A board's face as the painter holds it. Unlike a `Board`, it keeps the letters that its author gave the districts."""

from statistics import mode
from typing import NamedTuple

from app.packs.drawings import LARGEST_BOARD, OPEN, STREET, WATER, marks_of
from app.rules.shapes import Cell

LAND = "a"


def is_cell_mark(mark: str) -> bool:
    return mark == WATER or (len(mark) == 1 and mark.isalpha() and mark == mark.lower())


class Sketch(NamedTuple):
    """The frame's cells are in the rows and columns -1 and `size`. A cell without a mark is land, or an open edge."""

    size: int
    marks: dict[Cell, str]

    def holds(self, cell: Cell) -> bool:
        return all(0 <= each < self.size for each in cell)

    def is_edge(self, cell: Cell) -> bool:
        """Whether the cell lies in the frame, and not in one of its corners."""
        x, y = self.nearest(cell)
        return abs(x - cell[0]) + abs(y - cell[1]) == 1

    def nearest(self, cell: Cell) -> Cell:
        """The nearest cell on the board."""
        return min(max(cell[0], 0), self.size - 1), min(max(cell[1], 0), self.size - 1)

    def mark_at(self, cell: Cell) -> str:
        mark = self.marks.get(cell, "")
        if self.holds(cell):
            return mark if is_cell_mark(mark) else LAND
        if self.is_edge(cell):
            return STREET if mark == STREET else OPEN
        return "+"

    def is_wet(self, cell: Cell) -> bool:
        """Whether the cell is water, or lies in the frame beside water."""
        return self.mark_at(self.nearest(cell)) == WATER

    @property
    def drawing(self) -> str:
        around = range(-1, self.size + 1)
        return "/".join("".join(self.mark_at((x, y)) for x in around) for y in around)

    def takes(self, cell: Cell, mark: str) -> bool:
        return self.is_edge(cell) if mark in (STREET, OPEN) else self.holds(cell) and is_cell_mark(mark)

    def painted(self, cell: Cell, mark: str) -> "Sketch":
        """No street runs along water, so none is painted there."""
        return self if mark == STREET and self.is_wet(cell) else Sketch(self.size, self.marks | {cell: mark})

    def resized(self, size: int) -> "Sketch":
        """Cuts off the last rows and columns, or repeats them. The frame moves with the edge."""

        def source(at: int) -> int:
            return self.size if at == size else min(at, self.size - 1)

        around = range(-1, size + 1)
        return Sketch(size, {(x, y): self.mark_at((source(x), source(y))) for x in around for y in around})


def sketch_of(face: object) -> Sketch | None:
    """Keeps as much of a faulty drawing as it can. Returns None for what does not even have a size."""
    rows = marks_of(face) if isinstance(face, str) else []
    if len(rows) < 3:
        return None
    size = max(len(rows), mode(map(len, rows))) - 2
    marks: dict[Cell, str] = {}
    for y, row in enumerate(rows):
        # The last row, and the last mark of each row, are the frame even where some are missing before them.
        columns = [*range(-1, min(len(row) - 2, size)), size]
        marks |= {(x, size if y == len(rows) - 1 else y - 1): row[-1 if x == size else x + 1] for x in columns}
    return Sketch(size, marks).resized(min(size, LARGEST_BOARD))
