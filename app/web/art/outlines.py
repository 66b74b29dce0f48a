"""One rounded path around a set of cells, so that a tile or a lake is a single SVG element."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from app.rules.shapes import Cell

# A cell's side, in the map's units. The script and the sprite use the same value.
CELL = 40

Heading = tuple[int, int]


class _Corner(NamedTuple):
    point: Cell
    heading_in: Heading
    heading_out: Heading


def _loops(cells: frozenset[Cell]) -> Iterable[list[_Corner]]:
    """Yields the corners of each closed border. A border is followed with the cells on its right."""
    edges = set()
    for x, y in cells:
        sides = [((x, y - 1), (x, y), (1, 0)), ((x + 1, y), (x + 1, y), (0, 1))]
        sides += [((x, y + 1), (x + 1, y + 1), (-1, 0)), ((x - 1, y), (x, y + 1), (0, -1))]
        edges |= {(start, heading) for beyond, start, heading in sides if beyond not in cells}
    left = set(edges)
    while left:
        edge = min(left)
        corners = []
        while edge in left:
            left.remove(edge)
            (x, y), (dx, dy) = edge
            point = (x + dx, y + dy)
            # Right turns come first, so that cells which meet only at a corner stay apart.
            onward = next(turn for turn in ((-dy, dx), (dx, dy), (dy, -dx)) if (point, turn) in edges)
            if onward != (dx, dy):
                corners.append(_Corner(point, (dx, dy), onward))
            edge = (point, onward)
        yield corners


@lru_cache(maxsize=2048)
def outline(cells: frozenset[Cell], inset: int = 3, radius: int = 5) -> str:
    steps = []
    for corners in _loops(cells):
        for index, ((x, y), (ax, ay), (bx, by)) in enumerate(corners):
            cx, cy = x * CELL - (ay + by) * inset, y * CELL + (ax + bx) * inset
            steps.append(f"{'L' if index else 'M'}{cx - ax * radius} {cy - ay * radius}")
            steps.append(f"q{ax * radius} {ay * radius} {(ax + bx) * radius} {(ay + by) * radius}")
        steps.append("z")
    return "".join(steps)


def middle(cells: Iterable[Cell]) -> Cell:
    """The cell nearest to the centre of them all."""
    listed = sorted(cells, key=lambda cell: cell[::-1])
    cx = sum(x for x, _ in listed) / len(listed)
    cy = sum(y for _, y in listed) / len(listed)
    return min(listed, key=lambda cell: round((cell[0] - cx) ** 2 + (cell[1] - cy) ** 2, 6))
