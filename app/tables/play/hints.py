"""The planner's advice, for whoever is to move. Everyone at the table sees that it was asked for."""

from dataclasses import replace

from app.bots.advice import Recommendation
from app.store.records import MessageKind
from app.tables.errors import Problem, TableError
from app.tables.play.history import Game
from app.tables.play.playing import running
from app.tables.room import Room
from app.tables.seats.permissions import Actor
from app.tables.table import Table
from app.tables.tokens import Visitor
from app.tables.workers.queues import WorkerQueues


def set_hints(actor: Actor, allowed: bool) -> Table:
    actor.must_host()
    if allowed == actor.table.details.hints_allowed:
        return actor.table
    table = actor.table.with_details(replace(actor.table.details, hints_allowed=allowed))
    return (
        table.with_message(MessageKind.HINTS_ON if allowed else MessageKind.HINTS_OFF, actor.signature)
        if table.game
        else table
    )


async def hint(
    room: Room, visitor: Visitor, workers: WorkerQueues, version: int | None = None
) -> tuple[Game, Recommendation]:
    """Returns the advice, and the position that it is for. A hint is counted once, however many people look at it."""
    game = room.actor(visitor).table.started

    def check(table: Table) -> None:
        running(table, game.version if version is None else version)
        if not table.details.hints_allowed:
            raise TableError(Problem.HINTS_OFF)

    def count(table: Table) -> Table:
        check(table)
        if table.hint:
            return table
        it = table.details
        # The position may have been counted before the server restarted.
        if game.version not in it.hinted:
            table = table.with_details(replace(it, hints_used=it.hints_used + 1, hinted=(*it.hinted, game.version)))
        return replace(table, hint=recommendation)

    check(room.table)
    recommendation = room.table.hint or await workers.for_hint(game.public)
    await room.write(count)
    return game, recommendation
