"""The grand residence (8). `victory.py` has the rules by which it can win the game."""

from collections.abc import Iterator

from app.rules.big_tiles.box import BigTiles, Sort
from app.rules.big_tiles.influence import built, industry, influence
from app.rules.big_tiles.module_rules import ModuleRules
from app.rules.cards import Card
from app.rules.city import City
from app.rules.grid import Area
from app.rules.needs import Need
from app.rules.refusals import Refusal


def amenities(city: City) -> list[Area]:
    """The area that each amenity serves. The amenities are the six services, a statue and the city hall."""
    return [*city.reach.values(), *(influence(city, built(city, sort)) for sort in (Sort.STATUE, Sort.CITY_HALL))]


def is_open_ended(city: City, big: BigTiles) -> bool:
    """Whether the expansion victory's last stretch has begun.

    In it, no further milestone can be ended, build actions are unlimited, and a policy lasts until the next one.
    """
    return big.expansion_victory and city.fully_developed


class ResidenceRules(ModuleRules):
    def needs(self, city: City, card: Card) -> Iterator[Need]:
        if card.blueprint and card.blueprint.sort is Sort.RESIDENCE:
            yield Need(Refusal.TOO_FEW_AMENITIES, counted=tuple(amenities(city)), least=card.blueprint.amenities)
            yield Need(Refusal.NEAR_INDUSTRY, avoid=influence(city, industry(city)))
