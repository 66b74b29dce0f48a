"""Where the rules page states the rule behind each term and each refusal. A test follows every link."""

from app.rules.cards import ZONES, Kind, Service
from app.rules.refusals import Refusal as No
from app.rules.tracks import Track

_SECTIONS: dict[str, tuple[str, ...]] = {
    "#2-the-management-board": (*(track.key for track in Track), "money", No.TRACK_TOO_LOW, No.TRACK_TOO_HIGH),
    "#3-set-up": (No.NO_LAND_YET,),
    "#4-a-turn": (No.WRONG_PHASE, No.CARD_NOT_HELD, No.PLAN_STOPS),
    "#5-playing-a-card": (
        *ZONES, Kind.UTILITY, No.CANNOT_AFFORD, No.NO_TILE_LEFT, No.NO_TILE_FITS, No.NO_DISTRICT_FOR_UTILITY,
        No.WRONG_SHAPE, No.SHAPE_NOT_IN_SUPPLY, No.NOT_DEVELOPED, No.ON_WATER, No.OCCUPIED, No.ACROSS_STREET,
        No.SECOND_UTILITY, No.PILE_EMPTY, No.NOT_ON_EXCHANGE_PILE,
    ),
    "#how-far-a-service-reaches": (Kind.SERVICE, *Service),
    "#6-exchanging-a-card": (No.JUST_PUT_DOWN,),
    "#7-ending-a-milestone": (
        "skyline", No.DISTRICTS_NEED_TILES, No.STAGE_PILES_ONLY, No.CARD_NAMED_TWICE, No.TOO_FEW_TO_DRAW,
        No.NO_SUCH_BOARD, No.ALREADY_DEVELOPED, No.BOARD_NOT_ADJACENT,
    ),
    "#8-the-end": (No.GAME_OVER, No.MUST_END_GAME),
    "#special-cards": (
        Kind.UNIQUE, Kind.ROLE, Kind.POLICY, Kind.NEWS, No.ON_SHORE, No.PILE_CLOSED, No.EXCHANGE_CLOSED,
        No.NOT_A_POLICY, No.POLICY_BUILDS_NOTHING, No.POLICY_STAYS, No.NOT_ON_OFFER,
    ),
    "#levels": (Kind.LEVEL, No.TOO_CLOSE, No.DISTRICT_FULL),
    "/big-tiles#1-common-rules": (
        Kind.BIG_TILE, "votes", "actions", "citizen", "tourist", No.TOO_FEW_ACTIONS, No.NOT_ITS_SHAPE,
        No.NO_PLACE_SUITS, No.NEAR_INDUSTRY,
    ),
    "/big-tiles#2-promises": (Kind.PROMISE,),
    "/big-tiles#4-leisure": (No.NO_LEISURE_CELL, No.NEAR_LEISURE),
    "/big-tiles#5-gardens-and-the-tram": (No.NOT_BY_A_GARDEN, No.TWO_STATUES),
    "/big-tiles#6-airport-and-bank": (No.NOT_BY_CITY_HALL, No.NOT_BY_INDUSTRY, No.NOT_BY_AIRPORT),
    "/big-tiles#7-recycling": (No.TOO_FEW_ZONES, No.NEAR_HOMES, No.NEAR_RECYCLING),
    "/big-tiles#8-the-grand-residence-and-the-expansion-victory": (
        "residence", No.TOO_FEW_AMENITIES, No.NO_MORE_MILESTONES, No.CANNOT_PASS,
    ),
}  # fmt: skip

_RULES = {key: f"/rules{section}" for section, keys in _SECTIONS.items() for key in keys}


def rule_for(key: str) -> str | None:
    """The path for a term's key or a refusal's code."""
    return _RULES.get(key)
