"""The cards in the hands and piles, and whose hand a viewer is shown."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.big_tiles.building import actions_left, on_offer
from app.rules.building import card_refusal, cost_refusal
from app.rules.cards import Card, Cards, find
from app.rules.moves import Choose, Move
from app.rules.payoffs import pays_now
from app.rules.plans import choosing
from app.rules.specials.as_played import as_played
from app.rules.state import Phase, Public
from app.web.views.inputs import RecurringInput, TemplateInput
from app.web.views.memo import Memo
from app.web.views.table.modules import TrayTile, tray_tile
from app.web.views.table_view import TableView
from app.web.wording.refusals import broken_rule


def open_card(public: Public, move: Move) -> Card | None:
    """The card that a move names, in whichever hand, on the exchange pile or on offer."""
    if isinstance(move, Choose):
        return find(public.pending[0].offer, move.option)
    return find(public.open_cards + public.big.tiles, getattr(move, "card", None) or "")


class OfferedCard(NamedTuple):
    """A card as its holder would play it."""

    card: Card
    refusal: str | None
    # Some free place would earn its reward.
    pays: bool


def as_offered(public: Public, cards: Cards, seat: int) -> list[OfferedCard]:
    """While a board is about to be turned over, a lack of room is no refusal, because the new board brings more."""
    if not cards or public.result:
        return []
    refusal_of, turn = cost_refusal if public.awaits_board else card_refusal, public.for_seat(seat)
    refusals = [broken_rule(refusal) if (refusal := refusal_of(turn, card)) else None for card in cards]
    return [
        OfferedCard(as_played(public, card, seat), refusal, pays_now(public, card, seat))
        for card, refusal in zip(cards, refusals, strict=True)
    ]


@dataclass(frozen=True)
class Hand(TemplateInput):
    template = "parts/hand.html"
    # A seat's number, or "exchange" for the exchange pile.
    holder: int | str
    cards: list[OfferedCard]


@dataclass(frozen=True)
class Tray(TemplateInput):
    template = "parts/tray.html"
    tiles: list[TrayTile]


def _tray(public: Public) -> Tray:
    return Tray([] if public.result else [tray_tile(public, card) for card in on_offer(public)])


@dataclass(frozen=True)
class Count(RecurringInput):
    template = "parts/count.html"
    name: str
    # None means that there is no limit.
    count: int | None


@dataclass(frozen=True)
class Piles(RecurringInput):
    template = "parts/piles.html"
    sizes: tuple[int, ...]


def hand_parts(public: Public, memo: Memo) -> dict[str, TemplateInput]:
    # A card's figures do not follow from the piles or from the other hands, so a draw changes only one hand.
    basis = public._replace(hands=(), piles=(), exchange=(), pending=()), public.awaits_board
    holders: list[tuple[int | str, Cards, int]] = [(seat, cards, seat) for seat, cards in enumerate(public.hands)]
    parts: dict[str, TemplateInput] = {
        f"hand-{holder}": Hand(holder, memo.given((cards, seat, basis), as_offered, public, cards, seat, slot=holder))
        for holder, cards, seat in [*holders, ("exchange", public.exchange, public.active_seat)]
    }
    parts["piles"] = Piles(tuple(map(len, public.piles)))
    parts["exchanged"] = Count("exchanged", len(public.exchange))
    if public.big.modules:
        parts["hand-tray"] = memo.of(_tray, public)
        parts["actions-left"] = Count("actions-left", actions_left(public))
    return parts


def seat_to_swap(view: TableView) -> int | None:
    """The seat whose swap this viewer should be choosing: the one that is due, or their own ahead of time."""
    public = view.public
    if view.may_act:
        return public.active_seat if public.phase is Phase.SWAP else None
    if Phase.SWAP not in [step.phase for step in public.pending]:
        return None
    own = [seat for seat in view.mine if not view.seats[seat].bot]
    coming = [step.seat for step in public.pending if step.seat in own and choosing(public, step.seat)]
    return next((seat for seat in coming if seat not in view.proposals.choices), coming[0] if coming else None)


def home_seat(view: TableView) -> int:
    """Whose hand this viewer sees first: the one they play next, or else the active player's."""
    active, count = view.public.active_seat, len(view.seats)
    if view.may_act or not view.mine:
        return active
    return (active + min([(seat - active) % count for seat in view.mine])) % count
