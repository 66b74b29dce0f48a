"""Influence (1), and the tiles that the modules ask about."""

from typing import NamedTuple

from app.rules.big_tiles.box import Sort, sort_of
from app.rules.cards import Card, Kind, Service
from app.rules.city import City
from app.rules.grid import Area, Stamp, by_count
from app.rules.refusals import Refusal


def influence(city: City, area: Area) -> Area:
    """Every cell that touches the area by an edge or a corner, across streets too."""
    stride = city.grid.stride
    wide = area | area << 1 | area >> 1
    return (wide | wide << stride | wide >> stride) & city.land


def zones(city: City, kind: Kind) -> Area:
    return sum([area for card, area in city.tiles if card.kind is kind])


def built(city: City, sort: Sort) -> Area:
    return sum([area for card, area in city.big_tiles if sort_of(card) is sort])


def is_industry(card: Card) -> bool:
    return card.kind is Kind.INDUSTRIAL or sort_of(card) is Sort.WAREHOUSE


def industry(city: City) -> Area:
    return zones(city, Kind.INDUSTRIAL) | built(city, Sort.WAREHOUSE)


def is_park(card: Card) -> bool:
    return card.service is Service.PARKS or sort_of(card) in (Sort.GREEN_PLOT, Sort.STATUE)


def parks(city: City) -> Area:
    return sum([area for card, area in city.tiles if is_park(card)])


class Need(NamedTuple):
    """One thing that a module asks of a tile's place."""

    refusal: Refusal
    # No cell of the tile may lie here; and one must lie there.
    avoid: Area = 0
    touch: Area | None = None
    # The tile must have a cell in at least so many of these areas, and in at most so many.
    counted: tuple[Area, ...] = ()
    least: int = 0
    most: int | None = None

    def is_met(self, area: Area) -> bool:
        if area & self.avoid or (self.touch is not None and not area & self.touch):
            return False
        count = sum(bool(area & each) for each in self.counted)
        return self.least <= count and (self.most is None or count <= self.most)

    def met_at(self, stamp: Stamp, anchors: Area) -> Area:
        """`is_met` for many places at once: those of the anchors where it holds."""
        if not anchors:
            return 0
        anchors &= ~stamp.touching(self.avoid)
        if self.touch is not None:
            anchors &= stamp.touching(self.touch)
        counts = by_count(anchors, map(stamp.touching, self.counted))
        return sum(counts[self.least : None if self.most is None else self.most + 1])
