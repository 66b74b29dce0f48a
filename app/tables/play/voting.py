"""Votes: a player's request to rewind or abandon the game, and a bot's question before it ends a milestone."""

import time
from dataclasses import replace

from app.rules.events import reveals
from app.store.records import Consent, LineKind, MessageKind
from app.tables.bots.bot_moves import bot_move
from app.tables.errors import Problem, TableError
from app.tables.play import over_days
from app.tables.play.playing import go_back, log, rewind_points, running_but_for_bots
from app.tables.play.proposals import BotQuestion, PlayerRequest, Vote
from app.tables.seats.permissions import Actor
from app.tables.seats.presence import Attendance, Presence
from app.tables.table import Table
from app.tables.tokens import Seats, Visitor, new_key

# After this time, a request may go on without those who are not online. A game over days waits longer.
SECONDS_UNTIL_OVERDUE = 60
# The log names a seat that changed hands within this many seconds before a vote.
JUST_BEFORE = 600


def _with_vote(table: Table, vote: Vote | None) -> Table:
    return table.with_proposals(replace(table.proposals, vote=vote))


def call_vote(actor: Actor, version: int, before: int | None) -> Table:
    """Asks to go back to just before the move with the version `before`.

    If that is None, it asks to abandon the game.
    """
    table = actor.table
    # A person's request replaces a bot's question, but not another request.
    if isinstance(table.proposals.vote, PlayerRequest):
        raise TableError(Problem.VOTE_RUNNING)
    game = running_but_for_bots(table, version)
    if before is not None and before not in [entry.line.version for entry in rewind_points(game)]:
        raise TableError(Problem.NO_SUCH_MOMENT)
    now, seats = time.time(), list(enumerate(table.seats))
    request = PlayerRequest(
        id=new_key(),
        opened_at=now,
        deadline=max(now + SECONDS_UNTIL_OVERDUE, table.proposals.earliest_deadline),
        asked=Seats(at for at, seat in seats if not seat.is_bots_own),
        proposers=actor.seats,
        agreed=actor.seats,
        before=before,
        changed_hands=tuple(at for at, seat in seats if (seat.changed_hands_at or 0) > now - JUST_BEFORE),
        secret_hashes=tuple(seat.secret_hash for seat in table.seats),
        voters=frozenset((at, player_id) for at, seat in seats for player_id in seat.holders),
    )
    table = _counted(table, request)
    return _with_a_day_to_answer(table) if table.details.over_days else table


def set_over_days(actor: Actor, on: bool) -> Table:
    """A stand-in may not switch this, because it decides how long the host is waited for."""
    if not actor.is_host:
        raise TableError(Problem.PACE_IS_HOSTS)
    if on == actor.table.details.over_days:
        return actor.table
    table = actor.table.with_details(replace(actor.table.details, over_days=on))
    if table.game:
        table = table.with_message(MessageKind.OVER_DAYS_ON if on else MessageKind.OVER_DAYS_OFF, actor.signature)
    return _with_a_day_to_answer(table) if on else table


def _with_a_day_to_answer(table: Table) -> Table:
    """Gives an open request a day from its opening.

    That day also binds later requests, so that it cannot be cut short by switching off "over days" and asking again.
    """
    if not isinstance(request := table.proposals.vote, PlayerRequest):
        return table
    deadline = max(request.deadline, request.opened_at + over_days.SECONDS_TO_ACT)
    request = replace(request, deadline=deadline)
    return table.with_proposals(replace(table.proposals, vote=request, earliest_deadline=deadline))


def _counted(table: Table, request: PlayerRequest) -> Table:
    return _with_vote(table, request) if request.waiting_for else _carried_out(table, request)


def _carried_out(table: Table, request: PlayerRequest) -> Table:
    table = table.with_proposals(replace(table.proposals, vote=None, earliest_deadline=0))
    seat, consent = min(request.proposers), Consent(tuple(request.waiting_for), request.changed_hands)
    if request.before is None:
        return log(table, LineKind.ABANDON, seat, consent=consent)
    parent = table.started.entries[request.before - 1].line.parent
    undone = [event for line, events in table.started.in_force if line.version > parent for event in events]
    # Only going back past something revealed marks the game as rewound.
    return go_back(table, LineKind.REWIND if any(map(reveals, undone)) else LineKind.UNDO, seat, parent, consent)


def count_bot_question(table: Table, attendance: tuple[Attendance, ...]) -> Table:
    """The table after the bot's move, if all who are online have agreed to it."""
    if isinstance(question := table.proposals.vote, BotQuestion) and question.is_carried(attendance):
        return bot_move(table, question.advice)
    return table


def has_long_deadline(request: PlayerRequest) -> bool:
    return request.deadline > request.opened_at + SECONDS_UNTIL_OVERDUE


def voice_of(table: Table, visitor: Visitor) -> Seats:
    """The seats that the visitor answers for. In a request, these are the ones that they held when it opened."""
    vote = table.proposals.vote
    return visitor.seats_in(vote.as_opened(table.stored) if isinstance(vote, PlayerRequest) else table.stored)


def _open_vote(table: Table, visitor: Visitor, vote_id: str) -> Vote:
    if not voice_of(table, visitor):
        table.seated(visitor)
    if table.proposals.vote is None or table.proposals.vote.id != vote_id:
        raise TableError(Problem.VOTE_OVER)
    return table.proposals.vote


def agree(table: Table, visitor: Visitor, vote_id: str, attendance: tuple[Attendance, ...]) -> Table:
    vote, voice = _open_vote(table, visitor, vote_id), voice_of(table, visitor)
    if not voice:
        raise TableError(Problem.NO_VOICE)
    if isinstance(vote, PlayerRequest):
        return _counted(table, replace(vote, agreed=vote.agreed | voice))
    return count_bot_question(_with_vote(table, replace(vote, agreed=vote.agreed | voice)), attendance)


def refuse(table: Table, visitor: Visitor, vote_id: str) -> Table:
    """Whoever has a seat may say no, even if they got it after the vote opened."""
    vote, voice = _open_vote(table, visitor, vote_id), voice_of(table, visitor)
    is_own = isinstance(vote, PlayerRequest) and voice & vote.proposers
    kind = MessageKind.VOTE_WITHDRAWN if is_own else MessageKind.VOTE_REFUSED
    table = table.with_proposals(replace(table.proposals, vote=None, play_on=isinstance(vote, BotQuestion)))
    return table.with_message(kind, table.signature(voice or table.seated(visitor)))


def go_on_without_absent(table: Table, visitor: Visitor, vote_id: str, presence: Presence) -> Table:
    request = _open_vote(table, visitor, vote_id)
    if not (isinstance(request, PlayerRequest) and voice_of(table, visitor) & request.proposers):
        raise TableError(Problem.NOT_YOUR_REQUEST)
    if not request.may_go_on(presence.of_seats(request.as_opened(table.stored)), time.time()):
        problem = Problem.STILL_ASKED_OVER_DAYS if has_long_deadline(request) else Problem.STILL_ASKED
        raise TableError(problem, name=table.signature(request.waiting_for))
    return _carried_out(table, request)
