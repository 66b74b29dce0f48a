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
        # A task also keeps its room in memory.
        self._counting: dict[asyncio.Task[None], Room] = {}

    def close(self) -> None:
        for task in self._counting:
            task.cancel()

    def on_event(self, room: Room, event: TableEvent) -> None:
        question = room.table.proposals.vote
        if not (
            isinstance(question, BotQuestion) and question.agreed and isinstance(event, Opened | AttendanceChanged)
        ):
            return
        if room not in self._counting.values():
            task = asyncio.create_task(_count(room, SECONDS_TO_RETURN if isinstance(event, Opened) else 0))
            self._counting[task] = room
            task.add_done_callback(self._counting.pop)


async def _count(room: Room, after: float) -> None:
    await asyncio.sleep(after)
    with suppress(TableError, IllegalMove):
        await room.write(lambda table: count_bot_question(table, room.attendance))
