"""What the expansion's box holds, and how far a table has got with it (1)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from app.rules.cards import Bounds, Card, Cards, Kind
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
    """It says which rules a Big Tile follows."""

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


# Any one of these brings the tile into the game.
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
# They are placed when the rules say so, and never as a turn.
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
    # None for an unlimited supply.
    count: int | None = 1
    actions: int = 1
    # Part of its price.
    votes: int = 0
    # The airport's is that of each industrial zone in its influence.
    staff: Yield | None = None
    # What it needs when it is built: zones in the city, different amenities, and a garden of so many cells.
    zones: int = 0
    amenities: int = 0
    garden_cells: int = 0


class Measure(StrEnum):
    TRACK = auto()
    TREASURY = auto()
    # Tiles of the goal's kinds: in the city, in the district that has most, and next to water.
    TILES = auto()
    IN_ONE_DISTRICT = auto()
    ON_THE_SHORE = auto()
    # Districts that hold each of the goal's kinds.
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


@dataclass(frozen=True, slots=True)
class Figures:
    build_actions: int = 0
    votes_for_a_point: int = 1
    # The share of its votes that a broken promise costs, and what a kept one earns with palaces.
    broken_promise: float = 0.0
    promise_with_palaces: int = 0
    # The fewest cells that make a garden, and the pollution that each takes away.
    garden_cells: int = 1
    garden_cleans: int = 0
    # In money.
    material: int = 0
    # How many more the residence needs under the expansion victory.
    victory_amenities: int = 0


class Box(NamedTuple):
    figures: Figures = Figures()
    tiles: Cards = ()
    promises: Cards = ()


NO_BOX = Box()


class Staff(NamedTuple):
    """One milestone's workers, by their building's place in `City.tiles`; and whether the tram brings a citizen."""

    citizens: tuple[int, ...] = ()
    tourist: int | None = None
    tram: bool = False


class BigTiles(NamedTuple):
    """Without modules, all of it stays as it starts."""

    modules: frozenset[Module] = frozenset()
    figures: Figures = Figures()
    # Those of the modules in use.
    tiles: Cards = ()
    votes: int = 0
    promises: Cards = ()
    # In this milestone.
    actions_used: int = 0
    pollution_made: int = 0
    # Those who are being sent now, and those of the last milestone.
    staff: Staff = Staff()
    last_staff: Staff = Staff()
    # The seat that has won the expansion victory.
    victor: int | None = None

    @property
    def expansion_victory(self) -> bool:
        return Module.EXPANSION_VICTORY in self.modules

    def tile_of(self, sort: Sort) -> Card | None:
        return next((card for card in self.tiles if sort_of(card) is sort), None)


def sort_of(card: Card) -> Sort | None:
    return card.blueprint.sort if card.blueprint else None


def unpacked(box: Box, modules: frozenset[Module]) -> BigTiles:
    if not modules:
        return BigTiles()
    tiles = tuple(card for card in box.tiles if card.blueprint and MODULES_OF[card.blueprint.sort] & modules)
    if Module.EXPANSION_VICTORY in modules:
        tiles = tuple(_for_victory(card, box.figures) for card in tiles)
    return BigTiles(modules, box.figures, tiles)


def _for_victory(card: Card, figures: Figures) -> Card:
    if not card.blueprint or card.blueprint.sort is not Sort.RESIDENCE:
        return card
    amenities = card.blueprint.amenities + figures.victory_amenities
    return replace(card, blueprint=replace(card.blueprint, amenities=amenities))
