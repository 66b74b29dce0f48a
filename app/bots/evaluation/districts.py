"""What a district has to offer: room, and the rewards that zones could earn in it."""

from dataclasses import dataclass, field
from functools import lru_cache

from app.bots.evaluation.airfield import DISTURBED, INDUSTRY_BESIDE, airfield
from app.bots.evaluation.goals import GoalValues
from app.bots.evaluation.levels import LevelValues
from app.bots.evaluation.residence import residence_site
from app.bots.evaluation.weights import Weights
from app.bots.search.placement import Site, best_site
from app.rules.big_tiles.airport import flight_path
from app.rules.big_tiles.box import Sort
from app.rules.boards import Plot
from app.rules.cards import ZONES, Card, Kind, Service
from app.rules.city import City, Tile
from app.rules.ending import turns_left
from app.rules.grid import Area
from app.rules.milestone import TILES_FOR_THE_END
from app.rules.placement import fits, room_for, site_refusal
from app.rules.shapes import Shape, neighbours
from app.rules.specials.as_played import as_played
from app.rules.specials.clauses import Point
from app.rules.state import Public
from app.rules.supply import shapes_for

# The cells that a usual tile takes, that a utility takes, and that a district should have free for each tile it lacks.
USUAL_TILE = 3
UTILITY_TILE = 4
ROOM_PER_MISSING_TILE = 5
# The cells away from the shore that are safely enough for each tile, if the shore is closed.
INLAND_PER_MISSING_TILE = 6
# More cells than these in one district are of no further use.
USEFUL_CELLS = 12
# A tile surely fits on free land that has this many cells for each of its own.
ROOM_FOR_A_CELL = 3

# A set of the zone cards whose condition asks something of a district, one bit for each.
CardSet = int


@dataclass(slots=True)
class DistrictValue:
    """A district as a bot sees it."""

    room: Area
    cells: int
    tiles_lacking: int
    # The cells away from the shore that it lacks for those tiles, if news may close the shore.
    inland_lacking: int
    is_empty: bool
    takes_utility: bool
    # The services that reach some of the district's free land.
    services: frozenset[Service]
    # The cards that would earn their reward here now, after one more tile, and after two more.
    rewards: tuple[CardSet, CardSet, CardSet]
    worth: float
    # The best place here for each card. The key is the survey's number for the card and its shapes, and the room that
    # the rules allow it.
    sites: dict[tuple[int, Area], "DistrictSite | None"] = field(default_factory=dict)
    # Whether each shape fits on a part of the room.
    takes: dict[tuple[Shape, Area], bool] = field(default_factory=dict)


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

    def __init__(self, public: Public, weights: Weights, is_last: bool, levels: LevelValues, goals: GoalValues) -> None:
        self._weights, self._last, self._levels, self._goals = weights, is_last, levels, goals
        # A limit of turns ends the game however the map looks.
        self._tiles_needed = TILES_FOR_THE_END if turns_left(public) is None else 0 if is_last else 1
        self.residence = residence_site(public, public.big.expansion_victory or Sort.RESIDENCE in goals.needed_sorts)
        self.airfield = airfield(public) if Sort.AIRPORT in goals.needed_sorts else None
        # The places that are kept for Big Tiles, by their sort.
        self.reserved = {Sort.RESIDENCE: self.residence.area} if self.residence and self.residence.is_needed else {}
        self.reserved |= {Sort.AIRPORT: self.airfield.area} if self.airfield else {}
        self._shore = public.city.shore if goals.shore_kinds else 0
        # The shore, if news has closed it or may yet do so. A district that has little else is best filled early.
        self._closing = public.city.shore if _shore_may_close(public) else 0
        self.is_shore_closed = any(map(closes_the_shore, public.in_force.news))
        unbuilt = [card for cards in (public.open_cards, *public.piles) for card in cards]
        conditional = [card for card in unbuilt if card.condition.services or card.condition.zones]
        self.bits = {card.id: 1 << index for index, card in enumerate(conditional)}
        self._all, self.share_of_a_card = (1 << len(conditional)) - 1, 1 / max(1, len(conditional))
        # The cards that ask for each service, and those that ask for more than each number of zones of a colour.
        self._asking: dict[Service, CardSet] = {}
        self._asking_more: dict[tuple[int, int], CardSet] = {}
        for card in conditional:
            for service in card.condition.services:
                self._asking[service] = self._asking.get(service, 0) | self.bits[card.id]
            for key in [(ZONES.index(kind), fewer) for kind, count in card.condition.zones for fewer in range(count)]:
                self._asking_more[key] = self._asking_more.get(key, 0) | self.bits[card.id]
        self._held = sum(self.bits.get(card.id, 0) for hand in public.hands for card in hand)
        self._known: dict[tuple[object, ...], DistrictValue] = {}
        self._latest_city = public.city
        self._rooms: dict[tuple[object, ...], Area] = {}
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
        city, found, size = public.city, [], len(shapes[0]) if shapes else 0
        allowed = self._room_for(city, card)
        same_district = self._weights.site_same_district * self._levels.same_district
        repeated = city.last_built_in if same_district else 0
        for index, district_value in enumerate(district_values):
            if district_value.cells < size or not (room := district_value.room & allowed):
                continue
            if (key, room) not in district_value.sites:
                district_value.sites[key, room] = self._site_in(city, index, district_value, card, shapes, room)
            if site := district_value.sites[key, room]:
                found.append((site.appeal - same_district * bool(room & repeated), index, site))
        return [(index, site) for _, index, site in sorted(found, key=lambda each: each[0], reverse=True)]

    def has_place(self, public: Public, district_values: DistrictValues, card: Card) -> bool:
        """Whether the card's tile fits somewhere. Pass the card as it would be played."""
        shapes, allowed = shapes_for(card, public.supply), self._allowed(public.city, card)
        # The newest districts have the most room, so they are tried first.
        for district_value in reversed(district_values) if shapes else ():
            if district_value.cells < len(shapes[0]):
                continue
            room = district_value.room & allowed
            cells = district_value.cells if room == district_value.room else room.bit_count()
            if cells >= ROOM_FOR_A_CELL * len(shapes[0]) and not card.off_shore:
                return True
            for shape in shapes:
                if len(shape) > cells:
                    break
                if (takes := district_value.takes.get((shape, room))) is None:
                    takes = district_value.takes[shape, room] = fits(public.city, shape, room)
                if takes:
                    return True
        return False

    def _allowed(self, city: City, card: Card) -> Area:
        """The rules' `room_for`. Under levels and modules it is slow, and many cards in the hands share its answer."""
        if not city.site_rules or card.blueprint:
            return room_for(city, card)
        if city is not self._latest_city:
            self._latest_city, self._rooms = city, {}
        key = card.kind, card.service, card.off_shore, card.may_be_second
        if key not in self._rooms:
            self._rooms[key] = room_for(city, card)
        return self._rooms[key]

    def _room_for(self, city: City, card: Card) -> Area:
        room = room_for(city, card)
        if city.big_tiles and card.kind in DISTURBED:
            room &= ~flight_path(city)
        return self.airfield.room_left_for(card, room) if self.airfield else room

    def _site_in(
        self, city: City, index: int, district_value: DistrictValue, card: Card, shapes: list[Shape], room: Area
    ) -> DistrictSite | None:
        if self.residence and self.residence.is_needed:
            room = self.residence.room_left_for(city, card, room)
        touch, spare = (self._shore, 0) if card.kind in self._goals.shore_kinds else (0, self._shore)
        if self._closing and district_value.tiles_lacking > 1:
            spare |= ~self._closing
        runway = 0
        if self.airfield and card.kind is Kind.INDUSTRIAL and not self.airfield.has_industry(city):
            touch = runway = self.airfield.flight_path
        site = best_site(city, card, shapes, room, touch, spare) if room else None
        if site is None or (city.big_tiles and site_refusal(city, card, site.area)):
            return None
        after = self._value_of(built := city.with_tile(Tile(card, site.area)), index)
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
            + INDUSTRY_BESIDE * bool(site.area & runway)
        )
        if self._levels.in_force:
            appeal += weights.site_inspection * self._levels.site_gain(city, index, card)
        if self._goals.aims:
            appeal += self._goals.site_gain(city, built)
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
        lacking, takes_utility = max(0, self._tiles_needed - len(kinds)), Kind.UTILITY not in kinds
        standing = self._levels.standing(city.districts[index]) if self._levels.in_force else ()
        key = (room, zones, lacking, not kinds, kinds.count(Kind.UTILITY), standing, *reached)
        if known := self._known.get(key):
            return known
        cells = room.bit_count()
        services = frozenset([service for service, cover in zip(city.reach, reached, strict=True) if cover])
        # A reward that is some tiles away also needs room for those tiles.
        now, soon, later = self._rewards(services, zones)
        tiles = cells // USUAL_TILE
        if standing and not self._levels.takes_a_zone(city.districts[index]):
            tiles = 0
        now = now if tiles >= 1 else 0
        soon = soon if tiles >= 2 else now
        later = later if tiles >= 3 else soon
        worth = self._land_worth(cells, lacking, takes_utility) + self._reward_worth(cells, now)
        worth -= self._weights.lone_cell * (room & ~city.beside(room)).bit_count()
        inland = 0
        if self._closing and lacking:
            weights, dry = self._weights, (room & ~self._closing).bit_count()
            inland = max(0, INLAND_PER_MISSING_TILE * lacking - dry)
            worth -= inland * (weights.missing_inland_closed if self.is_shore_closed else weights.missing_inland)
            worth -= weights.no_inland * (dry < USUAL_TILE * lacking)
        district_value = self._known[key] = DistrictValue(
            room, cells, lacking, inland, not kinds, takes_utility, services, (now, soon, later), worth
        )
        return district_value

    def _land_worth(self, cells: int, lacking: int, takes_utility: bool) -> float:
        weights = self._weights
        worth = -weights.missing_last_tile * lacking - weights.missing_room * max(
            0, ROOM_PER_MISSING_TILE * lacking - cells
        )
        if lacking and lacking == self._tiles_needed:
            worth -= weights.missing_tile
        if cells > 1:
            worth += (weights.last_free_cell if self._last else weights.free_cell) * cells
        if takes_utility and cells >= UTILITY_TILE and not self._last:
            worth += weights.utility_site
        return worth

    def _reward_worth(self, cells: int, rewards: CardSet) -> float:
        weights = self._weights
        worth = weights.earnable_reward_with_room * rewards.bit_count() * min(cells, USEFUL_CELLS) / USEFUL_CELLS
        return worth * weights.last_reward_share if self._last else worth

    def _count_rewards(self, services: frozenset[Service], zones: tuple[int, ...]) -> tuple[CardSet, CardSet, CardSet]:
        unmet = [cards for service, cards in self._asking.items() if service not in services]
        unmet += [cards for (colour, count), cards in self._asking_more.items() if zones[colour] <= count]
        # These are the cards that lack at least one tile, at least two, and at least three.
        one = two = three = 0
        for cards in unmet:
            one, two, three = one | cards, two | one & cards, three | two & cards
        return self._all & ~one, self._all & ~two, self._all & ~three


def _zones(city: City, index: int) -> tuple[int, ...]:
    return tuple(map(city.districts[index].kinds.count, ZONES))


def shore_at_risk(public: Public, plot: Plot) -> int:
    """The cells of a face-down board that lie by its water, if news may close the shore."""
    if not _shore_may_close(public):
        return 0
    return sum([any(each in plot.water for each in neighbours(cell)) for cell in plot.land()])


def _shore_may_close(public: Public) -> bool:
    return any(closes_the_shore(card) for cards in (public.in_force.news, *public.piles) for card in cards)


def closes_the_shore(card: Card) -> bool:
    return card.kind is Kind.NEWS and any(clause.point is Point.OFF_SHORE for clause in card.clauses)
