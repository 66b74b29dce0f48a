"""The pool, the cinema and the stadium (4)."""

from collections.abc import Iterator

from app.rules.big_tiles.box import Sort, Yield, sort_of
from app.rules.big_tiles.influence import built, industry, influence, is_industry, parks, zones
from app.rules.big_tiles.module_rules import ModuleRules, Workplace
from app.rules.cards import Card, Kind
from app.rules.city import City
from app.rules.grid import Area
from app.rules.needs import Need
from app.rules.refusals import Refusal
from app.rules.state import Public


def near_homes_and_shops(city: City) -> Area:
    return influence(city, zones(city, Kind.RESIDENTIAL)) & influence(city, zones(city, Kind.COMMERCIAL))


class LeisureRules(ModuleRules):
    def needs(self, city: City, card: Card) -> Iterator[Need]:
        if sort_of(card) is Sort.LEISURE:
            # One and the same cell must lie in the influence of a home, a shop and a park.
            yield Need(Refusal.NO_LEISURE_CELL, touch=near_homes_and_shops(city) & influence(city, parks(city)))
            yield Need(Refusal.NEAR_INDUSTRY, avoid=influence(city, industry(city)))
        elif is_industry(card) and (leisure := built(city, Sort.LEISURE)):
            yield Need(Refusal.NEAR_LEISURE, avoid=influence(city, leisure))

    def workplaces(self, public: Public, tile: int, card: Card, brings: Yield) -> list[Workplace]:
        return [Workplace(tile, brings, brings)] if sort_of(card) is Sort.LEISURE else []
