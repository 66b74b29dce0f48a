"""A bot's question is carried without a further answer when the last person who had not agreed leaves."""

import asyncio
from contextlib import suppress

from app.rules.refusals import IllegalMove
from app.tables.errors import TableError
from app.tables.events import AttendanceChanged, Opened, TableEvent
from app.tables.play.proposals import BotQuestion
from app.tables.play.voting import count_bot_question
from app.tables.room import Room

# After a restart, the pages that were open get this long to come back before their players count as having left.
SECONDS_TO_RETURN = 15.0


class VoteWatcher:
    def __init__(self) -> None:
        # A running task also keeps its room in memory.
        self._counting: dict[Room, asyncio.Task[None]] = {}

    def close(self) -> None:
        for task in self._counting.values():
            task.cancel()

    def on_event(self, room: Room, event: TableEvent) -> None:
        question = room.table.proposals.vote
        may_be_carried = isinstance(question, BotQuestion) and question.agreed
        if may_be_carried and isinstance(event, Opened | AttendanceChanged) and room not in self._counting:
            delay = SECONDS_TO_RETURN if isinstance(event, Opened) else 0
            self._counting[room] = asyncio.create_task(self._count(room, delay))

    async def _count(self, room: Room, delay: float) -> None:
        try:
            await asyncio.sleep(delay)
            with suppress(TableError, IllegalMove):
                await room.write(lambda table: count_bot_question(table, room.attendance))
        finally:
            del self._counting[room]
