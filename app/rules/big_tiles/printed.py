"""The names of the modules, and what is printed on a Big Tile and on a promise (1)."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from app.rules.kinds import Bounds, Kind
from app.rules.shapes import Shape
from app.rules.tracks import Track


class Module(StrEnum):
    PROMISES = auto()
    PALACES = auto()
    LEISURE = auto()
    GARDENS = auto()
    AIRPORT = auto()
    RECYCLING = auto()
    RESIDENCE = auto()
    EXPANSION_VICTORY = auto()


def implied_by(modules: Iterable[str]) -> frozenset[Module]:
    """Promises are on with any module, and the expansion victory switches the residence on."""
    chosen = frozenset(map(Module, modules))
    residence = {Module.RESIDENCE} if Module.EXPANSION_VICTORY in chosen else set()
    return chosen | residence | {Module.PROMISES} if chosen else chosen


class Sort(StrEnum):
    """A Big Tile's sort says which rules it follows."""

    PALACE = auto()
    LEISURE = auto()
    GREEN_PLOT = auto()
    STATUE = auto()
    TRAM = auto()
    CITY_HALL = auto()
    BANK = auto()
    AIRPORT = auto()
    WAREHOUSE = auto()
    RECYCLING = auto()
    RESIDENCE = auto()


# A sort of tile is in the game if any one of its modules is on.
MODULES_OF = {
    Sort.PALACE: {Module.PALACES},
    Sort.LEISURE: {Module.LEISURE},
    Sort.GREEN_PLOT: {Module.LEISURE, Module.GARDENS},
    Sort.STATUE: {Module.GARDENS},
    Sort.TRAM: {Module.GARDENS},
    Sort.CITY_HALL: {Module.AIRPORT},
    Sort.BANK: {Module.AIRPORT},
    Sort.AIRPORT: {Module.AIRPORT},
    Sort.WAREHOUSE: {Module.AIRPORT},
    Sort.RECYCLING: {Module.RECYCLING},
    Sort.RESIDENCE: {Module.RESIDENCE},
}
# Tiles of these sorts are placed when the rules say so. Nobody builds one as a turn.
GIVEN = (Sort.CITY_HALL, Sort.WAREHOUSE)


class Yield(NamedTuple):
    """What one worker brings at a milestone."""

    votes: int = 0
    money: int = 0
    pollution: int = 0


@dataclass(frozen=True, slots=True)
class Blueprint:
    """What makes a `Card` a Big Tile."""

    sort: Sort
    shapes: tuple[Shape, ...]
    # None means that the supply is unlimited.
    count: int | None = 1
    actions: int = 1
    # These votes are part of the tile's price.
    votes: int = 0
    # What a worker brings here. For the airport, it is what one brings in each industrial zone in its influence.
    staff: Yield | None = None
    # To be built, the tile needs this many zones in the city, different amenities, and cells in a garden beside it.
    zones: int = 0
    amenities: int = 0
    garden_cells: int = 0


class Measure(StrEnum):
    TRACK = auto()
    TREASURY = auto()
    # These count the tiles of the goal's kinds: in the city, in the district that has most, and next to water.
    TILES = auto()
    IN_ONE_DISTRICT = auto()
    ON_THE_SHORE = auto()
    # This counts the districts that hold each of the goal's kinds.
    DISTRICTS_WITH = auto()
    DIFFERENT_SERVICES = auto()
    STAGE_THREE = auto()
    BIG_TILES = auto()


@dataclass(frozen=True, slots=True)
class Goal:
    measure: Measure
    bounds: Bounds
    kinds: tuple[Kind, ...] = ()
    track: Track | None = None
    sort: Sort | None = None


@dataclass(frozen=True, slots=True)
class Pledge:
    """What makes a `Card` a promise. Its pile is the card's stage."""

    votes: int
    goals: tuple[Goal, ...]
    module: Module = Module.PROMISES
