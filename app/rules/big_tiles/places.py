"""Where the modules join the rules of placement."""

from typing import NamedTuple

from app.rules.big_tiles import airport, gardens, leisure, recycling, residence
from app.rules.big_tiles.box import BigTiles, Module, Sort, sort_of
from app.rules.big_tiles.influence import Need, built, is_park
from app.rules.cards import Card
from app.rules.city import City, Tile
from app.rules.grid import Area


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
