"""Telling a table's pages when a deadline has passed: that of a vote, or of a turn in a game over days.

What a deadline allows is always worked out from the clock, so nothing depends on these timers but the push.
"""

import asyncio
import time
import weakref
from weakref import WeakKeyDictionary

from app.tables.events import Changed, DeadlinePassed, Opened, TableEvent
from app.tables.play import over_days
from app.tables.play.proposals import PlayerRequest
from app.tables.room import Room
from app.tables.table import Table

# A timer may be a little early by the clock on the wall.
_MARGIN_SECONDS = 0.05


def _deadlines(table: Table) -> list[float]:
    vote = table.proposals.vote
    return [*over_days.deadlines(table).values(), *([vote.deadline] if isinstance(vote, PlayerRequest) else [])]


class DeadlineTimers:
    def __init__(self) -> None:
        # A deadline may be a day away, so a timer must not keep its room in memory.
        self._timers: WeakKeyDictionary[Room, asyncio.TimerHandle] = WeakKeyDictionary()

    def on_event(self, room: Room, event: TableEvent) -> None:
        if not isinstance(event, Opened | Changed | DeadlinePassed):
            return
        if timer := self._timers.pop(room, None):
            timer.cancel()
        now = time.time()
        if coming := [deadline for deadline in _deadlines(room.table) if deadline > now]:
            delay = min(coming) - now + _MARGIN_SECONDS
            self._timers[room] = asyncio.get_running_loop().call_later(delay, _announce, weakref.ref(room))


def _announce(reference: "weakref.ref[Room]") -> None:
    if room := reference():
        room.deadline_passed()
