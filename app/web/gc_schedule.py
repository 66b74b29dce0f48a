"""Runs the garbage collector on a timer, so that its pauses stay short.

Python collects when allocations outnumber deallocations by a threshold. A move frees about as much as it allocates, so
a busy server seldom reaches that threshold. When it does, the collector has every table's new objects to scan, which
takes a quarter of a second. So the server collects the young objects at a fixed interval instead.

A full collection pauses a thousand tables for a second. It also finds little, because a closed socket or table leaves
no reference cycles. So it waits until memory has grown and, if possible, until the server is nearly idle.
"""

import asyncio
import gc
import sys
import time

# The seconds between two collections of young objects.
INTERVAL = 0.2
# The server is in a lull if it works for less than this share of an interval.
LULL = 0.05
GROWTH_IN_A_LULL = 1.25
GROWTH_WHEN_BUSY = 4
# Python's own threshold stays on, but high, for work that makes a lot of garbage at once.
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
    # Everything that is loaded by now stays until the server stops, so it is left out of all collections.
    gc.freeze()
    gc.set_threshold(_THRESHOLD)
    collector = Collector()
    while True:
        began = time.process_time()
        await asyncio.sleep(INTERVAL)
        collector.collect(in_a_lull=time.process_time() - began < LULL * INTERVAL)
