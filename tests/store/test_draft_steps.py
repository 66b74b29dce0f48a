"""A draft's undo steps, and their limits."""

import time

import pytest

from app.store import drafts as stored_drafts
from app.store.database import open_database
from app.store.drafts import Description, DraftSummary
from app.store.games import Store

SUMMARY = DraftSummary("hash", "Mine", 0, 0, 0)


@pytest.fixture
def store(tmp_path):
    with open_database(tmp_path) as engine:
        store = Store(engine)
        store.drafts.add("d", "ann", "", SUMMARY, most=2)
        yield store


def write(drafts, *texts):
    for text in texts:
        drafts.change("d", text, SUMMARY, Description("Write %(text)s", {"text": text[:9]}))


def walk(drafts, is_redo):
    texts = []
    while (text := drafts.text_after_step("d", is_redo)) is not None:
        drafts.take_step("d", text, SUMMARY, is_redo)
        texts.append(text)
    return texts


def test_undo_and_redo_give_every_text_back_and_a_change_ends_the_redoing(store):
    texts = ["aaa", "aaaa", "a😀aa", "ba\r\n", "b", "", "abab"]
    write(store.drafts, *texts)
    assert walk(store.drafts, is_redo=False) == [*texts[-2::-1], ""]
    assert walk(store.drafts, is_redo=True) == texts
    walk(store.drafts, is_redo=False)
    write(store.drafts, "new")
    stored = store.drafts.get("d", "ann")
    assert (stored.version, stored.undo.figures, stored.redo) == (4 * len(texts) + 1, {"text": "new"}, None)


def test_the_oldest_steps_go_when_there_are_too_many_or_they_are_too_large(store, monkeypatch):
    monkeypatch.setattr(stored_drafts, "MOST_STEPS", 3)
    write(store.drafts, *"abcde")
    assert walk(store.drafts, is_redo=False) == [*"dcb"]
    write(store.drafts, *(letter * 256 * 1024 for letter in "wxyz"))
    assert [text[0] for text in walk(store.drafts, is_redo=False)] == [*"yx"]


def test_drafts_are_limited_take_up_space_and_expire_with_their_steps(store):
    assert [store.drafts.add(id, "ann", "", SUMMARY, most=2) for id in "ef"] == [True, False]
    before = store.maintenance.usage().bytes
    write(store.drafts, "x" * 200_000)
    assert store.maintenance.usage().bytes > before + 350_000
    store.drafts.expire(time.time() - 60)
    assert len(store.drafts.visible_to("ann")) == 2
    store.drafts.expire(time.time() + 60)
    assert (store.drafts.visible_to("ann"), store.maintenance.usage().bytes) == ([], before)
