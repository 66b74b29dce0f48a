"""Which tiles still fit on a district's free land (8)."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice

from app.rules.cards import Kind
from app.rules.city import City, District
from app.rules.grid import Area, Stamp, indexes, stamps
from app.rules.milestone import TILES_FOR_THE_END
from app.rules.placement import anchors, sites
from app.rules.shapes import Shape

# A list of tiles is always sorted with the smallest first.
Tiles = list[tuple[Shape, Kind]]

# How many places for a further tile are tried before all of them are listed.
SAMPLES = 16


def beside(kinds: tuple[Kind, ...], tiles: Tiles) -> Tiles:
    """Those of the tiles that a district with these kinds can take."""
    return [tile for tile in tiles if tile[1] is not Kind.UTILITY] if Kind.UTILITY in kinds else tiles


class Space:
    """One district's free land.

    In a roomy district, the first places that are tried answer a question. A tight district has few places, so all of
    them are listed.
    """

    def __init__(self, city: City, district: District, free: Area, tiles: Tiles) -> None:
        """`tiles` has every shape that will be asked about."""
        self._city, self._kinds, self._room, self._tiles = city, district.kinds, free & district.area, tiles

    def filling(self, tiles: Tiles) -> Tiles | None:
        """Some of these tiles that fit together and bring the district up to two, if there are any."""
        if len(self._kinds) >= TILES_FOR_THE_END:
            return []
        tiles = beside(self._kinds, tiles)
        if not (first := self._first_fit(tiles, self._room)):
            return None
        if self._kinds:
            return [tiles[first[0]]]
        for index, area in self._openings(tiles, first):
            others = beside((tiles[index][1],), tiles[index + 1 :])
            if second := self._first_fit(others, self._room & ~area):
                return [tiles[index], others[second[0]]]
        return None

    def _first_fit(self, tiles: Tiles, room: Area) -> tuple[int, Area] | None:
        cells = room.bit_count()
        for index, (shape, _) in enumerate(tiles):
            if len(shape) > cells:
                break
            if area := next(sites(self._city, shape, room), 0):
                return index, area
        return None

    def _openings(self, tiles: Tiles, first: tuple[int, Area]) -> Iterator[tuple[int, Area]]:
        """Places for a first tile: the first that fits, and then those that leave a place for a later tile."""
        yield first
        listed = self._listed
        for index, (shape, kind) in enumerate(tiles):
            if not listed.numbers.get(shape) or (shape, kind) in tiles[:index]:
                continue
            spare = listed.of(frozenset([other for other, _ in beside((kind,), tiles[index + 1 :])]))
            for stamp in stamps(shape, self._city.grid.stride):
                for anchor in indexes(anchors(self._city, stamp, self._room)):
                    if spare & ~listed.covered_by(stamp, anchor):
                        yield index, stamp.area << anchor

    @cached_property
    def _shapes(self) -> list[Shape]:
        cells = self._room.bit_count()
        return list(dict.fromkeys([shape for shape, _ in self._tiles if len(shape) <= cells]))

    @cached_property
    def _listed(self) -> "_Listed":
        return _Listed(self._city, self._room, self._shapes)


class Places:
    """The places for some shapes in a room. A few that lie far apart answer most questions about all of them."""

    def __init__(self, city: City, room: Area, shapes: frozenset[Shape]) -> None:
        cells = room.bit_count()
        self._city, self._room = city, room
        self._shapes = sorted([shape for shape in shapes if len(shape) <= cells], key=len)
        self._samples = list(islice(self._far_apart(), SAMPLES))

    def all_covered_by(self, stamp: Stamp, places: Area) -> Area:
        """Those of the stamp's anchors that leave none of the places free."""
        for site in self._samples:
            if not (places := places & stamp.touching(site)):
                return 0
        if not self._samples:
            return places
        listed = self._listed
        spare = listed.of(frozenset(self._shapes))
        return sum([1 << index for index in indexes(places) if not spare & ~listed.covered_by(stamp, index)])

    def _far_apart(self) -> Iterator[Area]:
        """The first and the last place of each orientation, from the smallest shape up."""
        for shape in self._shapes:
            for stamp in stamps(shape, self._city.grid.stride):
                if found := anchors(self._city, stamp, self._room):
                    yield from (stamp.first_at(found), stamp.last_at(found))

    @cached_property
    def _listed(self) -> "_Listed":
        return _Listed(self._city, self._room, self._shapes)


class _Listed:
    """Every place for some shapes in a room. The places are numbered, so a set of them is an integer."""

    def __init__(self, city: City, room: Area, shapes: Iterable[Shape]) -> None:
        self.numbers: dict[Shape, int] = {}
        self._unions: dict[frozenset[Shape], int] = {}
        places: list[Area] = []
        for shape in shapes:
            before = len(places)
            places += sites(city, shape, room)
            self.numbers[shape] = (1 << len(places)) - (1 << before)
        # With each place written as a row of binary digits, a cell's column says which places cover that cell.
        first, end = next(indexes(room)), room.bit_length()
        digits = f"0{end - first}b"
        rows = "".join([format(place >> first, digits) for place in [0, *reversed(places)]])
        self._covering = {cell: int(rows[end - 1 - cell :: end - first], 2) for cell in indexes(room)}

    def of(self, shapes: frozenset[Shape]) -> int:
        if shapes not in self._unions:
            self._unions[shapes] = sum([numbers for shape, numbers in self.numbers.items() if shape in shapes])
        return self._unions[shapes]

    def covered_by(self, stamp: Stamp, anchor: int) -> int:
        """The places that share a cell with the stamp at this anchor."""
        found, covering = 0, self._covering
        for offset in stamp.offsets:
            found |= covering.get(anchor + offset, 0)
        return found
