"""Which addresses may be called, and how often. Nothing here makes a connection."""

import pytest

from app.store.alerts import Cause
from app.tables.alerts.endpoints import service_of
from app.tables.alerts.pacing import Pace
from app.tables.alerts.posting import PostResult, seconds_in


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/dA1:APA91b-_x", "google"),
        ("https://android.googleapis.com/gcm/send/a", "google"),
        ("https://jmt17.google.com/fcm/send/a", "google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAA==", "mozilla"),
        ("https://web.push.apple.com/QGu-a", "apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2bYA%3d", "windows"),
        ("http://fcm.googleapis.com/a", None),
        ("https://fcm.googleapis.com:8443/a", None),
        ("https://fcm.googleapis.com.example.org/a", None),
        ("https://fcm.googleapis.com@example.org/a", None),
        ("https://example.org/.push.apple.com/a", None),
        ("https://example.org\\.push.apple.com/a", None),
        ("https://example.org#.push.apple.com/a", None),
        ("https://notpush.apple.com/a", None),
        ("https://fcm.googleapis.com/a\n", None),
        ("https://fcm.googleapis.com/" + "a" * 2000, None),
        ("https://localhost/a", None),
    ],
    ids=lambda value: str(value)[:50],
)
def test_only_the_known_push_services_are_called(endpoint, service):
    assert service_of(endpoint) == service


def test_a_receiver_gets_sixty_alerts_at_once_and_then_thirty_a_minute():
    pace, now, times = Pace(), 0, []
    for _ in range(90):
        times.append(now := now + pace.wait(now))
        pace.spend(now)
    assert times == [0] * 60 + list(range(2, 61, 2))


def test_the_wait_doubles_with_each_failure_up_to_a_quarter_of_an_hour():
    pace = Pace()

    def wait_after(outcome):
        pace.note(outcome, 0)
        return pace.wait(0)

    assert [wait_after(PostResult(Cause.TIMEOUT)) for _ in range(11)] == [2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900]
    assert wait_after(PostResult(None, 200)) == 0
    assert wait_after(PostResult(Cause.STATUS, 429, 70)) == 70
    assert wait_after(PostResult(Cause.STATUS, 429, float("inf"))) == 24 * 3600
    assert wait_after(PostResult(Cause.STATUS, 403)) == 0


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("120", 120), ("1.5", 1.5), ("Thu, 01 Jan 1970 00:02:00 GMT", 20), ("", 0), ("soon", 0), ("-5", 0), ("nan", 0)],
)
def test_retry_after_holds_seconds_or_a_date(header, seconds):
    assert seconds_in(header, now=100) == seconds
