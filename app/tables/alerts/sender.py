"""Sending one worded alert to one receiver, which is the webhook or a device, and noting a failure."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from math import ceil

from cachetools import LRUCache

from app.settings import Settings
from app.store.alerts import Channel, Event, Failure
from app.store.subscriptions import Subscription
from app.tables.alerts.due import AlertText
from app.tables.alerts.pacing import Pace
from app.tables.alerts.posting import Poster, PostResult
from app.tables.alerts.web_push import MOST_SUBSCRIPTIONS, WebPush
from app.tables.alerts.webhook import webhook_post
from app.tables.async_store import AsyncStore
from app.tables.errors import Problem, TableError
from app.tables.tokens import short

logger = logging.getLogger(__name__)

# Where a device's hash names a receiver, this names the webhook.
WEBHOOK = ""


@dataclass
class Receiver:
    pace: Pace = field(default_factory=Pace)
    # Its alerts go one at a time, in the order in which they became due.
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    # The last request. It goes on if its alert is dropped meanwhile, so that what became of it is noted.
    sending: asyncio.Task[bool] | None = None


class Sender:
    def __init__(self, store: AsyncStore, settings: Settings, address: Callable[[], str]) -> None:
        """`address` gives what links start with. It is asked each time, because a laptop changes networks."""
        self._store, self._settings, self._address = store, settings, address
        self._poster = Poster()
        self._receivers: LRUCache[str, Receiver] = LRUCache(MOST_SUBSCRIPTIONS + 1)
        self.has_webhook = settings.webhook_url is not None
        self.push = WebPush(store, self._poster, settings, address())

    async def close(self) -> None:
        """Requests on their way get a moment to finish, so that a restart does not send them again."""
        if sending := [each.sending for each in self._receivers.values() if each.sending]:
            _, late = await asyncio.wait(sending, timeout=1)
            for task in late:
                task.cancel()
        await self._poster.close()

    def receiver(self, device: str) -> Receiver:
        return self._receivers.get(device) or self._receivers.setdefault(device, Receiver())

    async def send(self, subscription: Subscription | None, worded: AlertText) -> PostResult:
        """Sends at once: to the subscription's device, or else to the webhook."""
        link, url = self._address() + worded.path, self._settings.webhook_url
        pace = self.receiver(subscription.device if subscription else WEBHOOK).pace
        pace.spend(time.monotonic())
        if subscription:
            outcome = await self.push.send(subscription, worded, link)
        elif url:
            post = webhook_post(url.get_secret_value(), self._settings.webhook_format, worded, link)
            outcome = await self._poster.send(post)
        else:
            raise TableError(Problem.NO_WEBHOOK)
        pace.note(outcome, time.monotonic())
        return outcome

    async def test(self, subscription: Subscription | None, worded: AlertText) -> Failure | None:
        """A test counts toward the receiver's rate, but does not wait for its back-off, and is not tried again."""
        device = subscription.device if subscription else WEBHOOK
        if wait := self.receiver(device).pace.rate_wait(time.monotonic()):
            raise TableError(Problem.TOO_FAST, seconds=ceil(wait))
        return await self.note_failure(device, Event.TEST, None, await self.send(subscription, worded), is_final=True)

    async def note_failure(
        self, device: str, event: Event, game_id: str | None, outcome: PostResult, is_final: bool
    ) -> Failure | None:
        if outcome.cause is None:
            return None
        channel, game = Channel.WEBHOOK if device == WEBHOOK else Channel.PUSH, game_id and short(game_id)
        failure = Failure(time.time(), channel, event, game, outcome.cause, outcome.status, is_final)
        logger.warning("An alert (%s) failed by %s: %s", event, channel, outcome.status or outcome.cause)
        with suppress(TableError):
            await self._store.run(lambda store: store.alerts.note_failure(failure))
        return failure
