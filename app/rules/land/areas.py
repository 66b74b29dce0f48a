"""Questions about the outline of an area. `stride` is that of its grid."""

from collections.abc import Iterator, Sequence

from app.rules.grid import Area
from app.rules.shapes import Cell


def with_neighbours(area: Area, stride: int) -> Area:
    """The area, and the cells that share an edge with it."""
    return area | area << 1 | area >> 1 | area << stride | area >> stride


def with_surroundings(area: Area, stride: int) -> Area:
    """The area, and the cells that touch it by an edge or a corner."""
    wide = area | area << 1 | area >> 1
    return wide | wide << stride | wide >> stride


def pieces(area: Area, stride: int) -> Iterator[Area]:
    """The parts of the area that are joined by edges."""
    while area:
        piece = area & -area
        while (grown := with_neighbours(piece, stride) & area) != piece:
            piece = grown
        yield piece
        area &= ~piece


def broad(area: Area, stride: int) -> Area:
    """The area without those cells at which it is only one cell wide."""
    pairs = area & area >> 1
    squares = pairs & pairs >> stride
    squares |= squares << 1
    return squares | squares << stride


def meet_crosswise(one: Area, other: Area, stride: int) -> bool:
    """Whether the two areas lie like the squares of a chessboard anywhere."""
    left, right = one & other >> 1, other & one >> 1
    return bool(left & right >> stride | right & left >> stride)


def in_a_row(area: Area, step: int, length: int) -> Area:
    """The cells of the area that lie in an unbroken line of this length. `step` is 1 for rows, or the stride."""
    starts = area
    for offset in range(length):
        starts &= area >> offset * step
    cells = 0
    for offset in range(length):
        cells |= starts << offset * step
    return cells


def extent(cells: Sequence[Cell]) -> tuple[int, int]:
    """The width and the height of the rectangle around the cells."""
    xs, ys = zip(*cells, strict=True)
    return max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
