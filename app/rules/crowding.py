"""Which districts a card would leave without room for their two tiles (8), for all of its places at once."""

from collections import Counter
from collections.abc import Iterator, Mapping

from app.rules.cards import Card
from app.rules.ending import has_last_milestone
from app.rules.grid import Area, Stamp
from app.rules.hazards import NoRoom, tiles_left
from app.rules.milestone import TILES_FOR_THE_END
from app.rules.shapes import Shape
from app.rules.space import Space, Tiles, beside
from app.rules.state import Public


class Crowding:
    """A new tile takes room from its own district. It may also use up the last shape that fits another district."""

    def __init__(self, public: Public, card: Card, tiles_after: Mapping[Shape, Tiles]) -> None:
        """`tiles_after` has the tiles that are left once the card has taken each shape."""
        self._public, self._tiles_after = public, tiles_after
        self._further = {
            shape: frozenset([other for other, _ in beside((card.kind,), tiles)])
            for shape, tiles in tiles_after.items()
        }
        # `_spaces` has the districts that still need tiles and have room for them. `_deprived` has, for each shape,
        # those of them that can no longer be filled once that shape is taken.
        self._spaces: dict[int, Space] = {}
        self._deprived: dict[Shape, set[int]] = {shape: set() for shape in tiles_after}

    def survey(self) -> Iterator[None]:
        """This must be run before `warnings`. It yields after each step, so that the caller can pause."""
        city, now = self._public.city, tiles_left(self._public)
        if not has_last_milestone(self._public):
            return
        left = {shape: Counter(tiles) for shape, tiles in self._tiles_after.items()}
        ever = sorted(dict.fromkeys([*now, *(tile for each in left.values() for tile in each)]), key=_size)
        for number, district in enumerate(city.districts):
            if len(district.kinds) >= TILES_FOR_THE_END:
                continue
            space = Space(city, district, city.free, ever)
            if filling := space.filling(now):
                self._spaces[number], needed = space, Counter(filling)
                for shape, tiles in self._tiles_after.items():
                    if any(left[shape][tile] < count for tile, count in needed.items()) and not space.filling(tiles):
                        self._deprived[shape].add(number)
                    yield None
            yield None

    def warnings(self, shape: Shape, stamp: Stamp, own: int, places: Area) -> list[tuple[tuple[NoRoom, ...], Area]]:
        """The stamp's anchors in the district `own`, grouped by the districts that they leave without room."""
        districts, others = self._public.city.districts, self._deprived[shape] - {own}
        needs_another = own in self._spaces and not districts[own].kinds
        crowded = self._spaces[own].crowded_by(stamp, places, self._further[shape]) if needs_another else 0
        return [
            (tuple([NoRoom(districts[number].area) for number in sorted(numbers)]), anchors)
            for numbers, anchors in ((others, places ^ crowded), (others | {own}, crowded))
            if anchors
        ]


def _size(tile: tuple[Shape, object]) -> int:
    return len(tile[0])
