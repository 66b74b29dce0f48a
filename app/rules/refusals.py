"""Why a move is refused: a code for the rule, and the figures involved. The pages put it into words."""

from enum import StrEnum, auto

from app.rules.cards import Adjustments
from app.rules.tracks import HARD_CEILING, HARD_FLOOR, Effects, Limits, Tracks


class Refusal(StrEnum):
    GAME_OVER = auto()
    WRONG_PHASE = auto()
    MUST_END_GAME = auto()
    CARD_NOT_HELD = auto()
    CANNOT_AFFORD = auto()
    TRACK_TOO_LOW = auto()
    TRACK_TOO_HIGH = auto()
    NO_LAND_YET = auto()
    NO_TILE_LEFT = auto()
    NO_TILE_FITS = auto()
    NO_DISTRICT_FOR_UTILITY = auto()
    WRONG_SHAPE = auto()
    SHAPE_NOT_IN_SUPPLY = auto()
    NOT_DEVELOPED = auto()
    ON_WATER = auto()
    OCCUPIED = auto()
    ACROSS_STREET = auto()
    SECOND_UTILITY = auto()
    PILE_EMPTY = auto()
    NOT_ON_EXCHANGE_PILE = auto()
    JUST_PUT_DOWN = auto()
    STAGE_PILES_ONLY = auto()
    CARD_NAMED_TWICE = auto()
    TOO_FEW_TO_DRAW = auto()
    DISTRICTS_NEED_TILES = auto()
    NO_SUCH_BOARD = auto()
    ALREADY_DEVELOPED = auto()
    BOARD_NOT_ADJACENT = auto()
    PLAN_STOPS = auto()
    ON_SHORE = auto()
    PILE_CLOSED = auto()
    EXCHANGE_CLOSED = auto()
    NOT_A_POLICY = auto()
    POLICY_BUILDS_NOTHING = auto()
    POLICY_STAYS = auto()
    NOT_ON_OFFER = auto()
    TOO_FEW_ACTIONS = auto()
    TOO_FEW_ZONES = auto()
    TOO_FEW_AMENITIES = auto()
    NOT_ITS_SHAPE = auto()
    NO_LEISURE_CELL = auto()
    NEAR_INDUSTRY = auto()
    NEAR_LEISURE = auto()
    NEAR_HOMES = auto()
    NEAR_RECYCLING = auto()
    NOT_BY_A_GARDEN = auto()
    TWO_STATUES = auto()
    NOT_BY_CITY_HALL = auto()
    NOT_BY_INDUSTRY = auto()
    NOT_BY_AIRPORT = auto()
    NO_PLACE_SUITS = auto()
    NO_MORE_MILESTONES = auto()
    CANNOT_PASS = auto()
    TOO_CLOSE = auto()
    DISTRICT_FULL = auto()


class IllegalMove(Exception):
    def __init__(self, code: Refusal, adjustments: Adjustments = (), /, **figures: int | str) -> None:
        self.code = code
        # The special cards that helped to cause the refusal.
        self.adjustments = adjustments
        self.figures = figures

    def __str__(self) -> str:
        return f"{self.code} {self.figures}"


def cannot_afford(price: int, treasury: int, adjustments: Adjustments = ()) -> IllegalMove | None:
    """The treasury is never negative (2)."""
    if price > treasury:
        return IllegalMove(Refusal.CANNOT_AFFORD, adjustments, price=price, treasury=treasury)
    return None


def track_refusal(tracks: Tracks, effects: Effects, limits: Limits) -> IllegalMove | None:
    """A card cannot be played if its effects would push a marker past a hard end of its track."""
    for track, steps in effects:
        value = tracks[track] + steps
        low, high = limits[track]
        if value < low and track in HARD_FLOOR:
            return IllegalMove(Refusal.TRACK_TOO_LOW, track=track, value=value, limit=low)
        if value > high and track in HARD_CEILING:
            return IllegalMove(Refusal.TRACK_TOO_HIGH, track=track, value=value, limit=high)
    return None
