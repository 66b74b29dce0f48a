"""Bots take their turns, at a pace that people can follow.

Whether a bot is to move follows from the stored table alone, so it carries on whenever a table is opened again.
`wake_up.py` opens such tables after a start.
"""

import asyncio
import logging
import time
from dataclasses import replace
from functools import partial

from app.bots.advice import Recommendation
from app.rules.moves import EndMilestone
from app.rules.state import Phase
from app.store.records import MessageKind
from app.tables.bots.bot_moves import bot_move, give_up_turn
from app.tables.errors import Problem, TableError
from app.tables.events import Changed, Opened, TableEvent
from app.tables.play.proposals import BotQuestion
from app.tables.room import Room
from app.tables.table import Table
from app.tables.tokens import new_key, short
from app.tables.workers.queues import WorkerQueues

logger = logging.getLogger(__name__)

# The pause before each kind of move, as a multiple of the pace. The longest comes before choosing a board, because the
# players are reading the milestone's scoring then.
_PAUSES = {Phase.TURN: 1.0, Phase.DRAW: 0.5, Phase.SWAP: 0.5, Phase.CHOOSE: 1.0, Phase.PLACE: 1.0, Phase.DEVELOP: 2.0}
RETRY_SECONDS = 5.0
# The bots pause after this many failed attempts to work out one move.
MOST_TRIES = 3


class BotRunner:
    def __init__(self, workers: WorkerQueues, pace: float) -> None:
        self._workers = workers
        self._pace = pace
        # A running task also keeps its room in memory.
        self._playing: dict[Room, asyncio.Task[None]] = {}

    def close(self) -> None:
        for task in self._playing.values():
            task.cancel()

    def playing_in(self, room: Room) -> asyncio.Task[None] | None:
        """The task that ends when the room's bots have nothing more to do."""
        return self._playing.get(room)

    def on_event(self, room: Room, event: TableEvent) -> None:
        if isinstance(event, Opened | Changed) and room not in self._playing and _may_move(room):
            self._playing[room] = asyncio.create_task(self._play(room))

    async def _play(self, room: Room) -> None:
        try:
            while _may_move(room):
                try:
                    await self._move(room)
                except TableError as error:
                    if error.code is Problem.GAME_TOO_LONG:
                        await room.write(give_up_turn)
                        return
                    # The cause is a failing disk. It has been logged and may pass, so the move is tried again.
                    await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            logger.exception("A bot could not move in game %s", short(room.table.details.id))
        finally:
            del self._playing[room]

    async def _move(self, room: Room) -> None:
        game = room.table.started

        def is_due(table: Table) -> bool:
            return table.started.version == game.version and _may_move(room)

        def give_up(table: Table) -> Table:
            return give_up_turn(table, MessageKind.BOT_TOO_SLOW) if is_due(table) else table

        def move(recommendation: Recommendation, table: Table) -> Table:
            return _following(table, recommendation) if is_due(table) else table

        for _try in range(MOST_TRIES):
            pause = asyncio.sleep(self._pace * _PAUSES[game.public.phase])
            try:
                recommendation, _ = await asyncio.gather(self._workers.for_bot(game.public, room), pause)
            except TableError:
                if not is_due(room.table):
                    return
            else:
                await room.write(partial(move, recommendation))
                return
        await room.write(give_up)


def _may_move(room: Room) -> bool:
    """A move would end a vote, so a bot waits for its outcome."""
    table = room.table
    return table.bot_to_move and not (table.details.bots_paused or table.proposals.vote or room.is_deleted)


def _following(table: Table, recommendation: Recommendation) -> Table:
    """Returns the table after the bot's best move.

    Before the bot ends a milestone it asks the players, and if they have said no, it makes another move.
    """
    best, playing_on = recommendation.good[0], recommendation.playing_on
    if best.move != EndMilestone():
        return bot_move(table, best)
    if table.proposals.play_on:
        table = table.with_proposals(replace(table.proposals, play_on=False))
        return bot_move(table, playing_on) if playing_on else give_up_turn(table)
    question = BotQuestion(new_key(), time.time(), best, playing_on.move if playing_on else None)
    return table.with_proposals(replace(table.proposals, vote=question))
