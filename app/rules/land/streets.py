"""A board's face: the streets that divide its land into districts, and those along its edges."""

from collections.abc import Callable, Iterator, Mapping

from app.rules.boards import Face, Street, street_between
from app.rules.grid import Area, Grid
from app.rules.land.areas import broad, extent, pieces
from app.rules.land.dice import Dice
from app.rules.land.measures import Measures
from app.rules.land.seams import Edge, edge_cell
from app.rules.shapes import NORTH, WEST, neighbours

# The course of a street from the top of a board. It gives the number of cells on its left in each row that it reaches.
Course = Callable[[Dice, int], list[int]]

TRIES_FOR_A_STREET = 20


def _avenue(dice: Dice, size: int) -> list[int]:
    return [dice.between(2, size - 2)] * size


def _corner(dice: Dice, size: int) -> list[int]:
    """A street that turns off to the left, and so encloses a block."""
    return [dice.between(3, size - 2)] * dice.between(3, size - 2)


def _dogleg(dice: Dice, size: int) -> list[int]:
    first, rows = dice.between(2, size - 3), dice.between(2, size - 2)
    return [first] * rows + [first + dice.between(1, 2)] * (size - rows)


def _lane(dice: Dice, size: int) -> list[int]:
    """A street that steps aside every two or three cells, mostly the same way."""
    left, way = dice.between(2, size // 2), 1
    rows: list[int] = []
    while len(rows) < size - 1:
        rows += [left] * dice.between(2, 3)
        left += way
        way = -way if dice.chance(30) else way
    return [*rows, rows[-1]][:size]


# The courses in each style of town, with their weights.
_GRID: dict[Course, int] = {_avenue: 1}
_SUBURB: dict[Course, int] = {_avenue: 1, _corner: 2, _dogleg: 3}
_OLD_TOWN: dict[Course, int] = {_lane: 3, _dogleg: 1}
_STYLES = (_GRID, _SUBURB, _OLD_TOWN)


class _Town:
    """A board whose land is divided by one street after another."""

    def __init__(self, measures: Measures, land: Area, edges: Mapping[int, Edge], dice: Dice) -> None:
        self._measures, self._edges, self._dice, self._size = measures, edges, dice, measures.size
        self._grid = Grid(measures.size, measures.size)
        self._style = dice.pick(_STYLES)
        self._districts = list(pieces(land, self._grid.stride))
        # No street may end between the two cells of one of these.
        self._unparted = [
            self._pair(side, along)
            for side, edge in edges.items()
            for along in range(1, self._size)
            if edge.is_open and along != edge.crossing
        ]

    def _pair(self, side: int, along: int) -> Area:
        return self._grid.area([edge_cell(self._size, side, along - 1), edge_cell(self._size, side, along)])

    def _left_of(self, course: Course, side: int, start: int | None) -> Area:
        """The cells on one side of a street that comes in at this side of the board."""
        size, rows, is_flipped = self._size, course(self._dice, self._size), self._dice.chance(50)
        shift = 0 if start is None else (size - start if is_flipped else start) - rows[0]
        along, inwards = (self._grid.stride, 1) if side % 2 else (1, self._grid.stride)
        area = 0
        for row, left in enumerate(rows):
            cells = max(0, min(left + shift, size))
            # This is the sum of a geometric series: one bit for each of so many cells in a line.
            line = ((1 << cells * along) - 1) // ((1 << along) - 1)
            first, depth = size - cells if is_flipped else 0, row if side in (NORTH, WEST) else size - 1 - row
            area |= line << first * along + depth * inwards
        return area

    def _divisions(self, district: Area, side: int | None, start: int | None) -> Iterator[list[Area]]:
        """Ways to make two districts of one. If the town's own style finds none, any course will do."""
        stride, dice = self._grid.stride, self._dice
        for style in (self._style, _SUBURB):
            for _ in range(TRIES_FOR_A_STREET):
                left = self._left_of(dice.weighted(style), dice.between(0, 3) if side is None else side, start)
                parts = [*pieces(district & left, stride), *pieces(district & ~left, stride)]
                if len(parts) != 2 or any(pair & parts[0] and pair & parts[1] for pair in self._unparted):
                    continue
                # A street may not leave a strip that is one cell wide.
                is_broad = broad(parts[0], stride) | broad(parts[1], stride) == broad(district, stride)
                if is_broad and all(
                    self._measures.is_district(part, stride) and self._is_stout(part) for part in parts
                ):
                    yield parts

    def _is_stout(self, district: Area) -> bool:
        """Whether the district is not a long strip two cells wide."""
        short, long = sorted(extent(self._grid.cells(district)))
        return long <= 3 * short

    def _divide(self, district: Area, side: int | None = None, start: int | None = None) -> bool:
        measures = self._measures
        if len(self._districts) >= measures.most_districts or district.bit_count() < 2 * measures.smallest_district:
            return False
        if parts := next(self._divisions(district, side, start), None):
            self._districts.remove(district)
            self._districts += parts
        return bool(parts)

    def _undivided_at(self, side: int, along: int) -> Area:
        """The district that lies on both sides of this point of the edge, or 0 if a street ends there."""
        pair = self._pair(side, along)
        return next((district for district in self._districts if district & pair == pair), 0)

    def divide(self) -> None:
        """Streets come in at the crossings first. More divide the largest districts, until there are enough."""
        for side, edge in self._edges.items():
            if edge.crossing and (district := self._undivided_at(side, edge.crossing)):
                self._divide(district, side, edge.crossing)
        usual, cells = self._measures.usual_district, sum(self._districts).bit_count()
        wanted = max(2, (cells + self._dice.between(0, usual)) // usual)
        whole: list[Area] = []
        while len(self._districts) < wanted and (left := [each for each in self._districts if each not in whole]):
            if not self._divide(largest := max(left, key=int.bit_count)):
                whole.append(largest)

    def _frontage(self, side: int, rim: Area) -> list[int]:
        """The cells of this side that have a street along the edge, if they are land."""
        edge = self._edges.get(side)
        if edge is None:
            return [along for along in range(self._size) if rim & self._grid.area([edge_cell(self._size, side, along)])]
        # If the neighbour's street finds no way on, it ends at a street along the seam.
        is_blocked = edge.crossing and self._undivided_at(side, edge.crossing)
        return list(range(self._size)) if edge.has_street or is_blocked else []

    def streets(self) -> Iterator[Street]:
        grid, districts = self._grid, self._districts
        index_of = {cell: index for index, district in enumerate(districts) for cell in grid.cells(district)}
        for cell, index in index_of.items():
            yield from (street_between(cell, near) for near in neighbours(cell) if index_of.get(near, index) != index)
        # A street along a map's rim would do nothing. A board by itself may have one round a district, or all round.
        rim = 0 if self._edges else self._dice.pick((0, 0, sum(districts), *districts[:3]))
        for side in range(4):
            cells = (edge_cell(self._size, side, along) for along in self._frontage(side, rim))
            yield from (street_between(cell, neighbours(cell)[side]) for cell in cells if cell in index_of)


def draw_face(measures: Measures, land: Area, edges: Mapping[int, Edge], dice: Dice) -> Face:
    town = _Town(measures, land, edges, dice)
    town.divide()
    return frozenset(town.streets())
