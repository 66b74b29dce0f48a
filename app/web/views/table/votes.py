"""The open vote, as one viewer sees it."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from app.bots.advice import Grounds
from app.rules.milestone import is_last
from app.tables.play.proposals import PlayerRequest, Vote
from app.tables.play.voting import has_long_deadline, voice_of
from app.web.language import listed
from app.web.views.inputs import TemplateInput
from app.web.views.table.hands import open_card
from app.web.views.table_view import TableView
from app.web.wording.hazards import warning_about
from app.web.wording.moves import moment_name, move_name


class Question(NamedTuple):
    asker: str
    # A player asks to go back or to give up. Otherwise a bot asks to end the milestone.
    is_request: bool
    is_last_milestone: bool
    # The move to go back to just before, in words.
    moment: str | None


def _question(view: TableView, vote: Vote) -> Question:
    if isinstance(vote, PlayerRequest):
        moment = moment_name(view.table.started.entries[vote.before - 1], view.names) if vote.before else None
        return Question(view.table.signature(vote.proposers), is_request=True, is_last_milestone=False, moment=moment)
    public = view.public
    return Question(view.player(public.active_seat), is_request=False, is_last_milestone=is_last(public), moment=None)


class BotsCase(NamedTuple):
    """Why a bot would end the milestone, and what it does if the table says no."""

    grounds: Grounds
    warning: str | None
    instead: str | None


class Ballot(NamedTuple):
    id: str
    question: Question
    bots_case: BotsCase | None
    # The names of those who have yet to answer, without this viewer.
    others: str
    # This player got one of those seats after the vote opened.
    came_late: bool
    may_agree: bool
    may_refuse: bool
    is_own: bool
    is_overdue: bool
    may_go_on: bool
    # The time until which those who are not online can answer. It is None where they have only the usual minute.
    deadline: int | None


def ballot_of(view: TableView) -> Ballot | None:
    if (vote := view.proposals.vote) is None:
        return None
    voice, bots_case = voice_of(view.table, view.viewer.visitor), None
    is_own = is_overdue = may_go_on = False
    deadline = None
    if isinstance(vote, PlayerRequest):
        now, attendance = time.time(), view.room.presence.of_seats(vote.as_opened(view.table.stored))
        waiting, is_own, is_overdue = vote.waiting_for, bool(voice & vote.proposers), now >= vote.deadline
        may_go_on = is_own and vote.may_go_on(attendance, now)
        deadline = int(vote.deadline) if has_long_deadline(vote) else None
    else:
        waiting, public = vote.waiting_for(view.actor.attendance), view.public
        instead = move_name(vote.instead, open_card(public, vote.instead)) if vote.instead else None
        bots_case = BotsCase(vote.advice.grounds, warning_about(public, vote.advice.move, view.names), instead)
    others = [seat for seat in waiting if seat not in voice]
    return Ballot(
        id=vote.id,
        question=_question(view, vote),
        bots_case=bots_case,
        others=listed(view.names[seat] for seat in others),
        came_late=not view.mine.isdisjoint(others),
        may_agree=not voice <= vote.agreed,
        may_refuse=bool(voice or view.mine),
        is_own=is_own,
        is_overdue=is_overdue,
        may_go_on=may_go_on,
        deadline=deadline,
    )


@dataclass(frozen=True)
class VoteBox(TemplateInput):
    template = "parts/vote.html"
    game_url: str
    ballot: Ballot | None


@dataclass(frozen=True)
class CallToVote(TemplateInput):
    """It tells a player on one of the game's other pages that the table waits for their answer."""

    template = "call.html"
    game_url: str
    question: Question
