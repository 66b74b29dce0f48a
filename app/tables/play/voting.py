"""Calling a vote at a table, and casting one."""

import asyncio
from dataclasses import replace

from app.store.records import MessageKind
from app.tables.errors import Problem, TableError
from app.tables.play.votes import BotQuestion, PlayerRequest, Vote, carry_out, propose
from app.tables.room import Room
from app.tables.seats.permissions import Actor
from app.tables.table import Seats, Table
from app.tables.tokens import Visitor

# Seconds before a request may go on without those who are not online.
PATIENCE = 60


async def call_vote(room: Room, visitor: Visitor, version: int, before: int | None) -> None:
    def call(actor: Actor) -> Table:
        # A bot's question gives way to a person's.
        if isinstance(room.live.vote, PlayerRequest):
            raise TableError(Problem.VOTE_RUNNING)
        request = propose(actor, version, before)
        asyncio.get_running_loop().call_later(PATIENCE, _make_overdue, room, request.id)
        return _count(room, actor.table, request)

    await room.act(visitor, call)


def _make_overdue(room: Room, vote_id: str) -> None:
    if isinstance(request := room.live.vote, PlayerRequest) and request.id == vote_id:
        room.live.vote = replace(request, is_overdue=True)
        room.changed()


def _count(room: Room, table: Table, request: PlayerRequest) -> Table:
    if not request.waiting_for:
        return _carry(room, table, request)
    room.live.vote = request
    room.changed()
    return table


def _carry(room: Room, table: Table, request: PlayerRequest) -> Table:
    carried = carry_out(table, request)
    room.live.vote = None
    return carried


def voice_of(room: Room, visitor: Visitor) -> Seats:
    """The seats that the visitor answers for. In a request, these are the ones that they held when it opened."""
    vote = room.live.vote
    return (vote.table if isinstance(vote, PlayerRequest) else room.table).seats_of(visitor)


def _open_vote(room: Room, visitor: Visitor, vote_id: str) -> tuple[Vote, Seats]:
    if not (voice := voice_of(room, visitor)):
        room.table.seated(visitor)
    if room.live.vote is None or room.live.vote.id != vote_id:
        raise TableError(Problem.VOTE_OVER)
    return room.live.vote, voice


async def cast_vote(room: Room, visitor: Visitor, vote_id: str, agree: bool) -> None:
    """Whoever has a seat may say no, even if they got it after the vote opened."""

    def cast(table: Table) -> Table:
        vote, voice = _open_vote(room, visitor, vote_id)
        if not agree:
            room.live.vote, room.live.play_on = None, isinstance(vote, BotQuestion)
            is_own = isinstance(vote, PlayerRequest) and voice & vote.proposers
            said = MessageKind.VOTE_WITHDRAWN if is_own else MessageKind.VOTE_REFUSED
            return table.with_message(said, table.signature(voice or table.seated(visitor)))
        if not voice:
            raise TableError(Problem.NO_VOICE)
        if isinstance(vote, PlayerRequest):
            return _count(room, table, replace(vote, agreed=vote.agreed | voice))
        room.live.vote = replace(vote, agreed=vote.agreed | voice)
        return room.count_bot_question(table)

    await room.write(cast)


async def go_on_without_absent(room: Room, visitor: Visitor, vote_id: str) -> None:
    def go_on(table: Table) -> Table:
        request, voice = _open_vote(room, visitor, vote_id)
        if not (isinstance(request, PlayerRequest) and voice & request.proposers):
            raise TableError(Problem.NOT_YOUR_REQUEST)
        if not request.may_go_on(room.presence.of_seats(request.table)):
            raise TableError(Problem.STILL_ASKED, name=table.signature(request.waiting_for))
        return _carry(room, table, request)

    await room.write(go_on)
