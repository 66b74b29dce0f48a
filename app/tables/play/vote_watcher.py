"""What happens to a vote without anybody answering: a request becomes overdue, or a bot's last voter leaves."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from app.rules.refusals import IllegalMove
from app.tables.errors import TableError
from app.tables.events import AttendanceChanged, Changed, TableEvent
from app.tables.play.live_state import BotQuestion, PlayerRequest
from app.tables.play.voting import SECONDS_UNTIL_OVERDUE, count_bot_question, mark_overdue
from app.tables.room import Room
from app.tables.table import Table


class VoteWatcher:
    def __init__(self) -> None:
        # The event loop keeps only weak references to its tasks.
        self._tasks: set[asyncio.Task[None]] = set()

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def on_event(self, room: Room, event: TableEvent) -> None:
        vote = room.table.live.vote
        if isinstance(vote, PlayerRequest) and isinstance(event, Changed):
            if vote.id != getattr(event.before.live.vote, "id", None):
                self._write_later(SECONDS_UNTIL_OVERDUE, room, lambda table: mark_overdue(table, vote.id))
        elif isinstance(vote, BotQuestion) and isinstance(event, AttendanceChanged):
            self._write_later(0, room, lambda table: count_bot_question(table, room.attendance))

    def _write_later(self, seconds: float, room: Room, change: Callable[[Table], Table]) -> None:
        async def write() -> None:
            await asyncio.sleep(seconds)
            with suppress(TableError, IllegalMove):
                await room.write(change)

        self._tasks.add(task := asyncio.create_task(write()))
        task.add_done_callback(self._tasks.discard)
