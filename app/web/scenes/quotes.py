"""What a move that places no tile would cost and bring, shown before it is confirmed."""

from typing import NamedTuple

from app.rules.moves import Develop, Draw, EndMilestone, Exchange, Move, Swap
from app.rules.plans import next_turn, swapping
from app.rules.previews import hazard_of
from app.rules.refusals import IllegalMove
from app.rules.state import Phase, Public
from app.rules.turn import check_timing
from app.web.scenes.scene import Scene
from app.web.wording.hazards import warning


class Quote(NamedTuple):
    move: Move
    # The position that the move would be made in.
    public: Public
    refusal: IllegalMove | None
    warning: str | None
    may_confirm: bool
    # A swap that is chosen before its seat's turn.
    ahead: bool
    may_suggest: bool


def quote(scene: Scene, move: Move, seat: int | None) -> Quote:
    now = public = scene.public
    if isinstance(move, Swap) and seat is not None:
        public = swapping(now, seat) or now
    elif isinstance(move, Exchange | EndMilestone) and now.phase in (Phase.DRAW, Phase.SWAP):
        public = next_turn(now)
    refusal = hazard = None
    try:
        check_timing(public, move)
        if not (isinstance(move, Draw) and move.pile):
            hazard = hazard_of(public, move)
    except IllegalMove as refused:
        refusal = refused
    due = public.pending == now.pending
    ahead = isinstance(move, Swap) and not due and seat in scene.mine
    advisable = isinstance(move, Develop | Draw | Exchange | EndMilestone)
    return Quote(
        move,
        public,
        refusal,
        warning=warning(hazard, now.city, scene.names) if hazard else None,
        may_confirm=not refusal and (ahead or (due and scene.may_act)),
        ahead=ahead,
        may_suggest=not refusal and advisable and bool(scene.mine) and not scene.at_one_screen,
    )
