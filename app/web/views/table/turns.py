"""The prompt of a turn: whose it is, and what it allows beside playing a card."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.ending import is_open_ended, must_end
from app.rules.exchanging import exchange_price, exchange_refusal
from app.rules.milestone import is_last, milestone_refusal
from app.rules.moves import EndMilestone
from app.rules.previews import hazard_of
from app.rules.specials.in_force import Figure
from app.rules.state import Public
from app.web.views.inputs import RecurringInput
from app.web.views.memo import Memo
from app.web.views.table_view import TableView
from app.web.wording.refusals import why_refused


class TurnChoices(NamedTuple):
    is_forced: bool
    is_won: bool
    has_big_tiles: bool
    exchange: Figure
    no_exchange: str | None
    has_milestone: bool
    is_last: bool
    # The milestone can end now, and that would not lose.
    is_ready: bool


def _choices(public: Public) -> TurnChoices:
    is_forced, refusal = must_end(public), exchange_refusal(public)
    return TurnChoices(
        is_forced=is_forced,
        is_won=public.big.victor is not None,
        has_big_tiles=bool(public.big.tiles),
        exchange=exchange_price(public),
        no_exchange=why_refused(refusal) if refusal else None,
        has_milestone=is_forced or not is_open_ended(public),
        is_last=is_last(public),
        is_ready=not milestone_refusal(public) and not hazard_of(public, EndMilestone()),
    )


@dataclass(frozen=True)
class TurnPrompt(RecurringInput):
    template = "prompts/turn.html"
    name: str
    # What the seat's bot is called, if one plays it.
    bot: str | None
    bot_is_playing: bool
    is_voted_on: bool
    turn: TurnChoices
    may_act: bool
    is_mine: bool
    is_seated: bool


def turn_prompt(view: TableView, memo: Memo) -> TurnPrompt:
    seat = view.public.active_seat
    return TurnPrompt(
        name=view.names[seat],
        bot=view.player(seat) if view.table.bot_to_move else None,
        bot_is_playing=view.bot_is_playing,
        is_voted_on=bool(view.proposals.vote),
        turn=memo.of(_choices, view.public),
        may_act=view.may_act,
        is_mine=seat in view.mine,
        is_seated=bool(view.mine),
    )
