"""Calling a vote at a table, and casting one."""

from dataclasses import replace

from app.store.records import Said
from app.tables.actor import Actor
from app.tables.keys import Visitor, new_key
from app.tables.problems import Problem, TableError
from app.tables.room import Room
from app.tables.table import Table
from app.tables.votes import propose


async def call_vote(room: Room, visitor: Visitor, version: int, before: int | None) -> None:
    def call(actor: Actor) -> Table:
        # A bot's question gives way to a person's.
        if room.talk.vote and not room.talk.vote.advice:
            raise TableError(Problem.VOTE_RUNNING)
        room.talk.vote = propose(actor, new_key(), version, before)
        return room.count_vote(actor.table)

    await room.act(visitor, call)


async def cast_vote(room: Room, visitor: Visitor, vote_id: str, agree: bool) -> None:
    def cast(actor: Actor) -> Table:
        vote = room.talk.vote
        if vote is None or vote.id != vote_id:
            raise TableError(Problem.VOTE_OVER)
        room.talk.vote = replace(vote, agreed=vote.agreed | actor.seats) if agree else None
        if vote.advice and not agree:
            room.talk.play_on = True
        return room.count_vote(actor.table) if agree else actor.table.with_message(Said.VOTE_REFUSED, actor.signature)

    await room.act(visitor, cast)
