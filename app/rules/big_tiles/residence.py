"""The grand residence, and the expansion victory (8)."""

from collections.abc import Iterator

from app.rules.big_tiles.box import BigTiles, Sort
from app.rules.big_tiles.influence import Need, built, industry, influence
from app.rules.cards import Card
from app.rules.city import City
from app.rules.grid import Area
from app.rules.refusals import Refusal


def amenities(city: City) -> list[Area]:
    """Where each one counts: the six services, a statue and the city hall."""
    return [*city.reach.values(), *(influence(city, built(city, sort)) for sort in (Sort.STATUE, Sort.CITY_HALL))]


def needs(city: City, card: Card) -> Iterator[Need]:
    if card.blueprint and card.blueprint.sort is Sort.RESIDENCE:
        yield Need(Refusal.TOO_FEW_AMENITIES, counted=tuple(amenities(city)), least=card.blueprint.amenities)
        yield Need(Refusal.NEAR_INDUSTRY, avoid=influence(city, industry(city)))


def is_open_ended(city: City, big: BigTiles) -> bool:
    """No further milestone can be ended, build actions are unlimited, and a policy lasts until the next."""
    return big.expansion_victory and city.fully_developed
