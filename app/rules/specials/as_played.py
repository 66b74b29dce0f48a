"""A card as the specials in force make it. The rest of the rules then treat it like any other."""

from dataclasses import replace
from functools import lru_cache

from app.rules.cards import BUILDINGS, Adjusted, Card, Condition
from app.rules.specials.clauses import Clause, Point
from app.rules.state import Public
from app.rules.tracks import NUISANCES, Track

SMALL_TILE = ((0, 0), (1, 0))

_Altered = tuple[Card, int, int]


def as_played(public: Public, card: Card, seat: int | None = None) -> Card:
    """The card as this seat would play it, or else the active seat. An unaltered card is returned as it is."""
    in_force = public.in_force
    if card.adjustments or not in_force:
        return card
    seat = public.active_seat if seat is None else seat
    if (played := in_force.played.get((card, seat))) is None:
        played = card
        for source in in_force.sources(seat):
            played = _under(source, played)
        in_force.played[card, seat] = played
    return played


@lru_cache(maxsize=8192)
def _under(source: Card, card: Card) -> Card:
    for clause in source.clauses:
        altered, before, after = _altered(card, clause)
        if altered != card:
            card = replace(altered, adjustments=(*card.adjustments, Adjusted(source, clause, before, after)))
    return card


def _is_about(card: Card, clause: Clause) -> bool:
    """Clauses do not apply to Big Tiles, except for a clause that keeps every kind of tile off the shore."""
    if card.blueprint:
        return clause.point is Point.OFF_SHORE and set(clause.kinds) == set(BUILDINGS)
    return card.kind in clause.kinds


def _altered(card: Card, clause: Clause) -> _Altered:
    """The card under one clause, and the figure that the clause changed, before and after."""
    if not _is_about(card, clause):
        return card, 0, 0
    match clause.point:
        case Point.PRICE:
            cost = max(0, card.cost + clause.by)
            return replace(card, cost=cost), card.cost, cost
        case Point.STEPS | Point.SPARE if clause.track is not None:
            return _with_steps(card, clause.track, clause)
        case Point.REWARD_MONEY if card.reward and card.reward.money:
            money = max(0, card.reward.money + clause.by)
            return replace(card, reward=replace(card.reward, money=money)), card.reward.money, money
        case Point.REACH_DISTRICT if not card.reaches_district:
            return replace(card, far_reaching=True), 0, 0
        case Point.SECOND_UTILITY:
            return replace(card, may_be_second=True), 0, 0
        case Point.OFF_SHORE:
            return replace(card, off_shore=True), 0, 0
        case Point.SMALLEST_TILE if not card.shape:
            return replace(card, smallest_tile=clause.by), 0, 0
        case Point.SMALL_TILE if not card.shape or len(card.shape) > len(SMALL_TILE):
            return replace(card, shape=SMALL_TILE), 0, 0
    condition = _condition(card.condition, clause)
    return (card if condition is card.condition else replace(card, condition=condition)), 0, 0


def _with_steps(card: Card, track: Track, clause: Clause) -> _Altered:
    steps = dict(card.effects)
    before = steps.get(track, 0)
    harmless = min(0, before) if track in NUISANCES else max(0, before)
    steps[track] = after = harmless if clause.point is Point.SPARE else before + clause.by
    return replace(card, effects=tuple(sorted(each for each in steps.items() if each[1]))), before, after


def _condition(condition: Condition, clause: Clause) -> Condition:
    match clause.point:
        case Point.ZONES_NEEDED:
            fewer = [(kind, count + clause.by * (clause.colour in (None, kind))) for kind, count in condition.zones]
            return replace(condition, zones=tuple([each for each in fewer if each[1] > 0]))
        case Point.NO_TRACK_CONDITION:
            return replace(condition, tracks=())
        case Point.REACH_EVERYWHERE | Point.REACH_NOWHERE:
            # The later clause has the last word, so a strike stops even a service that reaches everywhere.
            reaches = clause.point is Point.REACH_EVERYWHERE
            ruled = dict(condition.ruled) | {each: reaches for each in clause.services if each in condition.services}
            return replace(condition, ruled=tuple(ruled.items()))
    return condition
