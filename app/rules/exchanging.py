"""Putting cards on the exchange pile: one as a turn (6), or any number after a milestone (7.5)."""

from app.rules.cards import Cards
from app.rules.events import Exchanged, Swapped
from app.rules.moves import Exchange, Swap
from app.rules.refusals import IllegalMove, Refusal, cannot_afford
from app.rules.state import Change, Phase, Public, Step

EXCHANGE_PRICE = 2
SWAP_PRICE = 1


def exchange_refusal(public: Public) -> IllegalMove | None:
    return cannot_afford(EXCHANGE_PRICE, public.treasury)


def exchange(public: Public, move: Exchange) -> Change:
    card = public.held(move.card)
    if refusal := exchange_refusal(public):
        raise refusal
    after = _put_down(public, (card,), EXCHANGE_PRICE, public.draw_and_pass(just_put_down=card.id))
    return after, (Exchanged(public.active_seat, card, EXCHANGE_PRICE),)


def swap_refusal(public: Public, count: int) -> IllegalMove | None:
    """No more cards than the treasury can pay for, and than the stage piles hold."""
    if count > public.cards_to_draw:
        return IllegalMove(Refusal.TOO_FEW_TO_DRAW, count=count, left=public.cards_to_draw)
    return cannot_afford(count * SWAP_PRICE, public.treasury)


def swap(public: Public, move: Swap) -> Change:
    cards = tuple(map(public.held, move.cards))
    if len(set(cards)) < len(cards):
        raise IllegalMove(Refusal.CARD_NAMED_TWICE)
    if refusal := swap_refusal(public, len(cards)):
        raise refusal
    seat, price = public.active_seat, len(cards) * SWAP_PRICE
    draws = (Step(seat, Phase.DRAW, stage_piles_only=True),) * len(cards)
    return _put_down(public, cards, price, draws + public.pending[1:]), (Swapped(seat, cards, price),)


def _put_down(public: Public, cards: Cards, price: int, pending: tuple[Step, ...]) -> Public:
    gone = {card.id for card in cards}
    return public._replace(
        hands=public.hands_with(tuple([card for card in public.hand if card.id not in gone])),
        exchange=public.exchange + cards,
        treasury=public.treasury - price,
        pending=pending,
    )
