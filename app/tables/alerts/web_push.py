"""Devices' subscriptions to Web Push, and sending to one of them."""

import asyncio
import time
from collections import defaultdict
from importlib import import_module
from typing import TYPE_CHECKING

from app.settings import Settings
from app.store.alerts import Cause
from app.store.subscriptions import Subscription
from app.tables.alerts.due import AlertText
from app.tables.alerts.endpoints import service_of
from app.tables.alerts.posting import Poster, PostResult
from app.tables.async_store import AsyncStore
from app.tables.errors import Problem, TableError

if TYPE_CHECKING:
    from app.tables.alerts.encryption import Encrypter

MOST_SUBSCRIPTIONS = 20_000
# Each push service has this many requests open at most, so one that hangs holds up no other.
REQUESTS_TO_A_SERVICE = 20
# With these a push service says that the subscription has ended.
ENDED = (404, 410)


class WebPush:
    def __init__(self, store: AsyncStore, poster: Poster, settings: Settings, address: str) -> None:
        self._store, self._poster = store, poster
        self._contact = settings.push_contact or address
        # Without a base URL, a player may have come by another address than ours, which only their browser knows.
        self._is_declarative = settings.base_url is not None
        self._encrypter: Encrypter | None = None
        self._slots = defaultdict[str, asyncio.Semaphore](lambda: asyncio.Semaphore(REQUESTS_TO_A_SERVICE))

    async def _loaded(self) -> "Encrypter":
        if self._encrypter is None:
            encryption = await asyncio.to_thread(import_module, "app.tables.alerts.encryption")
            keys = await self._store.run(lambda store: store.subscriptions.keys(encryption.new_keys))
            self._encrypter = encryption.Encrypter(keys, self._contact)
        return self._encrypter

    async def public_key(self) -> str:
        return (await self._loaded()).public_key

    async def subscription_at(self, device: str) -> Subscription | None:
        return await self._store.run(lambda store: store.subscriptions.at(device))

    async def subscribe(self, subscription: Subscription) -> None:
        if service_of(subscription.endpoint) is None:
            raise TableError(Problem.UNKNOWN_PUSH_SERVICE)
        await self._loaded()
        from app.tables.alerts.encryption import has_usable_keys

        if not has_usable_keys(subscription):
            raise TableError(Problem.BAD_PUSH_KEYS)
        if not await self._store.run(
            lambda store: store.subscriptions.put(subscription, time.time(), MOST_SUBSCRIPTIONS)
        ):
            raise TableError(Problem.TOO_MANY_SUBSCRIPTIONS, most=MOST_SUBSCRIPTIONS)

    async def unsubscribe(self, device: str) -> None:
        await self._store.run(lambda store: store.subscriptions.remove(device))

    async def send(self, subscription: Subscription, worded: AlertText, link: str) -> PostResult:
        # A restored database may come from anywhere, so the endpoint is checked again.
        if (service := service_of(subscription.endpoint)) is None:
            await self.unsubscribe(subscription.device)
            return PostResult(Cause.UNREACHABLE)
        post = (await self._loaded()).post(subscription, worded, link, self._is_declarative)
        async with self._slots[service]:
            outcome = await self._poster.send(post)
        if outcome.status in ENDED:
            await self._store.run(lambda store: store.subscriptions.end(subscription.endpoint))
        elif outcome.cause is None:
            await self._store.run(lambda store: store.subscriptions.note_use(subscription.device, time.time()))
        return outcome
