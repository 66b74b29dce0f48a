"""What a move that places no tile would cost and bring, shown before it is confirmed."""

from typing import NamedTuple

from app.rules.developing import pay_for_board
from app.rules.drawing import pile_refusal
from app.rules.events import Events
from app.rules.moves import Choose, Develop, Draw, EndMilestone, Exchange, Move, Pass, Policy, Swap
from app.rules.plans import next_turn, swapping, trying
from app.rules.previews import hazard_of
from app.rules.refusals import IllegalMove
from app.rules.state import Phase, Public
from app.rules.turn import check_timing, foresee
from app.web.views.table_view import TableView
from app.web.wording.hazards import warning


class Quote(NamedTuple):
    move: Move
    # The position that the move would be made in.
    public: Public
    refusal: IllegalMove | None
    warning: str | None
    may_confirm: bool
    # The move is a swap that is chosen before its seat's turn.
    ahead: bool
    may_suggest: bool
    # The move's events, as far as they can be foreseen.
    events: Events


def quote(view: TableView, move: Move, seat: int | None) -> Quote:
    now = public = view.public
    if isinstance(move, Swap) and seat is not None:
        public = swapping(now, seat) or now
    elif isinstance(move, Exchange | EndMilestone | Pass) and now.phase in (Phase.DRAW, Phase.SWAP):
        public = next_turn(now)
    elif isinstance(move, Policy) and not now.awaits_board:
        public, _ = trying(now, move.card)
    refusal = hazard = None
    events: Events = ()
    try:
        check_timing(public, move)
        if isinstance(move, Draw) and move.pile is not None:
            refusal = pile_refusal(public, move.pile)
        else:
            hazard = hazard_of(public, move)
            events = pay_for_board(public, move)[2] if isinstance(move, Develop) else foresee(public, move)[1]
    except IllegalMove as refused:
        refusal = refused
    due = (public.pending, public.hands) == (now.pending, now.hands)
    ahead = isinstance(move, Swap) and not due and seat in view.mine
    advisable = isinstance(move, Develop | Draw | Exchange | EndMilestone | Policy | Choose | Pass)
    return Quote(
        move,
        public,
        refusal,
        warning=warning(hazard, now.city, view.names) if hazard else None,
        may_confirm=not refusal and (ahead or (due and view.may_act)),
        ahead=ahead,
        may_suggest=not refusal and advisable and bool(view.mine) and not view.at_one_screen,
        events=events,
    )
