"""Sets of cells as integers, one bit a cell, so that a whole map is tested in one operation."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from app.rules.shapes import Cell, Shape, orientations

Area = int


class Grid(NamedTuple):
    width: int
    height: int

    @property
    def stride(self) -> int:
        """The number of bits in a row. One is spare, which keeps a tile from wrapping round into the next row."""
        return self.width + 1

    def area(self, cells: Iterable[Cell]) -> Area:
        stride = self.stride
        area = 0
        for x, y in cells:
            area |= 1 << (y * stride + x)
        return area

    def cells(self, area: Area) -> tuple[Cell, ...]:
        """The area's cells, in reading order."""
        stride = self.stride
        return tuple([(index % stride, index // stride) for index in indexes(area)])

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height


def indexes(area: Area) -> Iterator[int]:
    """The number of each bit that is set, lowest first."""
    while area:
        first = area & -area
        yield first.bit_length() - 1
        area ^= first


def by_count(cells: Area, areas: Iterable[Area]) -> list[Area]:
    """The cells that lie in none of the areas, those that lie in one, and so on."""
    counts = [cells]
    for area in areas:
        if area & cells:
            counts = [same & ~area | fewer & area for same, fewer in zip([*counts, 0], [0, *counts], strict=True)]
    return counts


def by_membership(cells: Area, areas: Iterable[Area]) -> dict[int, Area]:
    """The cells, grouped by the areas that they lie in. A key has one bit for each area."""
    groups = {0: cells}
    for number, area in enumerate(areas):
        if area & cells:
            inside = {key | 1 << number: group & area for key, group in groups.items() if group & area}
            groups = {key: group & ~area for key, group in groups.items() if group & ~area} | inside
    return groups


class Stamp(NamedTuple):
    """One orientation of a tile, as offsets from its anchor. The anchor is its first cell in reading order."""

    shape: Shape
    area: Area
    offsets: tuple[int, ...]
    # The cells that have another of the tile's cells to their east, and to their south.
    east: tuple[int, ...]
    south: tuple[int, ...]

    def touching(self, area: Area) -> Area:
        """Every anchor at which the stamp covers some cell of the area."""
        found = 0
        for offset in self.offsets:
            found |= area >> offset
        return found

    def first_at(self, anchors: Area) -> Area:
        """The cells that the stamp covers at the first of these anchors."""
        return self.area << ((anchors & -anchors).bit_length() - 1)

    def last_at(self, anchors: Area) -> Area:
        return self.area << (anchors.bit_length() - 1)


@lru_cache(maxsize=4096)
def stamps(shape: Shape, stride: int) -> tuple[Stamp, ...]:
    """A stamp for each of the shape's orientations, in the order of `orientations`."""
    return tuple(_stamp(turned, stride) for turned in orientations(shape))


def _stamp(shape: Shape, stride: int) -> Stamp:
    offsets = {(x, y): y * stride + x - shape[0][0] for x, y in shape}
    return Stamp(
        shape,
        area=sum(1 << offset for offset in set(offsets.values())),
        offsets=tuple(offsets.values()),
        east=tuple(offset for (x, y), offset in offsets.items() if (x + 1, y) in offsets),
        south=tuple(offset for (x, y), offset in offsets.items() if (x, y + 1) in offsets),
    )
