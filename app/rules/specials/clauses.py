"""The vocabulary of special cards. A card is a few clauses, and each acts at one fixed point of the rules."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from app.rules.kinds import Kind, Service
from app.rules.tracks import Effects, Track


class Point(StrEnum):
    # What a card is like when it is played.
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
    # Drawing and exchanging.
    CLOSED_PILE = auto()
    CLOSED_EXCHANGE = auto()
    OPEN_EXCHANGE = auto()
    EXCHANGE_PRICE = auto()
    SWAP_PRICE = auto()
    # The milestone.
    DISTRICTS_EXCUSED = auto()
    SHORTAGE = auto()
    SCORE = auto()
    EMPLOYMENT_BILL = auto()
    BOARD_PRICE = auto()
    # Triggers, which bring a gain.
    ONCE = auto()
    ON_BUILD = auto()
    ON_EXCHANGE = auto()
    ON_MILESTONE = auto()
    ON_DEVELOP = auto()


class Gain(NamedTuple):
    """Like a reward, it never blocks a move."""

    money: int = 0
    effects: Effects = ()
    # More cards to draw; and whether the next turn is the same player's.
    cards: int = 0
    again: bool = False


NO_GAIN = Gain()


@dataclass(frozen=True, slots=True)
class Clause:
    point: Point
    # The cards that it is about.
    kinds: tuple[Kind, ...] = ()
    # How far a figure moves, or the number that the point asks for.
    by: int = 0
    track: Track | None = None
    # The one colour of zone that a condition asks fewer of, if not all.
    colour: Kind | None = None
    services: tuple[Service, ...] = ()
    gain: Gain = NO_GAIN
    # The gain comes once for each tile of this kind, `most` times at most: in a building's district, else in the city.
    per: Kind | None = None
    most: int = 1
