"""Tables with one pack share one object."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

from app.packs.reading import RECENT_PACKS, read_pack, standard_pack, standard_text


def text(name):
    return f"{standard_text()}# {name}"


def test_a_pack_is_kept_while_it_is_held_or_recent_and_the_standard_one_always():
    held = read_pack(text("held"))
    dropped, standard = weakref.ref(read_pack(text("dropped"))), weakref.ref(read_pack(standard_text()))
    others = [weakref.ref(read_pack(text(number))) for number in range(RECENT_PACKS)]
    gc.collect()
    assert dropped() is None
    assert all(each() for each in others)
    assert read_pack(text("held")) is held
    assert read_pack(standard_text().encode().decode()) is standard() is standard_pack()


def test_threads_that_read_a_new_pack_at_once_get_one_object():
    with ThreadPoolExecutor(4) as threads:
        packs = list(threads.map(read_pack, [text("raced") for _ in range(4)]))
    assert all(pack is packs[0] for pack in packs)
