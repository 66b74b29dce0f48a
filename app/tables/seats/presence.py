"""Who is at the table. It lives in memory only."""

import asyncio
from collections.abc import Callable, Hashable
from enum import IntEnum

from app.store.records import Stored
from app.tables.tokens import Visitor

# These are in seconds. The grace period keeps a reload, or a glance at another app, from counting as leaving.
GRACE = 3.0
# A page reports every ten seconds over its socket, or polls every two. A locked phone may do neither, and not hang up.
SILENCE = 25.0
POLL_SILENCE = 6.0


class Attendance(IntEnum):
    GONE = 0
    # The page is connected, but hidden or silent. A bot's question does not wait for such a seat.
    AWAY = 1
    HERE = 2


class Presence:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._pages: dict[Hashable, tuple[Visitor, Attendance]] = {}
        self._timers: dict[Hashable, asyncio.TimerHandle] = {}
        # The pages that nobody has touched for some minutes.
        self._idle: set[Hashable] = set()
        self._news = asyncio.Event()

    def in_use(self) -> list[Visitor]:
        """Who has the table on their screen, and has touched it lately."""
        pages = self._pages.items()
        return [visitor for page, (visitor, it) in pages if it is Attendance.HERE and page not in self._idle]

    async def next_change(self) -> None:
        await self._news.wait()

    def of_seats(self, stored: Stored) -> tuple[Attendance, ...]:
        found = [Attendance.GONE] * len(stored.seats)
        for visitor, attendance in self._pages.values():
            for seat in visitor.seats_in(stored):
                found[seat] = max(found[seat], attendance)
        return tuple(found)

    def players_here(self) -> set[str]:
        """Returns the ids of those who have the table in view, with or without a seat."""
        pages = self._pages.values()
        return {visitor.player for visitor, attendance in pages if visitor.player and attendance is Attendance.HERE}

    def heard(self, socket: Hashable, visitor: Visitor, visible: bool, idle: bool = False) -> None:
        self._set_idle(socket, idle)
        if visible:
            self._set(socket, visitor, Attendance.HERE)
        self._later(SILENCE if visible else GRACE, socket, visitor, Attendance.AWAY)

    def hung_up(self, socket: Hashable, visitor: Visitor) -> None:
        self._later(GRACE, socket, visitor, Attendance.GONE)

    def polled(self, visitor: Visitor, visible: bool, idle: bool = False) -> None:
        self._set_idle(visitor, idle)
        self._set(visitor, visitor, Attendance.HERE if visible else Attendance.AWAY)
        self._later(POLL_SILENCE, visitor, visitor, Attendance.GONE)

    def forget(self, device: str) -> None:
        """Ends the device's attendance at once, with no grace period."""
        for page, (visitor, *_state) in list(self._pages.items()):
            if visitor.device == device:
                self._timers[page].cancel()
                self._set(page, visitor, Attendance.GONE)

    def _set_idle(self, page: Hashable, idle: bool) -> None:
        if idle != (page in self._idle):
            self._idle ^= {page}
            self._wake_waiters()

    def _wake_waiters(self) -> None:
        self._news.set()
        self._news.clear()

    def _later(self, delay: float, page: Hashable, visitor: Visitor, attendance: Attendance) -> None:
        if timer := self._timers.get(page):
            timer.cancel()
        self._timers[page] = asyncio.get_running_loop().call_later(delay, self._set, page, visitor, attendance)

    def _set(self, page: Hashable, visitor: Visitor, attendance: Attendance) -> None:
        if attendance is Attendance.GONE:
            self._pages.pop(page, None)
            self._idle.discard(page)
            del self._timers[page]
        elif self._pages.get(page) == (visitor, attendance):
            return
        else:
            self._pages[page] = (visitor, attendance)
        self._wake_waiters()
        self._changed()
