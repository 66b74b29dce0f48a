"""Collecting garbage in short pauses.

Python collects once allocations outnumber deallocations by enough. But a move frees as much as it keeps, so on a busy
server that comes rarely, and then has every table's new objects to go through, for a quarter of a second. So the server
collects the young objects by the clock instead.

Going through the old ones stops a thousand tables for a second, and finds little, as a closed socket or table leaves no
cycles. So that waits until memory has grown, and if it can, for a lull.
"""

import asyncio
import gc
import sys
import time

# In seconds.
INTERVAL = 0.2
# The share of an interval that is spent working, below which it is a lull.
LULL = 0.05
GROWTH_IN_A_LULL = 1.25
GROWTH_WHEN_BUSY = 4
# Python's own count stays as a safety net, for work that makes a lot of garbage at once.
_THRESHOLD = 50_000


class Collector:
    def __init__(self) -> None:
        self._blocks = sys.getallocatedblocks()

    def collect(self, in_a_lull: bool) -> None:
        gc.collect(1)
        if sys.getallocatedblocks() > self._blocks * (GROWTH_IN_A_LULL if in_a_lull else GROWTH_WHEN_BUSY):
            gc.collect()
            self._blocks = sys.getallocatedblocks()


async def keep_collecting() -> None:
    # What is loaded by now lives for good, and is left out of every collection.
    gc.freeze()
    gc.set_threshold(_THRESHOLD)
    collector = Collector()
    while True:
        began = time.process_time()
        await asyncio.sleep(INTERVAL)
        collector.collect(in_a_lull=time.process_time() - began < LULL * INTERVAL)
