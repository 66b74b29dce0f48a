"""Water, streets and trees."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from app.rules.boards import Plot, Street
from app.rules.city import City
from app.rules.grid import Area, Grid
from app.rules.shapes import Cell
from app.web.art.outlines import CELL, outline

# The size of the sign that `macros/boards.html` draws.
SIGN_WIDTH, SIGN_HEIGHT = 280, 108


def noise(*seed: object) -> int:
    """Returns a number that looks random but depends only on the seed, so every screen draws the same."""
    return crc32(repr(seed).encode()) * 2654435761 >> 16


@lru_cache(maxsize=256)
def water_path(plot: Plot) -> str:
    """The path of a board's water, relative to the board. It runs past the edges, so no shore is drawn there."""
    left, top = plot.origin
    last = plot.size - 1
    around = range(-1, plot.size + 1)
    wet = frozenset(
        (x, y)
        for x in around
        for y in around
        if (left + min(max(x, 0), last), top + min(max(y, 0), last)) in plot.water
    )
    return outline(wet, inset=3, radius=14)


class Sign(NamedTuple):
    """The middle of a face-down board's sign, relative to the board, and the sign's scale."""

    x: int
    y: int
    scale: float


@lru_cache(maxsize=256)
def sign_on(plot: Plot) -> Sign:
    """Players choose a board by its water, so the sign lies where it hides the least, and else in the middle."""
    side, scale = plot.size * CELL, min(plot.size / 8, 1)
    half_width, half_height = SIGN_WIDTH * scale / 2, SIGN_HEIGHT * scale / 2
    left, top = plot.origin
    water = [((x - left + 0.5) * CELL, (y - top + 0.5) * CELL) for x, y in plot.water]

    def hidden(middle: int) -> int:
        return sum(abs(x - side / 2) < half_width and abs(y - middle) < half_height for x, y in water)

    return Sign(side // 2, min((side // 2, side // 4, side * 3 // 4), key=hidden), scale)


def _spots(cells: Iterable[Cell], salt: str, one_in: int) -> Iterable[tuple[int, int]]:
    for x, y in cells:
        variation = noise(salt, x, y)
        if variation % one_in == 0:
            yield x * CELL + 11 + variation // 7 % 19, y * CELL + 11 + variation // 191 % 19


@lru_cache(maxsize=256)
def ripples_path(plot: Plot) -> str:
    return "".join(f"M{x - 7} {y}q3.5-3 7 0t7 0" for x, y in _spots(sorted(plot.water), "ripple", 3))


@lru_cache(maxsize=256)
def _trees(grid: Grid, plot: Plot) -> dict[Area, str]:
    return {grid.area([(x // CELL, y // CELL)]): f"M{x} {y}h0" for x, y in _spots(plot.land(), "tree", 4)}


def trees_path(city: City) -> str:
    """A path with a point for each tree that is not built over. A round stroke turns each point into a treetop."""
    trees = [_trees(city.grid, plot) for plot in city.plots if plot.developed]
    return "".join([tree for each in trees for cell, tree in each.items() if cell & city.free])


@lru_cache(maxsize=256)
def streets_path(streets: frozenset[Street]) -> str:
    """Neighbouring stretches are drawn as one line, so that the road markings run on."""
    across = {(x, y) for (_, above), (x, y) in streets if above != y}
    down = {(x, y) for (left, _), (x, y) in streets if left != x}
    lines = []
    for starts, (dx, dy), command in ((across, (1, 0), "h"), (down, (0, 1), "v")):
        for x, y in sorted(starts):
            if (x - dx, y - dy) not in starts:
                length = 1
                while (x + dx * length, y + dy * length) in starts:
                    length += 1
                lines.append(f"M{x * CELL} {y * CELL}{command}{length * CELL}")
    return "".join(lines)


class Frame(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def frame_of(plots: Iterable[Plot]) -> Frame:
    """The rectangle around these boards, in the map's units."""
    corners = [(x, y) for p in plots for x, y in (p.origin, (p.origin[0] + p.size, p.origin[1] + p.size))]
    left, top = min(x for x, _ in corners), min(y for _, y in corners)
    right, bottom = max(x for x, _ in corners), max(y for _, y in corners)
    return Frame(left * CELL, top * CELL, (right - left) * CELL, (bottom - top) * CELL)
