"""Seeing a table's alerts through: waiting, holding them back, trying again, and noting that they are done."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from app.store.alerts import Cause, Event, SentAlert
from app.store.games import Store
from app.store.subscriptions import Subscription
from app.tables.alerts.due import Alert, AlertText, Person, Wording, push_alerts, webhook_alerts
from app.tables.alerts.posting import PostResult
from app.tables.alerts.sender import WEBHOOK, Sender
from app.tables.async_store import AsyncStore
from app.tables.errors import TableError
from app.tables.room import Room
from app.tables.table import Table

# An alert that could not be delivered for this many seconds is dropped.
LIFE_SECONDS = 24 * 3600


def _not_looking(people: tuple[Person, ...], room: Room) -> tuple[Person, ...]:
    looking = room.presence.in_use()
    return tuple(person for person in people if not person.is_among(looking, room.table))


@dataclass(frozen=True)
class Delivery:
    """The alerts of one version of one game. Its task is cancelled when they may be out of date.

    It fetches the room whenever it needs it, so that a dead receiver does not keep every game in memory.
    """

    game_id: str
    version: int
    room: Callable[[], Awaitable[Room]]
    store: AsyncStore
    sender: Sender
    wording: Wording

    async def run(self, delay: float) -> None:
        due_at = time.monotonic() + delay
        pushes, posts = await self._alerts_after(delay)
        async with asyncio.TaskGroup() as tasks:
            for alert in pushes:
                tasks.create_task(self._see_through(alert, due_at, by_webhook=False))
            for alert in posts:
                tasks.create_task(self._see_through(alert, due_at, by_webhook=True))

    async def _alerts_after(self, delay: float) -> tuple[list[Alert], list[Alert]]:
        room = await self.room()
        if chosen := frozenset(room.table.proposals.choices):
            # A choice that is made ahead ends that player's turn, although the log does not show it.
            await asyncio.shield(self.store.run(lambda store: store.alerts.forget_turns(self.game_id, chosen)))
        # The end waits in `_is_news`, which watches meanwhile who sees it.
        if not room.table.stored.result:
            await asyncio.sleep(delay)
        return push_alerts(room.table), webhook_alerts(room.table) if self.sender.has_webhook else []

    async def _see_through(self, alert: Alert, due_at: float, by_webhook: bool) -> None:
        is_news = await self._is_news(alert, due_at)
        if by_webhook:
            devices = [WEBHOOK]
        else:
            (player,) = alert.people[0].players
            devices = await self.store.run(lambda store: store.subscriptions.devices_of(player))
        async with asyncio.TaskGroup() as tasks:
            for device in devices:
                tasks.create_task(self._deliver(alert, device) if is_news else self._note_done(alert, device))

    async def _is_news(self, alert: Alert, due_at: float = 0) -> bool:
        """Waits while the alert is held back. Only the end can stop being news, once all its people have seen it."""
        room, people = await self.room(), alert.people
        if alert.event is not Event.ENDED:
            while not _not_looking(people, room):
                await room.presence.next_change()
            return True
        with suppress(TimeoutError):
            async with asyncio.timeout(due_at - time.monotonic()):
                while people := _not_looking(people, room):
                    await room.presence.next_change()
        return bool(people)

    async def _deliver(self, alert: Alert, device: str) -> None:
        try:
            async with asyncio.timeout(LIFE_SECONDS):
                while not await self._try(alert, device):
                    if not await self._is_news(alert):
                        return await self._note_done(alert, device)
        except TimeoutError:
            await self.sender.note_failure(device, alert.event, self.game_id, PostResult(Cause.EXPIRED), is_final=True)
            await self._note_done(alert, device)

    async def _try(self, alert: Alert, device: str) -> bool:
        """Waits for the receiver, and sends the alert if it is still wanted. Returns whether it is done with."""
        receiver = self.sender.receiver(device)
        async with receiver.queue:
            if receiver.sending:
                await asyncio.wait([receiver.sending])
            if wait := receiver.pace.wait(time.monotonic()):
                await asyncio.sleep(wait)
            table = (await self.room()).table
            is_wanted, subscription, language = await self.store.run(
                lambda store: self._look_up(store, alert, device, table)
            )
            room = await self.room()
            if not is_wanted or alert not in (push_alerts if subscription else webhook_alerts)(room.table):
                return True
            if not _not_looking(alert.people, room):
                return False
            worded = self.wording(language, (alert, room.table))
            receiver.sending = asyncio.create_task(self._send(alert, subscription, worded))
            return await asyncio.shield(receiver.sending)

    def _look_up(
        self, store: Store, alert: Alert, device: str, table: Table
    ) -> tuple[bool, Subscription | None, str | None]:
        """Returns whether the receiver still wants the alert, its subscription, and the language to use."""
        subscription = None if device == WEBHOOK else store.subscriptions.at(device)
        if device != WEBHOOK and subscription is None:
            return False, None, None
        earlier = store.alerts.sent(self.game_id, alert.event, device)
        if any(self._is_the_same(store, sent, alert, device, table) for sent in earlier):
            return False, None, None
        chosen = (player.language for player in store.players.get_all(alert.people[0].players).values())
        return True, subscription, next(filter(None, chosen), subscription.language if subscription else None)

    def _is_the_same(self, store: Store, sent: SentAlert, alert: Alert, device: str, table: Table) -> bool:
        """A turn lasts for as long as one of its player's seats is due."""
        if alert.event is Event.ENDED:
            return True
        seats = alert.people[0].seats
        if sent.seat not in seats or sent.about != alert.about:
            return False
        if alert.event is Event.VOTE:
            return True
        # The webhook's notes go by seat, and the seat's new player has not been told.
        if device == WEBHOOK and (table.seats[alert.seat].changed_hands_at or 0) > sent.at:
            return False
        return store.alerts.has_stayed_due(self.game_id, sent.version, seats)

    async def _send(self, alert: Alert, subscription: Subscription | None, worded: AlertText) -> bool:
        device = subscription.device if subscription else WEBHOOK
        outcome = await self.sender.send(subscription, worded)
        await self.sender.note_failure(device, alert.event, self.game_id, outcome, is_final=not outcome.may_pass)
        if not outcome.may_pass:
            await self._note_done(alert, device)
        return not outcome.may_pass

    async def _note_done(self, alert: Alert, device: str) -> None:
        sent = SentAlert(alert.seat, self.version, alert.about, time.time())
        # If the disk is full, the worst that follows is a second alert after a restart.
        with suppress(TableError):
            await self.store.run(lambda store: store.alerts.note_sent(self.game_id, alert.event, device, sent))
