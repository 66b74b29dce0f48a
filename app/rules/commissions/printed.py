"""What a pack says of a commission, and what is counted while one is played."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from app.rules.big_tiles.printed import Goal
from app.rules.boards import Board, Position
from app.rules.cards import Bounds, Card, Cards
from app.rules.shapes import Cell
from app.rules.tracks import Tracks

# A game of a commission has this in place of a scenario's id.
COMMISSION = "commission"
STARS = 3


class Tally(StrEnum):
    """What a commission can count, beside all that a promise can."""

    SCORE = auto()
    # The final scoring is not counted as a turn.
    TURNS = auto()
    # These count the zone cards that were built with their reward, and those that were built without it.
    REWARDS = auto()
    MISSED_REWARDS = auto()
    POLICIES = auto()
    # This counts the developed land that has no tile.
    FREE_CELLS = auto()
    VOTES = auto()
    PROMISES_KEPT = auto()
    GARDENS = auto()
    NOISE = auto()


@dataclass(frozen=True, slots=True)
class TallyGoal:
    measure: Tally
    bounds: Bounds


Part = Goal | TallyGoal
# A star is earned if all of its parts hold.
Star = tuple[Part, ...]


class Goals(NamedTuple):
    """The first star wins the game. Each of the others counts only beside the first."""

    stars: tuple[Star, ...]
    # The final scoring follows this many turns, however the map looks. None means that there is no limit.
    turns: int | None = None
    # A race ends as soon as its first star holds. Any other commission is judged after the final scoring.
    is_race: bool = False

    @property
    def winning_score(self) -> int | None:
        return next((part.bounds.min for part in self.stars[0] if part.measure is Tally.SCORE), None)


class Counts(NamedTuple):
    """What a commission has counted so far, because the city does not show it."""

    turns: int = 0
    rewards: int = 0
    missed_rewards: int = 0
    policies: int = 0


class OldTile(NamedTuple):
    """A tile of the inherited city. Its card is in no pile, and its cells are counted from its board's corner."""

    card: Card
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Commission:
    """This holds the boards' faces, so only its `goals` ever enter `Public`."""

    id: str
    name: str
    # Chapters are counted from 1, in the order of `Pack.chapters`.
    chapter: int
    brief: str
    goals: Goals
    money: int
    boards: Mapping[str, Board]
    layout: tuple[Position, ...]
    # The boards that are developed from the start, each with its tiles.
    inherited: Mapping[str, tuple[OldTile, ...]]
    markers: Tracks
    specials: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()
    # The cards that lie on the exchange pile at the start, and the news that is in force. None of them is in a pile.
    exchange: Cards = ()
    news: Cards = ()
