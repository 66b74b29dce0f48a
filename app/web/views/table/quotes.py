"""What a move that places no tile would cost and bring, shown before it is confirmed."""

from dataclasses import dataclass

from app.rules.cards import Card, Cards
from app.rules.developing import board_price, pay_for_board
from app.rules.drawing import pile_refusal
from app.rules.events import Events, Scored
from app.rules.exchanging import exchange_price, swap_price
from app.rules.milestone import is_last, past_scoring
from app.rules.moves import Choose, Develop, Draw, EndMilestone, Exchange, Move, Pass, Policy, Swap
from app.rules.payoff_changes import payoff_changes
from app.rules.plans import choosing, next_turn, trying
from app.rules.refusals import IllegalMove
from app.rules.state import Change, Phase, Public, Topic
from app.rules.turn import check_timing, foresee
from app.web.views.inputs import TemplateInput
from app.web.views.table.forecast import forecast
from app.web.views.table.goals import GoalChanges, goal_changes
from app.web.views.table.hands import open_card
from app.web.views.table.management import figures_after
from app.web.views.table.mover import Mover, mover_of
from app.web.views.table.staffing import StaffChoice, staffing
from app.web.views.table_view import TableView
from app.web.wording.hazards import warning_about
from app.web.wording.payoffs import ChangeLine, change_lines


@dataclass(frozen=True)
class Quote(TemplateInput):
    template = "quote.html"
    mover: Mover
    move: Move
    # The seat that would make the move, and its city's treasury and milestone.
    seat: int
    treasury: int
    milestone: int
    is_last: bool
    card: Card | None
    swapped: Cards
    cost: int | None
    # The scoring that ending the milestone would bring.
    scored: Scored | None
    staff: StaffChoice | None
    refusal: IllegalMove | None
    warning: str | None
    may_confirm: bool
    # The move is a swap that is chosen before its seat's turn.
    ahead: bool
    may_suggest: bool
    # The move's events, as far as they can be foreseen.
    foreseen: Events
    # Where the move would leave the markers, and what a policy would do to the rewards of the cards in the hands.
    figures: dict[str, int] | None
    payoffs: list[ChangeLine]
    goals: GoalChanges


def _price(public: Public, move: Move) -> int | None:
    match move:
        case Exchange():
            return exchange_price(public).value
        case Swap(cards):
            return swap_price(public, len(cards)).value
        case Develop(board):
            return next((board_price(public, plot).value for plot in public.city.plots if plot.id == board), None)
    return None


def foreseen(public: Public, move: Move) -> Change:
    """The position after a move, as far as it is known beforehand. Raises `IllegalMove`."""
    check_timing(public, move)
    if isinstance(move, Draw) and move.pile is not None:
        if refusal := pile_refusal(public, move.pile):
            raise refusal
        return public, ()
    if isinstance(move, Develop):
        paid, _, events = pay_for_board(public, move)
        return paid, events
    after, events = foresee(public, move)
    return past_scoring(after), events


def quote(view: TableView, move: Move, seat: int | None) -> Quote:
    now = public = view.public
    if isinstance(move, Swap) and seat is not None:
        public = choosing(now, seat) or now
    elif isinstance(move, Exchange | EndMilestone | Pass) and now.phase in (Phase.DRAW, Phase.SWAP):
        public = next_turn(now)
    elif isinstance(move, Policy) and not now.awaits_board:
        public, _ = trying(now, move.card)
    refusal = warning = after = None
    events: Events = ()
    try:
        after, events = foreseen(public, move)
        warning = warning_about(public, move, view.names)
    except IllegalMove as refused:
        refusal = refused
    due = (public.pending, public.hands) == (now.pending, now.hands)
    ahead = isinstance(move, Swap) and not due and seat in view.mine
    advisable = isinstance(move, Develop | Draw | Exchange | EndMilestone | Policy | Choose | Pass)
    is_staffing = public.pending[0].topic is Topic.STAFF and not refusal
    staff = staffing(public, move) if isinstance(move, Choose) and is_staffing else None
    changes = payoff_changes(public, after) if after and isinstance(move, Policy) else ()
    return Quote(
        mover=mover_of(view),
        move=move,
        seat=public.active_seat,
        treasury=public.treasury,
        milestone=public.milestone,
        is_last=is_last(public),
        card=open_card(public, move),
        swapped=tuple(card for card in public.open_cards if card.id in move.cards) if isinstance(move, Swap) else (),
        cost=_price(public, move),
        scored=forecast(public).scored if isinstance(move, EndMilestone) and not public.result else None,
        staff=staff,
        refusal=refusal,
        warning=warning,
        may_confirm=not refusal and (ahead or (due and view.may_act)),
        ahead=ahead,
        may_suggest=not refusal and advisable and bool(view.mine) and not view.at_one_screen,
        foreseen=events,
        figures=staff.figures if staff else after and figures_after(after),
        payoffs=change_lines(changes, view.names),
        goals=goal_changes(public, after) if after else GoalChanges(),
    )
