"""Whether the tiles that are left can bring districts up to the number that they need (7, 8)."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import count

from app.rules.cards import Kind
from app.rules.city import City
from app.rules.grid import Area, Stamp, stamps
from app.rules.leftovers import Piece, Pool
from app.rules.placement import anchors, fits
from app.rules.shapes import Shape
from app.rules.space import Places

# For each district, by its index, the number of tiles that it lacks: one or two.
Wants = Mapping[int, int]
Used = Counter[Hashable]

# A search for a way to share the tiles out gives up after this many tries, and then assumes that there is one.
MOST_TRIES = 2_000


def has_spare(pool: Pool, used: Used, pieces: Iterable[Piece]) -> bool:
    uses = [each for piece in pieces for each in piece.uses]
    return all(used[each] + uses.count(each) <= pool.counts[each] for each in uses)


def may_join(piece: Piece, utilities: int) -> bool:
    """Whether the piece may go into a district that has this many utilities."""
    return piece.utilities is None or utilities <= piece.utilities


class Filling:
    """Shares out tiles among the districts of one city. It remembers what fits where."""

    def __init__(self, city: City) -> None:
        self._city = city
        self._fits: dict[tuple[Shape, Area], bool] = {}
        self._together: dict[tuple[Shape, Area, Shape, Area], bool] = {}
        self._places: dict[tuple[Area, frozenset[Shape]], Places] = {}

    def shortfalls(self, wants: Wants, pool: Pool) -> list[list[int]]:
        """Each district that cannot be filled, and each smallest group that could be filled one by one but not all."""
        if self._at_first_sight(wants, pool, Counter()) is not None:
            return []
        found = [[number] for number in wants if self.share({number: wants[number]}, pool) is None]
        served: dict[int, int] = {}
        for number in self._tightest_first([each for each in wants if [each] not in found], pool):
            group = served | {number: wants[number]}
            if self.share(group, pool) is not None:
                served = group
                continue
            for other in reversed(served):
                if self.share(fewer := {each: group[each] for each in group if each != other}, pool) is None:
                    group = fewer
            found.append(sorted(group))
        return found

    def share(self, wants: Wants, pool: Pool, used: Used | None = None) -> Used | None:
        """What is used up by one way to fill all these districts, on top of `used`. None if there is no way."""
        used = used or Counter()
        if (found := self._at_first_sight(wants, pool, used)) is not None or len(wants) == 1:
            return found
        order, tries = self._tightest_first(list(wants), pool), count()

        def search(depth: int, used: Used) -> Used | None:
            if depth == len(order) or next(tries) > MOST_TRIES:
                return used
            for pieces in self._ways(order[depth], wants[order[depth]], pool, used):
                if (
                    found := search(depth + 1, used + Counter([e for piece in pieces for e in piece.uses]))
                ) is not None:
                    return found
            return None

        return search(0, used)

    def crowded_by(self, number: int, stamp: Stamp, places: Area, pieces: Iterable[Piece]) -> Area:
        """Those of the stamp's anchors in the district that leave no place for any of the pieces."""
        by_room: dict[Area, set[Shape]] = {}
        land = self._city.districts[number].area
        for piece in pieces:
            by_room.setdefault(piece.room & land, set()).add(piece.shape)
        for room, shapes in by_room.items():
            if places and room:
                places = self._places_for(room, frozenset(shapes)).all_covered_by(stamp, places)
        return places

    def _places_for(self, room: Area, shapes: frozenset[Shape]) -> Places:
        if (room, shapes) not in self._places:
            self._places[room, shapes] = Places(self._city, room, shapes)
        return self._places[room, shapes]

    def _at_first_sight(self, wants: Wants, pool: Pool, used: Used) -> Used | None:
        """Each district takes the first tiles that fit, the one with the least land first. That nearly always works."""
        city, used = self._city, used.copy()
        for number in sorted(wants, key=lambda each: (city.districts[each].area & city.free).bit_count()):
            if (pieces := next(self._ways(number, wants[number], pool, used), None)) is None:
                return None
            used.update([each for piece in pieces for each in piece.uses])
        return used

    def _tightest_first(self, numbers: list[int], pool: Pool) -> list[int]:
        return sorted(numbers, key=lambda number: sum(1 for _ in self._fitting(number, pool.pieces)))

    def _fitting(self, number: int, pieces: Sequence[Piece]) -> Iterator[Piece]:
        district = self._city.districts[number]
        utilities, cells = district.kinds.count(Kind.UTILITY), (district.area & self._city.free).bit_count()
        for piece in pieces:
            if len(piece.shape) > cells:
                return
            key = piece.shape, piece.room & district.area
            if key not in self._fits:
                self._fits[key] = fits(self._city, *key)
            if self._fits[key] and may_join(piece, utilities):
                yield piece

    def _ways(self, number: int, lacking: int, pool: Pool, used: Used) -> Iterator[tuple[Piece, ...]]:
        """The choices of pieces that fit into the district together, and that the pool can still spare."""
        seen: list[Piece] = []
        for piece in self._fitting(number, pool.pieces):
            if not has_spare(pool, used, [piece]):
                continue
            if lacking == 1:
                yield (piece,)
                continue
            seen.append(piece)
            for other in seen:
                if self._go_together(number, piece, other) and has_spare(pool, used, [piece, other]):
                    yield piece, other

    def _go_together(self, number: int, one: Piece, other: Piece) -> bool:
        if one.utilities == other.utilities == 0:
            return False
        city, land = self._city, self._city.districts[number].area
        key = one.shape, one.room & land, other.shape, other.room & land
        if key not in self._together:
            self._together[key] = len(one.shape) + len(other.shape) <= (land & city.free).bit_count() and any(
                (places := anchors(city, stamp, one.room & land)) != self.crowded_by(number, stamp, places, [other])
                for stamp in stamps(one.shape, city.grid.stride)
            )
        return self._together[key]
