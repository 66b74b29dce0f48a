"""When a receiver may be sent its next alert. A receiver is the webhook, or one device."""

from app.tables.alerts.posting import PostResult

# A receiver is sent this many alerts at once, and then this many a minute. Others wait, and are not lost.
AT_ONCE = 60
IN_A_MINUTE = 30
# These are in seconds. The wait doubles with each failure in a row.
FIRST_WAIT = 2
LONGEST_WAIT = 900
LONGEST_RETRY_AFTER = 24 * 3600


class Pace:
    """It is kept in memory only, so a restart tries each receiver at once."""

    def __init__(self) -> None:
        self._refilled_at = self._retry_at = float("-inf")
        self._back_off = 0.0

    def rate_wait(self, now: float) -> float:
        return max(0, self._refilled_at - (AT_ONCE - 1) * 60 / IN_A_MINUTE - now)

    def wait(self, now: float) -> float:
        return max(self.rate_wait(now), self._retry_at - now)

    def spend(self, now: float) -> None:
        self._refilled_at = max(self._refilled_at, now) + 60 / IN_A_MINUTE

    def note(self, outcome: PostResult, now: float) -> None:
        self._back_off = min(2 * self._back_off or FIRST_WAIT, LONGEST_WAIT) if outcome.may_pass else 0
        self._retry_at = now + max(self._back_off, min(outcome.retry_after, LONGEST_RETRY_AFTER))
