"""Influence (1), and the tiles that the modules ask about."""

from app.rules.big_tiles.box import Sort, sort_of
from app.rules.cards import ZONES, Card, Kind, Service
from app.rules.city import City
from app.rules.grid import Area

# A tile's influence is every cell that touches it by an edge or a corner, across streets too.
influence = City.around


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


def zones_in(city: City) -> int:
    """The number of zones in the city. They stand for the expansion's working citizens."""
    return sum(card.kind in ZONES for card, _ in city.tiles)
