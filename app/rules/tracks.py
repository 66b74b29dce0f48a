"""The management board (2): eight markers, and what happens at the ends of their tracks."""

from enum import IntEnum
from typing import NamedTuple


class Track(IntEnum):
    """A track's number is its place in `Tracks` and in `Limits`."""

    POWER = 0
    WATER = 1
    GARBAGE = 2
    HAPPINESS = 3
    EMPLOYMENT = 4
    POLLUTION = 5
    TRAFFIC = 6
    CRIME = 7

    @property
    def key(self) -> str:
        """The track's name in packs and in the API."""
        return self.name.lower()


UTILITIES = (Track.POWER, Track.WATER, Track.GARBAGE)
NUISANCES = (Track.POLLUTION, Track.TRAFFIC, Track.CRIME)

# A card may not push a marker below a hard floor or above a hard ceiling. At any other end, the marker stops.
HARD_FLOOR = frozenset({*UTILITIES, Track.EMPLOYMENT})
HARD_CEILING = frozenset({*NUISANCES, Track.EMPLOYMENT})


class Tracks(NamedTuple):
    power: int = 0
    water: int = 0
    garbage: int = 0
    happiness: int = 0
    employment: int = 0
    pollution: int = 0
    traffic: int = 0
    crime: int = 0


class Span(NamedTuple):
    """Both ends are included."""

    low: int
    high: int


HAPPINESS_SPAN = Span(-5, 25)
EMPLOYMENT_SPAN = Span(-5, 5)

Limits = tuple[Span, ...]
Effects = tuple[tuple[Track, int], ...]


def moved(tracks: Tracks, effects: Effects, limits: Limits) -> tuple[Tracks, int]:
    """The markers, each stopped at the end of its track, and the excess happiness for the skyline."""
    values = list(tracks)
    excess = 0
    for track, steps in effects:
        value = values[track] + steps
        low, high = limits[track]
        if value > high:
            if track is Track.HAPPINESS:
                excess += value - high
            value = high
        elif value < low:
            value = low
        values[track] = value
    return Tracks._make(values), excess


def shortages(tracks: Tracks) -> Effects:
    """Each of power, water and garbage that stands below zero, and where it stands."""
    return tuple((utility, tracks[utility]) for utility in UTILITIES if tracks[utility] < 0)


def is_unhappy(tracks: Tracks) -> bool:
    """Happiness at the bottom of its track loses the game."""
    return tracks.happiness <= HAPPINESS_SPAN.low
