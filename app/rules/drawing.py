"""Drawing a card (5.5)."""

from app.rules.cards import STAGES, Cards, Kind, find, without
from app.rules.events import Drew, Events
from app.rules.refusals import IllegalMove, Refusal
from app.rules.specials.clauses import Point
from app.rules.specials.news import break_news
from app.rules.state import Change, Public, State


def pile_refusal(public: Public, stage: int) -> IllegalMove | None:
    """A pile that a special card or a level has closed opens when the others are empty, so that a draw is possible."""
    if stage not in STAGES or not public.piles[stage - 1]:
        return IllegalMove(Refusal.PILE_EMPTY, pile=stage)
    in_force, seat = public.in_force, public.active_seat
    closing = [(each.clause.by, each) for each in in_force.bending(Point.CLOSED_PILE, seat)]
    if run := public.pile_run:
        closing += [(run[0], each) for each in in_force.bending(Point.RESTING_PILE, seat) if len(run) >= each.clause.by]
    closed = dict(closing)
    if stage in closed and any(public.piles[other - 1] for other in STAGES if other not in closed):
        return IllegalMove(Refusal.PILE_CLOSED, tuple(each for pile, each in closing if pile == stage), pile=stage)
    return None


def open_piles(public: Public) -> list[int]:
    return [stage for stage in STAGES if not pile_refusal(public, stage)]


def take_refusal(public: Public, card_id: str) -> IllegalMove | None:
    """Why this draw may not take a card that lies on the exchange pile."""
    step = public.pending[0]
    if closing := public.in_force.bending(Point.CLOSED_EXCHANGE, step.seat):
        return IllegalMove(Refusal.EXCHANGE_CLOSED, closing)
    if step.after_milestone and not public.in_force.at(Point.OPEN_EXCHANGE, step.seat):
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
    if refusal := pile_refusal(public, stage):
        raise refusal
    order = hidden.piles[stage - 1]
    card = order[0]

    def piles_with(piles: tuple[Cards, ...], pile: Cards) -> tuple[Cards, ...]:
        return (*piles[: stage - 1], pile, *piles[stage:])

    public = public._replace(piles=piles_with(public.piles, without(public.piles[stage - 1], card)))
    hidden = hidden._replace(piles=piles_with(hidden.piles, order[1:]))
    if card.kind is Kind.NEWS:
        after, events = break_news(public, card)
        return State(after, hidden), events
    after = public._replace(hands=public.hands_with((*public.hand, card)), pending=public.pending[1:])
    if public.in_force.at(Point.RESTING_PILE, public.active_seat):
        after = after._replace(pile_run=(stage,) * (public.pile_run.count(stage) + 1))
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
