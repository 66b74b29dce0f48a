"""Whether a zone earns its reward (5.4)."""

from typing import NamedTuple

from app.rules.cards import Condition
from app.rules.city import City
from app.rules.grid import Area
from app.rules.tracks import Tracks


class Reading(NamedTuple):
    """What a condition finds at one place: an entry for each of its parts, in their order."""

    services: tuple[bool, ...]
    zones: tuple[int, ...]
    tracks: tuple[int, ...]


def read(condition: Condition, city: City, area: Area, tracks: Tracks) -> Reading:
    """`city` is without the new tile, so only other zones count. `tracks` are after the card's own effects."""
    kinds = city.district_of(area).kinds if condition.zones else ()
    ruled = dict(condition.ruled)
    return Reading(
        tuple([ruled.get(service, city.reaches(service, area)) for service in condition.services]),
        tuple([kinds.count(kind) for kind, _ in condition.zones]),
        tuple([tracks[track] for track, _ in condition.tracks]),
    )


def verdicts(condition: Condition, reading: Reading) -> list[bool]:
    """Whether each part holds: services, then zones, then tracks."""
    return [
        *reading.services,
        *[found >= needed for (_, needed), found in zip(condition.zones, reading.zones, strict=True)],
        *[value in bounds for (_, bounds), value in zip(condition.tracks, reading.tracks, strict=True)],
    ]


def holds(condition: Condition, city: City, area: Area, tracks: Tracks) -> bool:
    return all(verdicts(condition, read(condition, city, area, tracks)))
