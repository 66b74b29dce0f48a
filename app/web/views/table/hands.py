"""The cards in the hands and piles, and whose hand a viewer is shown."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.big_tiles.building import actions_left
from app.rules.building import card_refusal, cost_refusal
from app.rules.cards import Card, Cards, Kind, find
from app.rules.moves import Choose, Move
from app.rules.plans import swapping
from app.rules.specials.as_played import as_played
from app.rules.state import Phase, Public
from app.web.views.inputs import RecurringInput
from app.web.views.table_view import TableView
from app.web.wording.refusals import broken_rule


def open_card(public: Public, move: Move) -> Card | None:
    """The card that a move names, in whichever hand, on the exchange pile or on offer."""
    if isinstance(move, Choose):
        return find(public.pending[0].offer, move.option)
    return find(public.open_cards + public.big.tiles, getattr(move, "card", None) or "")


class OfferedCard(NamedTuple):
    card: Card
    refusal: str | None


def as_offered(public: Public, cards: Cards, seat: int) -> list[OfferedCard]:
    """Each card as that seat would play it, and why it could not.

    While a board is about to be turned over, a lack of room is no reason, because the new board brings more.
    """
    if not cards:
        return []
    refusal_of, turn = cost_refusal if public.awaits_board else card_refusal, public.for_seat(seat)
    refusals = [refusal_of(turn, card) for card in cards]
    return [
        OfferedCard(as_played(public, card, seat), broken_rule(refusal) if refusal else None)
        for card, refusal in zip(cards, refusals, strict=True)
    ]


@dataclass(frozen=True)
class HandTabs(RecurringInput):
    template = "parts/hand_tabs.html"
    names: tuple[str, ...]
    active: int
    exchanged: int
    has_big_tiles: bool
    # None means that there is no limit.
    actions_left: int | None
    is_over: bool


def hand_tabs(view: TableView) -> HandTabs:
    public = view.public
    has_big_tiles = bool(public.big.tiles)
    actions = actions_left(public) if has_big_tiles else None
    return HandTabs(view.names, public.active_seat, len(public.exchange), has_big_tiles, actions, view.is_over)


def draws_owed(public: Public) -> int:
    return sum(step.phase is Phase.DRAW and step.seat == public.active_seat for step in public.pending)


def news_in(pile: Cards) -> int:
    return [card.kind for card in pile].count(Kind.NEWS)


def seat_to_swap(view: TableView) -> int | None:
    """The seat whose swap this viewer should be choosing: the one that is due, or their own ahead of time."""
    public = view.public
    if view.may_act:
        return public.active_seat if public.phase is Phase.SWAP else None
    if Phase.SWAP not in [step.phase for step in public.pending]:
        return None
    own = [seat for seat in view.mine if not view.seats[seat].bot]
    coming = [step.seat for step in public.pending if step.seat in own and swapping(public, step.seat)]
    return next((seat for seat in coming if seat not in view.live.swaps), coming[0] if coming else None)


def home_seat(view: TableView) -> int:
    """Whose hand this viewer sees first: the one they play next, or else the active player's."""
    active, count = view.public.active_seat, len(view.seats)
    if view.may_act or not view.mine:
        return active
    return (active + min([(seat - active) % count for seat in view.mine])) % count
