"""Collecting garbage in short pauses.

Python collects once allocations outnumber deallocations by enough. But a move frees as much as it keeps, so on a busy
server that comes rarely, and then has every table's new objects to go through, for a quarter of a second. So the server
collects by the clock instead.
"""

import asyncio
import gc
import sys

# In seconds.
INTERVAL = 0.2
# Going through everything holds up every table, so it waits until memory has grown this much.
GROWTH = 1.25
# Python's own count stays as a safety net, for work that makes a lot of garbage at once.
_THRESHOLD = 50_000


class Collector:
    def __init__(self) -> None:
        self._blocks = sys.getallocatedblocks()

    def collect(self) -> None:
        gc.collect(1)
        if sys.getallocatedblocks() > GROWTH * self._blocks:
            gc.collect()
            self._blocks = sys.getallocatedblocks()


async def keep_collecting() -> None:
    # What is loaded by now lives for good, and is left out of every collection.
    gc.freeze()
    gc.set_threshold(_THRESHOLD)
    collector = Collector()
    while True:
        await asyncio.sleep(INTERVAL)
        collector.collect()
