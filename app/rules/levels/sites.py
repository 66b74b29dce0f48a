"""Where a level forbids a tile (9)."""

from collections.abc import Callable
from dataclasses import dataclass

from app.rules.cards import Adjusted, Card
from app.rules.city import City
from app.rules.extensions import SiteRule
from app.rules.needs import Need
from app.rules.refusals import Refusal
from app.rules.specials.clauses import Point


@dataclass(frozen=True, slots=True)
class KeptApart:
    """Two sorts of tile may not touch, even at a corner or across a street, whichever of them is built first."""

    rule: Adjusted

    def __call__(self, city: City, card: Card) -> list[Need]:
        one, other = self.rule.clause.kinds, self.rule.clause.away_from
        shunned = other * (card.kind in one) + one * (card.kind in other)
        if not shunned:
            return []
        taken = sum([area for built, area in city.tiles if built.kind in shunned])
        return [Need(Refusal.TOO_CLOSE, avoid=city.around(taken), adjustments=(self.rule,))]


@dataclass(frozen=True, slots=True)
class DistrictLimit:
    """A district takes only so many tiles of some kinds. Districts that join keep all that they have."""

    rule: Adjusted

    def __call__(self, city: City, card: Card) -> list[Need]:
        counted, limit = self.rule.clause.kinds, self.rule.clause.by
        if card.kind not in counted:
            return []
        full = sum([area for area, kinds in city.districts if sum(map(kinds.count, counted)) >= limit])
        return [Need(Refusal.DISTRICT_FULL, avoid=full, adjustments=(self.rule,))] if full else []


SITE_RULES: dict[Point, Callable[[Adjusted], SiteRule]] = {
    Point.KEPT_APART: KeptApart,
    Point.DISTRICT_LIMIT: DistrictLimit,
}
