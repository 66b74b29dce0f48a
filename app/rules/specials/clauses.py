"""The vocabulary of special cards. A card is a few clauses, and each acts at one fixed point of the rules."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from app.rules.kinds import Kind, Service
from app.rules.tracks import Effects, Track


class Point(StrEnum):
    # These change a card as it is played.
    PRICE = auto()
    STEPS = auto()
    SPARE = auto()
    REWARD_MONEY = auto()
    ZONES_NEEDED = auto()
    NO_TRACK_CONDITION = auto()
    REACH_EVERYWHERE = auto()
    REACH_NOWHERE = auto()
    REACH_DISTRICT = auto()
    SECOND_UTILITY = auto()
    OFF_SHORE = auto()
    SMALLEST_TILE = auto()
    SMALL_TILE = auto()
    # These change drawing and exchanging.
    CLOSED_PILE = auto()
    CLOSED_EXCHANGE = auto()
    OPEN_EXCHANGE = auto()
    EXCHANGE_PRICE = auto()
    SWAP_PRICE = auto()
    # These change the end of a milestone.
    DISTRICTS_EXCUSED = auto()
    SHORTAGE = auto()
    SCORE = auto()
    EMPLOYMENT_BILL = auto()
    BOARD_PRICE = auto()
    # These are triggers, which bring a gain.
    ONCE = auto()
    ON_BUILD = auto()
    ON_EXCHANGE = auto()
    ON_MILESTONE = auto()
    ON_DEVELOP = auto()
    # Only a level has a clause at one of these (9).
    WINNING_SCORE = auto()
    ON_SAME_DISTRICT = auto()
    RESTING_PILE = auto()
    KEPT_APART = auto()
    DISTRICT_LIMIT = auto()
    SURPLUS_LOST = auto()
    INSPECTION = auto()
    OVERTIME = auto()
    HELD_CARDS = auto()
    WORST_NUISANCE = auto()


LEVEL_POINTS = frozenset(list(Point)[list(Point).index(Point.WINNING_SCORE) :])


class Gain(NamedTuple):
    """What a trigger brings. Like a reward, a gain never blocks a move."""

    money: int = 0
    effects: Effects = ()
    # The player draws `cards` more cards. With `again`, the same player takes the next turn.
    cards: int = 0
    again: bool = False


NO_GAIN = Gain()


@dataclass(frozen=True, slots=True)
class Clause:
    point: Point
    # The clause applies to cards of these kinds.
    kinds: tuple[Kind, ...] = ()
    # How far a figure moves, or the number that the point asks for.
    by: int = 0
    track: Track | None = None
    # A condition asks for fewer zones of this colour. None means of every colour.
    colour: Kind | None = None
    services: tuple[Service, ...] = ()
    gain: Gain = NO_GAIN
    # The gain comes once for each tile of this kind, up to `most` times. A building counts the tiles in its own
    # district, and any other card counts those in the whole city.
    per: Kind | None = None
    most: int = 1
    # A deduction leaves this many of what it counts free.
    after: int = 0
    # Tiles of `kinds` may not touch tiles of these kinds.
    away_from: tuple[Kind, ...] = ()
    # A level's figure for a lone player. It takes the place of `after`, or of `by` in a clause without `after`.
    alone: int | None = None
