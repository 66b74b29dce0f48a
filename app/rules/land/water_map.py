"""The water of a whole map while it is drawn.

Neighbouring boards overlap by one row of cells here. So whatever is drawn, they meet land to land and water to water.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from itertools import product

from app.rules.grid import Area, Grid
from app.rules.land.areas import broad, in_a_row, meet_crosswise, pieces, with_surroundings
from app.rules.land.measures import Measures
from app.rules.shapes import NORTH, WEST, Cell, neighbours

# In per cent, of one board and of the whole map.
MOST_WATER_ON_A_BOARD = 44
MOST_WATER = 25


class Feature(StrEnum):
    SEA = auto()
    BAY = auto()
    RIVER = auto()
    LAKE = auto()
    POND = auto()


# The longest straight stretch of shore, in eighths of a board. Around an island it is one more.
_STRAIGHTEST = {Feature.SEA: 4, Feature.BAY: 3, Feature.RIVER: 5, Feature.LAKE: 3, Feature.POND: 3}


class WaterMap:
    def __init__(self, measures: Measures, places: Sequence[Cell]) -> None:
        """`places` are counted in boards, from 0."""
        self.measures, self.size, self.places = measures, measures.size, sorted(places)
        right, bottom = self.corner((max(x for x, _ in places), max(y for _, y in places)))
        self.grid = Grid(right + self.size, bottom + self.size)
        self.boards = {place: self.grid.area(self._cells(place)) for place in self.places}
        self.whole = self.grid.area(cell for place in places for cell in self._cells(place))
        # The cells along the map's outline.
        self.rim = self.area(
            self.on_side(place, side, along)
            for place in places
            for side in self.outer_sides(place)
            for along in range(self.size)
        )
        self.water: Area = 0
        self.islands: Area = 0
        self.features = dict.fromkeys(Feature, 0)

    @property
    def sea(self) -> Area:
        return self.features[Feature.SEA] | self.features[Feature.BAY]

    def corner(self, place: Cell) -> Cell:
        return place[0] * (self.size - 1), place[1] * (self.size - 1)

    def _cells(self, place: Cell) -> Iterable[Cell]:
        left, top = self.corner(place)
        return product(range(left, left + self.size), range(top, top + self.size))

    def area(self, cells: Iterable[Cell]) -> Area:
        """Leaves out the cells that are on no board."""
        return self.grid.area(filter(self.grid.holds, cells)) & self.whole

    def outer_sides(self, place: Cell) -> list[int]:
        """The sides of a board that no other board touches, counted clockwise from the north."""
        return [side for side, beyond in enumerate(neighbours(place)) if beyond not in self.boards]

    def on_side(self, place: Cell, side: int, along: int, inwards: int = 0) -> Cell:
        left, top = self.corner(place)
        depth = inwards if side in (NORTH, WEST) else self.size - 1 - inwards
        return (left + depth, top + along) if side % 2 else (left + along, top + depth)

    def water_on(self, place: Cell) -> frozenset[Cell]:
        """The cells are counted from the board's own corner."""
        left, top = self.corner(place)
        return frozenset((x - left, y - top) for x, y in self.grid.cells(self.water & self.boards[place]))

    def share(self) -> int:
        """How much of the map is water, in per cent."""
        boards = self.boards.values()
        return 100 * sum((self.water & board).bit_count() for board in boards) // (len(boards) * self.size**2)

    def is_near_water(self, area: Area) -> bool:
        """Whether there is water within two cells of the area."""
        stride = self.grid.stride
        near = with_surroundings(with_surroundings(area, stride) & self.whole, stride)
        return bool(near & self.water)

    def with_more(self, feature: Feature, water: Area, island: Area = 0, spill: int = 2) -> Area:
        """All water with this added, or 0 if a board would not be a good one.

        Up to `spill` further cells are flooded, where it leaves scraps of land.
        """
        drawn = (self.water | water) & ~island
        flooded = self._without_scraps(drawn)
        if (flooded & ~drawn).bit_count() > spill or flooded & (island | self.islands):
            return 0
        if feature in (Feature.LAKE, Feature.POND) and flooded & ~self.water & self.rim:
            return 0
        eighths = _STRAIGHTEST[feature] + bool(island)
        return flooded if self._looks_natural(flooded, eighths) and self._leaves_room(flooded) else 0

    def add(self, feature: Feature, water: Area, island: Area = 0, spill: int = 2) -> bool:
        """Adds the water if every board stays a good one, and tells whether it did."""
        flooded = self.with_more(feature, water, island, spill)
        if flooded in (0, self.water) or self._has_puddle(flooded):
            return False
        self.features[feature] |= flooded & ~self.water
        self.islands |= island
        self.water = flooded
        return True

    def _without_scraps(self, water: Area) -> Area:
        """Floods land that is one cell wide, and pieces that are too small for a district."""
        stride, before = self.grid.stride, -1
        while water != before:
            before = water
            for board in self.boards.values():
                land = board & ~water
                water |= land & ~broad(land, stride)
                water |= sum(
                    each for each in pieces(land, stride) if each.bit_count() < self.measures.smallest_district
                )
        return water

    def _has_puddle(self, water: Area) -> bool:
        """Whether a board, taken by itself, has a stray cell or two of water."""
        stride = self.grid.stride
        return any(piece.bit_count() < 3 for board in self.boards.values() for piece in pieces(water & board, stride))

    def _looks_natural(self, water: Area, eighths: int) -> bool:
        """No new shore runs straight for long, and no waters meet only at a corner."""
        stride, land = self.grid.stride, self.whole & ~water
        longest, new = max(3, self.size * eighths // 8), water & ~self.water
        for across, along in ((1, stride), (stride, 1)):
            for shore in (water & land >> across, water & land << across):
                if in_a_row(shore, along, longest + 1) & new:
                    return False
        return not meet_crosswise(water, land, stride)

    def _leaves_room(self, water: Area) -> bool:
        stride, measures, cells = self.grid.stride, self.measures, self.size**2
        wet = [(water & board).bit_count() for board in self.boards.values()]
        if 100 * max(wet) > MOST_WATER_ON_A_BOARD * cells:
            return False
        # A small map may have one wet board more than its share.
        if 100 * sum(wet) > max(MOST_WATER * len(wet), MOST_WATER_ON_A_BOARD + 10 * (len(wet) - 1)) * cells:
            return False
        for board in self.boards.values():
            if (water ^ self.water) & board:
                banks = list(pieces(board & ~water, stride))
                if len(banks) > measures.most_districts or not all(measures.is_district(it, stride) for it in banks):
                    return False
        return True
