"""Whose turn it is, and what it allows: all that a turn's prompt is given."""

from typing import NamedTuple

from app.rules.ending import must_end
from app.rules.exchanging import exchange_price, exchange_refusal
from app.rules.milestone import is_last, milestone_refusal
from app.rules.moves import EndMilestone
from app.rules.previews import hazard_of
from app.rules.specials.in_force import Figure
from app.rules.state import Phase
from app.web.views.table.modules import is_open_ended
from app.web.views.table_view import TableView
from app.web.wording.refusals import why_refused


class TurnPrompt(NamedTuple):
    name: str
    # What the seat's bot is called, if one plays it.
    bot: str | None
    bot_is_playing: bool
    is_voted_on: bool
    is_forced: bool
    is_won: bool
    has_big_tiles: bool
    exchange: Figure
    no_exchange: str | None
    has_milestone: bool
    is_last: bool
    # The milestone can end now, and that would not lose.
    is_ready: bool


def turn_in(view: TableView) -> TurnPrompt | None:
    public = view.public
    if public.phase is not Phase.TURN or view.damaged:
        return None
    seat, is_forced, refusal = public.active_seat, must_end(public), exchange_refusal(public)
    return TurnPrompt(
        name=view.names[seat],
        bot=view.player(seat) if view.table.bot_to_move else None,
        bot_is_playing=view.bot_is_playing,
        is_voted_on=bool(view.live.vote),
        is_forced=is_forced,
        is_won=public.big.victor is not None,
        has_big_tiles=bool(public.big.tiles),
        exchange=exchange_price(public),
        no_exchange=why_refused(refusal) if refusal else None,
        has_milestone=is_forced or not is_open_ended(public.city, public.big),
        is_last=is_last(public),
        is_ready=not milestone_refusal(public) and not hazard_of(public, EndMilestone()),
    )
