"""What a server does by itself: waking bots, daily backups, deleting old lobbies, and noticing commands' changes."""

import asyncio
import logging
import time
from contextlib import suppress

from app.tables.errors import TableError
from app.tables.registry import Registry

logger = logging.getLogger(__name__)

# These are in seconds. The first round comes soon after the start, because a laptop may serve for only one evening.
WATCH_SECONDS = 1
WAKE_SECONDS = 1
FIRST_RUN_SECONDS = 60
INTERVAL_SECONDS = 3600


async def maintain(registry: Registry) -> None:
    await asyncio.gather(
        _wake_bots(registry), _watch_database(registry), registry.seen.keep_writing(), _rounds(registry)
    )


async def _wake_bots(registry: Registry) -> None:
    """The pause lets the pages that were open before a restart have the database first."""
    await asyncio.sleep(WAKE_SECONDS)
    await registry.wake_bots()


async def _watch_database(registry: Registry) -> None:
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        with suppress(TableError):
            await registry.notice_changes()


async def _rounds(registry: Registry) -> None:
    await asyncio.sleep(FIRST_RUN_SECONDS)
    while True:
        try:
            await do_hourly_tasks(registry, time.time())
        except Exception:
            logger.exception("The housekeeping failed, and is tried again in an hour")
        await asyncio.sleep(INTERVAL_SECONDS)


async def do_hourly_tasks(registry: Registry, now: float) -> None:
    await registry.backups.make_daily(now)
    with suppress(TableError):
        await registry.players.expire(now)
        if count := await registry.expire(now):
            logger.info("Lobbies that never started, and have expired: %d", count)
