"""Gardens, statues and the tram station (5)."""

from collections.abc import Hashable, Iterator

from app.rules.big_tiles.box import BigTiles, Module, Sort, sort_of
from app.rules.big_tiles.influence import built, is_park, parks
from app.rules.big_tiles.module_rules import ModuleRules
from app.rules.cards import Card
from app.rules.city import City, Tile
from app.rules.events import Consequences
from app.rules.extensions import PlaceSorter
from app.rules.grid import Area, Stamp, by_membership
from app.rules.needs import Need
from app.rules.refusals import Refusal
from app.rules.state import Public
from app.rules.tracks import EMPLOYMENT_SPAN, Tracks


def joined_parks(city: City, all_parks: Area, start: Area) -> Area:
    """The area, with all parks that are joined to it by edges. A street separates two parks."""
    while (grown := start | city.beside(start) & all_parks) != start:
        start = grown
    return start


def park_groups(city: City) -> Iterator[Area]:
    left = parks(city)
    while left:
        yield (group := joined_parks(city, left, left & -left))
        left &= ~group


def gardens(city: City, big: BigTiles) -> list[Area]:
    if Module.GARDENS not in big.modules:
        return []
    return _gardens(city, big.figures.garden_cells)


def _gardens(city: City, cells: int) -> list[Area]:
    return [group for group in park_groups(city) if group.bit_count() >= cells]


def tram_may_run(city: City, tracks: Tracks) -> bool:
    """A new citizen may arrive if the track has room."""
    return bool(built(city, Sort.TRAM)) and tracks.employment < EMPLOYMENT_SPAN.high


class GardenRules(ModuleRules):
    def needs(self, city: City, card: Card) -> Iterator[Need]:
        if not is_park(card):
            return
        standing = [area for other, area in city.big_tiles if sort_of(other) is Sort.STATUE]
        is_statue = bool(card.blueprint and card.blueprint.sort is Sort.STATUE)
        if card.blueprint and is_statue:
            yield Need(Refusal.NOT_BY_A_GARDEN, touch=city.beside(sum(_gardens(city, card.blueprint.garden_cells))))
        if is_statue or len(standing) > 1:
            # A park joins a statue's garden if it lies beside that garden.
            all_parks = parks(city)
            beside = tuple([city.beside(joined_parks(city, all_parks, statue)) for statue in standing])
            yield Need(Refusal.TWO_STATUES, counted=beside, most=0 if is_statue else 1)

    def consequences(self, public: Public, card: Card, area: Area) -> Consequences | None:
        if not is_park(card):
            return None
        after = public.city.with_tile(Tile(card, area))
        return Consequences(gardens=len(gardens(after, public.big)) - len(gardens(public.city, public.big)))

    def place_sorter(self, public: Public, card: Card) -> PlaceSorter | None:
        """The gardens that a park makes depend on its size, and on the groups of parks that it joins."""
        if not is_park(card):
            return None
        beside_parks = [public.city.beside(group) for group in park_groups(public.city)]

        def by_parks_joined(stamp: Stamp, anchors: Area) -> dict[Hashable, Area]:
            groups = by_membership(anchors, map(stamp.touching, beside_parks))
            return {(len(stamp.shape), joined): group for joined, group in groups.items()}

        return by_parks_joined
