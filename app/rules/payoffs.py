"""Where a card would earn its reward (5.4).

What a card costs, in money or on the tracks, is left out. `cost_refusal` judges that.
"""

from collections.abc import Iterator

from app.rules.cards import Card, Condition
from app.rules.city import City, District
from app.rules.grid import Area, Stamp, stamps
from app.rules.placement import legal_anchors, needs_of, room_for
from app.rules.specials.as_played import as_played
from app.rules.state import Public
from app.rules.supply import shapes_for
from app.rules.tracks import is_unhappy, moved


def pays_now(public: Public, card: Card, seat: int) -> bool:
    """Whether the card, as this seat would play it, has a legal place that earns its reward."""
    return any(paying_places(public, as_played(public, card, seat)))


def paying_places(public: Public, card: Card) -> Iterator[tuple[Stamp, Area]]:
    """Each stamp that can earn the reward, with the anchors where it does. Pass the card as `as_played` returns it."""
    city, condition = public.city, card.condition
    if not card.reward or not _holds_on_any_map(public, card):
        return
    reaches = [city.reach[service] & city.free for service in condition.from_the_map]
    if not (likely := _districts_with(city, condition, reaches)):
        return
    room, needs = room_for(city, card) & likely, needs_of(city, card)
    for shape in shapes_for(card, public.supply):
        for stamp in stamps(shape, city.grid.stride):
            found = legal_anchors(city, stamp, room, needs)
            for reach in reaches:
                found = found and found & stamp.touching(reach)
            if found:
                yield stamp, found


def _holds_on_any_map(public: Public, card: Card) -> bool:
    """Judges the parts of a condition that no place can change: the tracks, and services that a special card stops."""
    tracks, _ = moved(public.tracks, card.effects, public.limits)
    return (
        not is_unhappy(tracks)
        and all(reaches for _, reaches in card.condition.ruled)
        and all(tracks[track] in bounds for track, bounds in card.condition.tracks)
    )


def _districts_with(city: City, condition: Condition, reaches: list[Area]) -> Area:
    """The land of the districts that have the zones, and some cell of each reach."""
    return sum(
        district.area
        for district in city.districts
        if all(district.area & reach for reach in reaches) and _has_zones(district, condition)
    )


def _has_zones(district: District, condition: Condition) -> bool:
    return all(district.kinds.count(kind) >= count for kind, count in condition.zones)
