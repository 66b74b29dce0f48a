"""Looking ahead on a copy of the city: a card tried out of turn, or several turns in a row."""

from collections.abc import Sequence
from typing import NamedTuple

from app.rules.cards import Card, find, without
from app.rules.moves import BigTile, Build, Exchange, Move, Policy
from app.rules.offers import tiles_on_offer
from app.rules.refusals import IllegalMove, Refusal
from app.rules.state import Phase, Public, Step, Topic
from app.rules.turn import foresee


def next_turn(public: Public) -> Public:
    """The coming turn, on the land that is developed now, as if nobody drew or swapped before it."""
    if public.result:
        raise IllegalMove(Refusal.GAME_OVER)
    return public._replace(pending=public.pending[-1:])


def trying(public: Public, card_id: str) -> tuple[Public, Card]:
    """The coming turn, given to whoever holds the card. A card of the exchange pile is lent to the next player."""
    if card := find(tiles_on_offer(public), card_id):
        return (public if public.phase is Phase.PLACE else next_turn(public)), card
    public = next_turn(public)
    for seat, hand in enumerate(public.hands):
        if card := find(hand, card_id):
            return public.for_seat(seat), card
    if card := find(public.exchange, card_id):
        hands = public.hands_with((*public.hand, card))
        return public._replace(hands=hands, exchange=without(public.exchange, card)), card
    raise IllegalMove(Refusal.CARD_NOT_HELD, card=card_id)


def follow(public: Public, plan: Sequence[Move]) -> Public:
    """The position after the plan's turns, taken in seat order with no cards drawn. The game may be lost in it."""
    if public.awaits_board:
        raise IllegalMove(Refusal.WRONG_PHASE, phase=public.phase)
    public = next_turn(public)
    for move in plan:
        if not isinstance(move, Build | BigTile | Exchange | Policy):
            raise IllegalMove(Refusal.PLAN_STOPS)
        public, _ = foresee(public, move)
        public = public._replace(pending=public.pending[-1:])
    return public


class Dropped(NamedTuple):
    """A planned move, the position that it would have been made in, and the reason why it cannot be."""

    move: Move
    public: Public
    refusal: IllegalMove


class Remains(NamedTuple):
    kept: tuple[Move, ...]
    dropped: tuple[Dropped, ...]


def still_holding(public: Public, plan: Sequence[Move]) -> Remains:
    """A plan that was made in an earlier position keeps each turn that can follow the ones kept before it."""
    kept, dropped = [], []
    public = follow(public, ())
    for move in plan:
        try:
            public = follow(public, [move])
            kept.append(move)
        except IllegalMove as refusal:
            dropped.append(Dropped(move, public, refusal))
    return Remains(tuple(kept), tuple(dropped))


def choices_ahead(public: Public) -> list[Step]:
    """The swaps and choices of a role that can be decided now, because all that they choose from is known.

    A swap is among them only once the new board is known.
    """
    swaps = [step for step in public.pending if step.phase is Phase.SWAP]
    if swaps and not public.awaits_board:
        return swaps
    return [step for step in public.pending if step.topic is Topic.ROLE]


def choosing(public: Public, seat: int) -> Public | None:
    """The position as if this seat's step among `choices_ahead` were due now, or None if it has none."""
    step = next((step for step in choices_ahead(public) if step.seat == seat), None)
    return public._replace(pending=public.pending[public.pending.index(step) :]) if step else None
