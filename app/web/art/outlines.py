"""One rounded path around a set of cells, so that a tile or a lake is a single SVG element."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from app.rules.boards import Street, street_between
from app.rules.shapes import Cell

# A cell's side, in the map's units. The script and the sprite use the same value.
CELL = 40
# How far a tile keeps from the edge of its cells. The gap is wider along a street, so that districts stand apart.
LOT_INSET, STREET_INSET = 2, 7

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


def _rounded(corners: list[_Corner], insets: list[int], radius: int) -> str:
    """Each inset is that of the side which leaves the corner with the same index."""
    steps = []
    for index, ((x, y), (ax, ay), (bx, by)) in enumerate(corners):
        before, after = insets[index - 1], insets[index]
        cx, cy = x * CELL - ay * before - by * after, y * CELL + ax * before + bx * after
        steps.append(f"{'L' if index else 'M'}{cx - ax * radius} {cy - ay * radius}")
        steps.append(f"q{ax * radius} {ay * radius} {(ax + bx) * radius} {(ay + by) * radius}")
    return "".join(steps) + "z"


@lru_cache(maxsize=2048)
def outline(cells: frozenset[Cell], inset: int = 3, radius: int = 5) -> str:
    return "".join(_rounded(corners, [inset] * len(corners), radius) for corners in _loops(cells))


def _is_along_a_street(start: _Corner, end: _Corner, streets: frozenset[Street]) -> bool:
    (left, top), (right, bottom) = sorted([start.point, end.point])
    across = (street_between((x, top - 1), (x, top)) for x in range(left, right))
    down = (street_between((left - 1, y), (left, y)) for y in range(top, bottom))
    return not streets.isdisjoint([*across, *down])


def lot_outline(cells: Iterable[Cell], streets: frozenset[Street]) -> str:
    """The ground of a tile."""
    loops = []
    for corners in _loops(frozenset(cells)):
        sides = pairwise([*corners, corners[0]])
        insets = [STREET_INSET if _is_along_a_street(*side, streets) else LOT_INSET for side in sides]
        loops.append(_rounded(corners, insets, 5))
    return "".join(loops)


def middle(cells: Iterable[Cell]) -> Cell:
    """The cell nearest to the centre of them all."""
    listed = sorted(cells, key=lambda cell: cell[::-1])
    cx = sum(x for x, _ in listed) / len(listed)
    cy = sum(y for _, y in listed) / len(listed)
    return min(listed, key=lambda cell: round((cell[0] - cx) ** 2 + (cell[1] - cy) ** 2, 6))
