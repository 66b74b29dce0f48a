"""Where a card would earn its reward (5.4), and what the other districts lack.

What a card costs, in money or on the tracks, is left out. `cost_refusal` judges that. Except for `pays_now`, pass
every card here as `as_played` returns it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from app.rules.cards import Bounds, Card, Kind, Service
from app.rules.city import City, District
from app.rules.grid import Area, Stamp, by_membership, stamps
from app.rules.placement import legal_anchors, needs_of, room_for
from app.rules.specials.as_played import as_played
from app.rules.state import Public
from app.rules.supply import Supply, shapes_for
from app.rules.tracks import Track, is_unhappy, moved


def pays_now(public: Public, card: Card, seat: int) -> bool:
    """Whether the card, as this seat would play it, has a legal place that earns its reward."""
    card = as_played(public, card, seat)
    if not card.reward or any(lacks_everywhere(public, card)):
        return False
    return any(places_that_suit(public.city, public.supply, card))


class Lack(NamedTuple):
    """The parts of a condition that do not hold."""

    services: tuple[Service, ...] = ()
    # Each count is the number of further zones that are needed.
    zones: tuple[tuple[Kind, int], ...] = ()
    tracks: tuple[tuple[Track, Bounds], ...] = ()

    @property
    def size(self) -> int:
        return len(self.services) + sum(count for _, count in self.zones) + len(self.tracks)


def lacks_everywhere(public: Public, card: Card) -> Lack:
    """The parts that no place can meet: the tracks, and services that a special card stops."""
    condition, (tracks, _) = card.condition, moved(public.tracks, card.effects, public.limits)
    unmet = [(track, bounds) for track, bounds in condition.tracks if tracks[track] not in bounds]
    if is_unhappy(tracks) and Track.HAPPINESS not in dict(unmet):
        # A card that loses the game earns nothing.
        unmet.append((Track.HAPPINESS, Bounds(min=tracks.happiness + 1)))
    return Lack(tuple([service for service, reaches in condition.ruled if not reaches]), (), tuple(unmet))


def places_that_suit(city: City, supply: Supply, card: Card) -> Iterator[tuple[Stamp, Area]]:
    """Each stamp, with its legal anchors at which the map has the zones and services that the card asks for."""
    reaches = [city.reach[service] & city.free for service in card.condition.from_the_map]
    likely = city.districts
    for reach in reaches:
        likely = tuple([district for district in likely if district.area & reach])
    for kind, count in card.condition.zones:
        likely = tuple([district for district in likely if district.kinds.count(kind) >= count])
    for stamp, found in _legal_places(city, supply, card, sum([district.area for district in likely])):
        for reach in reaches:
            found = found and found & stamp.touching(reach)
        if found:
            yield stamp, found


def _legal_places(city: City, supply: Supply, card: Card, within: Area) -> Iterator[tuple[Stamp, Area]]:
    if not within & city.free:
        return
    room, needs = room_for(city, card) & within, needs_of(city, card)
    for shape in shapes_for(card, supply):
        for stamp in stamps(shape, city.grid.stride):
            if found := legal_anchors(city, stamp, room, needs):
                yield stamp, found


class Prospects(NamedTuple):
    """How a card stands in each district. A district is named by its place in `City.districts`."""

    everywhere: Lack
    # For each district that has room for the card, the least that any place in it lacks of zones and services.
    districts: dict[int, Lack]
    # The free cells that a tile covers in any of the places that earn the reward.
    paying_cells: Area

    @property
    def paying(self) -> list[int]:
        return [] if any(self.everywhere) else [index for index, lack in self.districts.items() if not any(lack)]


def prospects(public: Public, card: Card) -> Prospects:
    city, services = public.city, card.condition.from_the_map
    everywhere = lacks_everywhere(public, card)
    # The anchors of all stamps, by the services that reach the tile there. A key has one bit for each service.
    reached: dict[int, Area] = {}
    for stamp, found in _legal_places(city, public.supply, card, city.land):
        for key, group in by_membership(found, [stamp.touching(city.reach[each]) for each in services]).items():
            reached[key] = reached.get(key, 0) | group
    districts = {}
    for index, district in enumerate(city.districts):
        if keys := [key for key in sorted(reached) if reached[key] & district.area]:
            best = max(keys, key=int.bit_count)
            missing = tuple([service for bit, service in enumerate(services) if not best >> bit & 1])
            districts[index] = Lack(missing, _zones_lacking(district, card))
    cells = 0
    for stamp, found in () if any(everywhere) else places_that_suit(city, public.supply, card):
        for offset in stamp.offsets:
            cells |= found << offset
    return Prospects(everywhere, districts, cells)


def _zones_lacking(district: District, card: Card) -> tuple[tuple[Kind, int], ...]:
    short = [(kind, count - district.kinds.count(kind)) for kind, count in card.condition.zones]
    return tuple([each for each in short if each[1] > 0])


def nearest_district(city: City, card: Card, found: Prospects) -> int | None:
    """The district that lacks least, among those with room where the card does not pay. More free land breaks a tie.

    None means that no such district has any of the zones and services that the card asks for.
    """
    paying, whole = set(found.paying), Lack(card.condition.from_the_map, card.condition.zones).size

    def distance(index: int) -> tuple[int, int]:
        return found.districts[index].size, -(city.districts[index].area & city.free).bit_count()

    others = [index for index, lack in found.districts.items() if index not in paying and lack.size < whole]
    return min(others, key=distance, default=None)
