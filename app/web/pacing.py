"""Runs long reads on the event loop in short slices. Other tables are served in the pause after each slice.

A thread would be worse. It keeps the interpreter's lock for 5 ms whenever the loop releases it, and it cannot be
stopped.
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
# A generator that yields wherever its work can be paused or dropped, and returns the result.
Steps = Generator[None, None, T]

_locks: WeakKeyDictionary[Registry | Room, asyncio.Lock] = WeakKeyDictionary()


def collected(items: Iterable[T]) -> Steps[list[T]]:
    found = []
    for item in items:
        found.append(item)
        yield
    return found


async def paced(request: Request, room: Room, steps: Steps[T]) -> T:
    """Runs the steps in slices, and stops once the client has disconnected.

    Each table runs one long read at a time, and the tables take turns to run a slice.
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
