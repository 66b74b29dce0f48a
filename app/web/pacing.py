"""Long reads, worked out on the event loop in slices, with a pause after each in which other tables are served.

A thread would not do: it keeps the interpreter for 5 ms whenever the loop lets go of it, and cannot be stopped.
"""

import asyncio
import time
from collections.abc import Generator, Iterable
from typing import TypeVar
from weakref import WeakKeyDictionary

from fastapi import HTTPException, Request

from app.tables.registry import Registry
from app.tables.room import Room
from app.web.dependencies import registry_of

SLICE_SECONDS = 0.002
PAUSE_SECONDS = 0.001
CLIENT_CLOSED_REQUEST = 499

T = TypeVar("T")
# Work that yields wherever it can be paused or dropped, and returns its result.
Steps = Generator[None, None, T]

_locks: WeakKeyDictionary[Registry | Room, asyncio.Lock] = WeakKeyDictionary()


def collected(items: Iterable[T]) -> Steps[list[T]]:
    found = []
    for item in items:
        found.append(item)
        yield
    return found


async def paced(request: Request, room: Room, steps: Steps[T]) -> T:
    """A table has one long read under way at a time, and the tables take their slices in turn.

    No further step is taken once the client has gone.
    """
    async with _locks.setdefault(room, asyncio.Lock()):
        while not await request.is_disconnected():
            async with _locks.setdefault(registry_of(request), asyncio.Lock()):
                until = time.perf_counter() + SLICE_SECONDS
                try:
                    while time.perf_counter() < until:
                        next(steps)
                except StopIteration as finished:
                    result: T = finished.value
                    return result
                await asyncio.sleep(PAUSE_SECONDS)
    raise HTTPException(CLIENT_CLOSED_REQUEST)
