"""The server's alerts. Each game has at most one task, which a change to the game replaces.

A move writes nothing for an alert. Instead the database holds a time until which all alerts are settled, and a server
that starts looks again at the games that have changed since. So no kill can lose an alert.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import NamedTuple

from app.settings import Settings
from app.store.alerts import Failure
from app.tables.alerts.delivery import LIFE_SECONDS, Delivery
from app.tables.alerts.due import Wording, last_change, may_change_alerts
from app.tables.alerts.sender import Sender
from app.tables.async_store import AsyncStore
from app.tables.errors import Problem, TableError
from app.tables.events import Changed, Deleted, Opened, TableEvent
from app.tables.room import Room
from app.tables.table import Table
from app.tables.tokens import short

logger = logging.getLogger(__name__)

# These are in seconds. After a start, open pages get some time to connect again before an overdue alert is sent.
RECONNECTING = 10
SETTLE_EVERY = 60
EXPIRE_EVERY_ROUNDS = 60
# A change is stamped before it is committed and published, so the settled time stays this far behind.
SETTLE_MARGIN = 60
DAY = 24 * 3600
SENT_DAYS = 30
UNUSED_SUBSCRIPTION_DAYS = 400


class _Waiting(NamedTuple):
    since: float
    task: asyncio.Task[None]


class Alerts:
    def __init__(
        self,
        store: AsyncStore,
        settings: Settings,
        room: Callable[[str], Awaitable[Room]],
        wording: Wording,
        address: Callable[[], str],
    ) -> None:
        self._store, self._room, self._wording = store, room, wording
        self._delay = settings.alert_after
        self._sender = Sender(store, settings, address)
        self.has_webhook, self.push = self._sender.has_webhook, self._sender.push
        self._waiting: dict[str, _Waiting] = {}
        self._settled_until = self._latest_change = self._not_before = 0.0

    async def start(self) -> None:
        """This comes before the first request, so that every later change counts as unsettled."""
        now = time.time()
        self._settled_until = await self._store.run(lambda store: store.alerts.settled_until(now))
        self._not_before = now + min(self._delay, RECONNECTING)

    async def close(self) -> None:
        for waiting in self._waiting.values():
            waiting.task.cancel()
        await self._sender.close()

    async def run(self) -> None:
        """Takes up what the last server left, and then keeps the database's records up to date."""
        with suppress(TableError):
            await self._take_up()
        for round_number in count():
            await asyncio.sleep(SETTLE_EVERY)
            with suppress(TableError):
                await self._settle(time.time())
                if round_number % EXPIRE_EVERY_ROUNDS == 0:
                    await self.expire(time.time())

    async def _take_up(self) -> None:
        for game_id in await self._store.run(lambda store: store.alerts.games_changed_since(self._settled_until)):
            with suppress(TableError):
                table = (await self._room(game_id)).table
                if game_id not in self._waiting and not _is_old_news(table):
                    self._watch(table, last_change(table))

    async def _settle(self, now: float) -> None:
        until = min([now - SETTLE_MARGIN, *(waiting.since for waiting in self._waiting.values())])
        if self._settled_until < until and self._settled_until <= self._latest_change:
            await self._store.run(lambda store: store.alerts.settle_until(until))
            self._settled_until = until

    async def expire(self, now: float) -> None:
        await self._store.run(lambda store: store.alerts.forget_sent(now - SENT_DAYS * DAY))
        await self._store.run(lambda store: store.subscriptions.expire(now - UNUSED_SUBSCRIPTION_DAYS * DAY))

    def on_event(self, room: Room, event: TableEvent) -> None:
        table = room.table
        match event:
            case Changed(before, after) if after.game and may_change_alerts(before, after):
                self._watch(after, time.time())
            # A game that is made already started has its first turn without any change.
            case Opened() if table.game and not table.stored.result and table.details.id not in self._waiting:
                if (since := last_change(table)) >= self._settled_until:
                    self._watch(table, since)
            case Deleted() if waiting := self._waiting.get(table.details.id):
                waiting.task.cancel()

    def _watch(self, table: Table, since: float) -> None:
        game_id, stamp = table.details.id, last_change(table)
        if earlier := self._waiting.get(game_id):
            earlier.task.cancel()
        room = partial(self._room, game_id)
        delivery = Delivery(game_id, table.started.version, room, self._store, self._sender, self._wording)
        delay = max(since + self._delay, self._not_before) - time.time()
        task = asyncio.create_task(_run(delivery, delay))
        task.add_done_callback(partial(self._finished, game_id))
        self._waiting[game_id] = _Waiting(stamp, task)
        self._latest_change = max(self._latest_change, stamp)

    def _finished(self, game_id: str, task: asyncio.Task[None]) -> None:
        if (waiting := self._waiting.get(game_id)) and waiting.task is task:
            del self._waiting[game_id]

    async def failures(self) -> list[Failure]:
        return await self._store.run(lambda store: store.alerts.failures())

    async def test_webhook(self, language: str | None = None) -> Failure | None:
        """Returns None if the receiver took the test."""
        if not self.has_webhook:
            raise TableError(Problem.NO_WEBHOOK)
        return await self._sender.test(None, self._wording(language, None))

    async def test_push(self, device: str, language: str) -> Failure | None:
        if (subscription := await self.push.subscription_at(device)) is None:
            raise TableError(Problem.NOT_SUBSCRIBED)
        return await self._sender.test(subscription, self._wording(language, None))


def _is_old_news(table: Table) -> bool:
    """Whether the game ended long ago, or somewhere else: an imported game's lines are older than its start."""
    ended_at = table.stored.summary.since
    return bool(table.stored.result) and ended_at < max(time.time() - LIFE_SECONDS, table.details.started_at or 0)


async def _run(delivery: Delivery, delay: float) -> None:
    try:
        await delivery.run(delay)
    except* TableError:
        # The game has been deleted, or the database has failed, which is logged already.
        pass
    except* Exception:
        logger.exception("The alerts of game %s failed", short(delivery.game_id))
