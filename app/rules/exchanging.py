"""Putting cards on the exchange pile: one as a turn (6), or any number after a milestone (7.5)."""

from app.rules.cards import Cards, Kind
from app.rules.events import Exchanged, Swapped
from app.rules.moves import Exchange, Swap
from app.rules.refusals import IllegalMove, Refusal, cannot_afford
from app.rules.specials.clauses import Point
from app.rules.specials.gains import collect
from app.rules.specials.in_force import Figure
from app.rules.state import Change, Phase, Public, Step

EXCHANGE_PRICE = 2
SWAP_PRICE = 1


def exchange_price(public: Public) -> Figure:
    """An exchange costs at least 1, whatever is in force. This makes sure that every game ends."""
    return public.figure(Point.EXCHANGE_PRICE, EXCHANGE_PRICE, least=1)


def exchange_refusal(public: Public) -> IllegalMove | None:
    price = exchange_price(public)
    return cannot_afford(price.value, public.treasury, price.adjustments)


def exchangeable(cards: Cards) -> Cards:
    """Policies cannot be exchanged."""
    return tuple([card for card in cards if card.kind is not Kind.POLICY])


def exchange(public: Public, move: Exchange) -> Change:
    seat, card = public.active_seat, public.held(move.card)
    if card.kind is Kind.POLICY:
        raise IllegalMove(Refusal.POLICY_STAYS)
    if refusal := exchange_refusal(public):
        raise refusal
    price = exchange_price(public)
    after = _put_down(public, (card,), price.value, public.draw_and_pass(just_put_down=card.id))
    after, gained = collect(after, seat, public.in_force.at(Point.ON_EXCHANGE, seat))
    for extension in after.extensions:
        after = extension.after_exchange(after)
    return after, (Exchanged(seat, card, *price), *gained)


def swap_price(public: Public, count: int) -> Figure:
    """The price of swapping this many cards together. Keeping the hand is always free."""
    return public.figure(Point.SWAP_PRICE, count * SWAP_PRICE) if count else Figure(0)


def swap_refusal(public: Public, count: int) -> IllegalMove | None:
    """A player may swap no more cards than the treasury can pay for, and no more than the stage piles hold."""
    if count > public.cards_to_draw:
        return IllegalMove(Refusal.TOO_FEW_TO_DRAW, count=count, left=public.cards_to_draw)
    price = swap_price(public, count)
    return cannot_afford(price.value, public.treasury, price.adjustments)


def swap(public: Public, move: Swap) -> Change:
    cards = tuple(map(public.held, move.cards))
    if len(set(cards)) < len(cards):
        raise IllegalMove(Refusal.CARD_NAMED_TWICE)
    if exchangeable(cards) != cards:
        raise IllegalMove(Refusal.POLICY_STAYS)
    if refusal := swap_refusal(public, len(cards)):
        raise refusal
    seat, price = public.active_seat, swap_price(public, len(cards))
    draws = (Step(seat, Phase.DRAW, after_milestone=True),) * len(cards)
    return _put_down(public, cards, price.value, draws + public.pending[1:]), (Swapped(seat, cards, *price),)


def _put_down(public: Public, cards: Cards, price: int, pending: tuple[Step, ...]) -> Public:
    gone = {card.id for card in cards}
    return public._replace(
        hands=public.hands_with(tuple([card for card in public.hand if card.id not in gone])),
        exchange=public.exchange + cards,
        treasury=public.treasury - price,
        pending=pending,
    )
