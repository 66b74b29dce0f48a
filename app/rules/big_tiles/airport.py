"""The city hall, the bank, and the airport with its warehouse (6).

What the module does for shops is data: the clauses of the city hall, which always stands.
"""

from collections.abc import Iterator

from app.rules.big_tiles.box import Sort, sort_of
from app.rules.big_tiles.influence import Need, built, influence, zones
from app.rules.cards import Card, Kind
from app.rules.city import City
from app.rules.grid import Area
from app.rules.refusals import Refusal


def needs(city: City, card: Card) -> Iterator[Need]:
    match sort_of(card):
        case Sort.BANK:
            yield Need(Refusal.NOT_BY_CITY_HALL, touch=influence(city, built(city, Sort.CITY_HALL)))
        case Sort.AIRPORT:
            yield Need(Refusal.NOT_BY_INDUSTRY, touch=influence(city, zones(city, Kind.INDUSTRIAL)))
        case Sort.WAREHOUSE:
            yield Need(Refusal.NOT_BY_AIRPORT, touch=flight_path(city))


def flight_path(city: City) -> Area:
    """The airport's influence."""
    return influence(city, built(city, Sort.AIRPORT))


def noise(city: City) -> int:
    """Pollution at each milestone: one for every residential or commercial cell in the airport's influence."""
    reached = flight_path(city)
    return reached and (reached & (zones(city, Kind.RESIDENTIAL) | zones(city, Kind.COMMERCIAL))).bit_count()


def doubled_industry(city: City) -> list[int]:
    """The industrial zones that take staff."""
    reached = flight_path(city)
    tiles = city.tiles if reached else ()
    return [index for index, (card, area) in enumerate(tiles) if card.kind is Kind.INDUSTRIAL and area & reached]
