"""The bounds on what is stored for alerts."""

import pytest

from app.store.alerts import FAILURES_KEPT, Cause, Channel, Event, Failure, SentAlert
from app.store.database import open_database
from app.store.games import Store
from app.store.subscriptions import Subscription
from tests import threesome


@pytest.fixture
def store(tmp_path):
    with open_database(tmp_path) as engine:
        yield Store(engine)


def subscription(device, endpoint):
    return Subscription(device, endpoint, "key", "auth", "en")


def test_a_full_server_takes_no_new_subscription_but_renews_one_and_expires_the_unused(store):
    subscriptions = store.subscriptions
    sent = [("a", "1"), ("b", "2"), ("c", "3"), ("a", "4")]
    assert [subscriptions.put(subscription(*each), now=10, most=2) for each in sent] == [True, True, False, True]
    subscriptions.end("1")
    subscriptions.note_use("a", now=30)
    subscriptions.expire(before=20)
    assert [subscriptions.at(device) for device in "abc"] == [subscription("a", "4"), None, None]


def test_only_the_latest_failures_are_kept(store):
    for at in range(FAILURES_KEPT + 2):
        store.alerts.note_failure(Failure(at, Channel.PUSH, Event.TURN, None, Cause.TIMEOUT, None, False))
    assert [each.at for each in store.alerts.failures()] == list(range(FAILURES_KEPT + 1, 1, -1))


def test_games_from_before_the_first_start_with_alerts_are_not_taken_up(store):
    stored = threesome.game().stored
    store.save(None, stored)
    upgraded_at = stored.details.started_at + 1
    assert [store.alerts.settled_until(now) for now in (upgraded_at, upgraded_at + 50)] == [upgraded_at] * 2
    assert store.alerts.games_changed_since(upgraded_at) == []
    assert store.alerts.games_changed_since(upgraded_at - 1) == [stored.details.id]


def test_a_deleted_game_takes_its_notes_along_and_gets_no_new_one(store):
    stored, sent = threesome.game().stored, SentAlert(0, 0, "", 1)
    store.save(None, stored)
    which = stored.details.id, Event.TURN, ""
    store.alerts.note_sent(*which, sent)
    assert store.alerts.sent(*which) == [sent]
    store.maintenance.delete_game(stored.details.id)
    store.alerts.note_sent(*which, sent)
    assert store.alerts.sent(*which) == []
