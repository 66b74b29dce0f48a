"""Drawing a card (5.5)."""

from app.rules.cards import STAGES, Cards, find, without
from app.rules.events import Drew, Events
from app.rules.refusals import IllegalMove, Refusal
from app.rules.state import Change, Public, State


def open_piles(public: Public) -> list[int]:
    return [stage for stage, pile in zip(STAGES, public.piles, strict=True) if pile]


def take_refusal(public: Public, card_id: str) -> IllegalMove | None:
    """Why this draw may not take a card that lies on the exchange pile."""
    step = public.pending[0]
    if step.stage_piles_only:
        return IllegalMove(Refusal.STAGE_PILES_ONLY)
    if card_id == step.just_put_down:
        return IllegalMove(Refusal.JUST_PUT_DOWN)
    return None


def cards_on_offer(public: Public) -> Cards:
    return tuple(card for card in public.exchange if not take_refusal(public, card.id))


def can_draw(public: Public) -> bool:
    return any(public.piles) or bool(cards_on_offer(public))


def draw_from_pile(state: State, stage: int) -> tuple[State, Events]:
    public, hidden = state
    if stage not in open_piles(public):
        raise IllegalMove(Refusal.PILE_EMPTY, pile=stage)
    order = hidden.piles[stage - 1]
    card = order[0]

    def piles_with(piles: tuple[Cards, ...], pile: Cards) -> tuple[Cards, ...]:
        return (*piles[: stage - 1], pile, *piles[stage:])

    after = public._replace(
        hands=public.hands_with((*public.hand, card)),
        piles=piles_with(public.piles, without(public.piles[stage - 1], card)),
        pending=public.pending[1:],
    )
    hidden = hidden._replace(piles=piles_with(hidden.piles, order[1:]))
    return State(after, hidden), (Drew(public.active_seat, card, stage),)


def take_from_exchange(public: Public, card_id: str) -> Change:
    card = find(public.exchange, card_id)
    if card is None:
        raise IllegalMove(Refusal.NOT_ON_EXCHANGE_PILE, card=card_id)
    if refusal := take_refusal(public, card_id):
        raise refusal
    after = public._replace(
        hands=public.hands_with((*public.hand, card)),
        exchange=without(public.exchange, card),
        pending=public.pending[1:],
    )
    return after, (Drew(public.active_seat, card, None),)
