import gc
import sys
import weakref

import pytest

from app.web.gc_schedule import Collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def only_our_collections():
    gc.disable()
    yield
    gc.enable()


def test_young_garbage_goes_at_once():
    collector, young = Collector(), weakref.ref(Cycle())
    assert young()
    collector.collect(in_a_lull=False)
    assert not young()


def test_old_garbage_waits_until_memory_has_grown_and_there_is_a_lull():
    collector, cycle = Collector(), Cycle()
    collector.collect(in_a_lull=True)
    old = weakref.ref(cycle)
    del cycle
    collector.collect(in_a_lull=True)
    assert old()
    _grown = [object() for _ in range(sys.getallocatedblocks() // 2)]
    collector.collect(in_a_lull=False)
    assert old()
    collector.collect(in_a_lull=True)
    assert not old()
