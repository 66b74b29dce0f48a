"""What a district has to offer: room, and the rewards that zones could earn in it."""

from dataclasses import dataclass, field
from functools import lru_cache

from app.bots.evaluation.residence import residence_site
from app.bots.evaluation.weights import Weights
from app.bots.search.placement import Site, best_site
from app.rules.cards import ZONES, Card, Kind, Service
from app.rules.city import City, Tile
from app.rules.grid import Area
from app.rules.milestone import TILES_FOR_THE_END
from app.rules.placement import room_for, site_refusal
from app.rules.shapes import Shape
from app.rules.specials.as_played import as_played
from app.rules.state import Public
from app.rules.supply import shapes_for

# The cells that a usual tile takes, that a utility takes, and that a district should have free for each tile it lacks.
USUAL_TILE = 3
UTILITY_TILE = 4
ROOM_PER_MISSING_TILE = 4
# More cells than these in one district are of no further use.
USEFUL_SERVED_CELLS = 6
USEFUL_CELLS = 12

# A set of the zone cards whose condition asks something of a district, one bit for each.
CardSet = int


@dataclass(slots=True)
class DistrictValue:
    """A district as a bot sees it."""

    room: Area
    cells: int
    tiles_lacking: int
    takes_utility: bool
    # The services that reach some of the district's free land.
    services: frozenset[Service]
    # The cards that would earn their reward here now, after one more tile, and after two more.
    rewards: tuple[CardSet, CardSet, CardSet]
    worth: float
    # The best place here for each card. The key is the survey's number for the card and the shapes that are left for
    # it.
    sites: dict[int, "DistrictSite | None"] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class DistrictSite:
    site: Site
    # The district's value once the tile is on it.
    district_value: DistrictValue
    # A rough figure, to pick the few districts that are worth a closer look.
    appeal: float


DistrictValues = tuple[DistrictValue, ...]


class DistrictSurvey:
    """The districts of one position, and of all that are looked at from it before the next board is turned."""

    def __init__(self, public: Public, weights: Weights) -> None:
        self._weights = weights
        self._last = public.city.fully_developed
        self.residence = residence_site(public)
        # Only when the residence wins the game is its place worth keeping free at any price.
        self.reserved = self.residence.area if self.residence and public.big.expansion_victory else 0
        unbuilt = [card for cards in (public.open_cards, *public.piles) for card in cards]
        self._conditional = [card for card in unbuilt if card.condition.services or card.condition.zones]
        self.bits = {card.id: 1 << index for index, card in enumerate(self._conditional)}
        self._held = sum(self.bits.get(card.id, 0) for hand in public.hands for card in hand)
        self._known: dict[tuple[object, ...], DistrictValue] = {}
        self._card_numbers: dict[tuple[object, ...], int] = {}
        self._rewards = lru_cache(maxsize=None)(self._count_rewards)
        self.district_values = tuple(
            [self._value_of(public.city, index) for index in range(len(public.city.districts))]
        )

    def sites(self, public: Public, district_values: DistrictValues, card: Card) -> list[tuple[int, DistrictSite]]:
        """The card's place in each district that has one, with the district's index, the most appealing first."""
        card = as_played(public, card)
        shapes = shapes_for(card, public.supply)
        key = self._card_numbers.setdefault((card if card.adjustments else card.id, *shapes), len(self._card_numbers))
        found = []
        for index, district_value in enumerate(district_values):
            if key not in district_value.sites:
                district_value.sites[key] = self._site_in(public.city, index, district_value, card, shapes)
            if site := district_value.sites[key]:
                found.append((index, site))
        return sorted(found, key=lambda each: each[1].appeal, reverse=True)

    def _site_in(
        self, city: City, index: int, district_value: DistrictValue, card: Card, shapes: list[Shape]
    ) -> DistrictSite | None:
        room = district_value.room & room_for(city, card)
        if self.residence and self.reserved:
            room = self.residence.room_left_for(city, card, room)
        site = best_site(city, card, shapes, room) if room else None
        if site is None or (city.big_tiles and site_refusal(city, card, site.area)):
            return None
        after = self._value_of(city.with_tile(Tile(card, site.area)), index)
        bit, weights = self.bits.get(card.id, 0), self._weights
        rewarded = self._rewards(district_value.services, _zones(city, index))[0] & bit and all(
            city.reaches(service, site.area) for service in card.condition.from_the_map
        )
        helped = (after.rewards[0] & self._held).bit_count() - (
            district_value.rewards[0] & self._held & ~bit
        ).bit_count()
        appeal = (
            after.worth
            - district_value.worth
            + weights.site_reward * bool(rewarded)
            + weights.site_other_reward * helped
        )
        for clause in card.clauses:
            if clause.per:
                appeal += weights.site_reward * min(clause.most, city.districts[index].kinds.count(clause.per))
        if self.residence and self.residence.district & room:
            appeal += self.residence.amenity * (1.0 if self.residence.lacks(city, card) else -0.2)
        return DistrictSite(site, after, appeal)

    def values_after(self, city: City, district_values: DistrictValues, area: Area) -> DistrictValues:
        """`city` has a new tile on the area."""
        index = city.district_index(area)
        return (*district_values[:index], self._value_of(city, index), *district_values[index + 1 :])

    def _value_of(self, city: City, index: int) -> DistrictValue:
        area, kinds = city.districts[index]
        room, zones = area & city.free, _zones(city, index)
        reached = [reach & room for reach in city.reach.values()]
        lacking, takes_utility = max(0, TILES_FOR_THE_END - len(kinds)), Kind.UTILITY not in kinds
        key = (room, zones, lacking, kinds.count(Kind.UTILITY), *reached)
        if known := self._known.get(key):
            return known
        cells = room.bit_count()
        services = frozenset([service for service, cover in zip(city.reach, reached, strict=True) if cover])
        # A reward that is some tiles away also needs room for those tiles.
        now, soon, later = self._rewards(services, zones)
        now = now if cells >= USUAL_TILE else 0
        soon = soon if cells >= 2 * USUAL_TILE else now
        later = later if cells >= 3 * USUAL_TILE else soon
        served = sum([min(USEFUL_SERVED_CELLS, cover.bit_count()) for cover in reached])
        worth = self._land_worth(cells, lacking, takes_utility) + self._reward_worth(cells, served, now)
        district_value = self._known[key] = DistrictValue(
            room, cells, lacking, takes_utility, services, (now, soon, later), worth
        )
        return district_value

    def _land_worth(self, cells: int, lacking: int, takes_utility: bool) -> float:
        weights = self._weights
        worth = -weights.missing_last_tile * lacking - weights.missing_room * max(
            0, ROOM_PER_MISSING_TILE * lacking - cells
        )
        if lacking == TILES_FOR_THE_END:
            worth -= weights.missing_tile
        if cells > 1:
            worth += (weights.last_free_cell if self._last else weights.free_cell) * cells
        if takes_utility and cells >= UTILITY_TILE and not self._last:
            worth += weights.utility_site
        return worth

    def _reward_worth(self, cells: int, served: int, rewards: CardSet) -> float:
        weights = self._weights
        roomy = rewards.bit_count() * min(cells, USEFUL_CELLS) / USEFUL_SERVED_CELLS
        worth = weights.served_land * served + weights.earnable_reward_with_room * roomy
        return worth * weights.last_reward_share if self._last else worth

    def _count_rewards(self, services: frozenset[Service], zones: tuple[int, ...]) -> tuple[CardSet, CardSet, CardSet]:
        have = dict(zip(ZONES, zones, strict=True))
        by_missing = [0, 0, 0, 0]
        for index, card in enumerate(self._conditional):
            missing = 0
            for service in card.condition.services:
                missing += service not in services
            for kind, count in card.condition.zones:
                if count > have[kind]:
                    missing += count - have[kind]
            by_missing[min(missing, 3)] |= 1 << index
        none, one, two, _ = by_missing
        return none, none | one, none | one | two


def _zones(city: City, index: int) -> tuple[int, ...]:
    return tuple(map(city.districts[index].kinds.count, ZONES))
