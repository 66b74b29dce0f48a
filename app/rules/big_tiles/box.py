"""What the expansion's box holds, and the state of the Big Tiles in a game (1)."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from app.rules.big_tiles.printed import (
    GIVEN,
    MODULES_OF,
    Blueprint,
    Goal,
    Measure,
    Module,
    Pledge,
    Sort,
    Yield,
    implied_by,
)
from app.rules.cards import Card, Cards

# These are part of the box too. They have a file of their own because `Card` is built from them.
__all__ = ["GIVEN", "Blueprint", "Goal", "Measure", "Module", "Pledge", "Sort", "Yield", "implied_by"]


@dataclass(frozen=True, slots=True)
class Figures:
    build_actions: int = 0
    votes_for_a_point: int = 1
    # A broken promise costs this share of its votes. With palaces, any kept promise earns the second figure instead.
    broken_promise: float = 0.0
    promise_with_palaces: int = 0
    # A garden has at least this many cells, and each garden takes away this much pollution.
    garden_cells: int = 1
    garden_cleans: int = 0
    # One material is worth this much money.
    material: int = 0
    # The residence needs this many more amenities under the expansion victory.
    victory_amenities: int = 0


class Box(NamedTuple):
    figures: Figures = Figures()
    tiles: Cards = ()
    promises: Cards = ()


NO_BOX = Box()


class Staff(NamedTuple):
    """One milestone's workers, each given by their building's place in `City.tiles`.

    `tram` says whether the tram brings a citizen.
    """

    citizens: tuple[int, ...] = ()
    tourist: int | None = None
    tram: bool = False


class BigTiles(NamedTuple):
    """The state of the Big Tiles in a game. In a game without modules, every field keeps its default."""

    modules: frozenset[Module] = frozenset()
    figures: Figures = Figures()
    # The Big Tiles of the modules in use.
    tiles: Cards = ()
    votes: int = 0
    promises: Cards = ()
    # These two count from the start of the current milestone.
    actions_used: int = 0
    pollution_made: int = 0
    # The workers who are being sent now, and those who were sent at the last milestone.
    staff: Staff = Staff()
    last_staff: Staff = Staff()
    # The players have finished choosing `staff`. Until they have, a forecast of the scoring assumes the best staff.
    staff_is_chosen: bool = False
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
