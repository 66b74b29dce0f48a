"""Where the modules join the rules of placement."""

from collections.abc import Hashable
from typing import NamedTuple

from app.rules.big_tiles import airport, gardens, leisure, recycling, residence
from app.rules.big_tiles.box import BigTiles, Module, Sort, sort_of
from app.rules.big_tiles.influence import Need, built, is_park
from app.rules.cards import Card
from app.rules.city import City, Tile
from app.rules.grid import Area, Stamp, by_count, by_membership, indexes


def needs_of(city: City, card: Card) -> list[Need]:
    """Of a Big Tile; and of a card, once Big Tiles stand that it must respect."""
    if not (city.big_tiles or card.blueprint):
        return []
    return [need for module in (leisure, gardens, airport, recycling, residence) for need in module.needs(city, card)]


class Consequences(NamedTuple):
    """What a tile's place changes at every milestone from now on."""

    noise: int = 0
    doubled_industry: int = 0
    gardens: int = 0


def consequences(city: City, big: BigTiles, card: Card, area: Area) -> Consequences:
    has_airport = built(city, Sort.AIRPORT) or sort_of(card) is Sort.AIRPORT
    if not (has_airport or (Module.GARDENS in big.modules and is_park(card))):
        return Consequences()
    after = city.with_tile(Tile(card, area))
    return Consequences(
        airport.noise(after) - airport.noise(city),
        len(airport.doubled_industry(after)) - len(airport.doubled_industry(city)),
        len(gardens.gardens(after, big)) - len(gardens.gardens(city, big)) if is_park(card) else 0,
    )


class Surroundings:
    """Groups the places for a card by all that their `consequences` follow from."""

    def __init__(self, city: City, big: BigTiles, card: Card) -> None:
        self._city, self._big, self._card = city, big, card
        self._flight_path = airport.flight_path(city)
        joins_parks = Module.GARDENS in big.modules and is_park(card)
        self._beside_parks = [city.beside(group) for group in gardens.park_groups(city)] if joins_parks else None

    def alike(self, stamp: Stamp, anchors: Area) -> dict[Hashable, Area]:
        """Places that have the same key have the same consequences, whichever stamp they are for."""
        if sort_of(self._card) is Sort.AIRPORT:
            groups: dict[Hashable, Area] = {}
            for index in indexes(anchors):
                key = consequences(self._city, self._big, self._card, stamp.area << index)
                groups[key] = groups.get(key, 0) | 1 << index
            return groups
        if self._beside_parks is not None:
            joined = by_membership(anchors, map(stamp.touching, self._beside_parks))
            return {(len(stamp.shape), parks): group for parks, group in joined.items()}
        if not self._flight_path:
            return {0: anchors}
        under_flight_path = by_count(anchors, [self._flight_path >> offset for offset in stamp.offsets])
        return {cells: group for cells, group in enumerate(under_flight_path) if group}
