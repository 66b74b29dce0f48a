"""What a server does by itself: daily backups, clearing away old lobbies, and noticing the host's commands."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from app.store.backups import back_up_daily
from app.store.files import CannotOpen
from app.tables.errors import TableError
from app.tables.registry import Hall

logger = logging.getLogger(__name__)

# In seconds. The first round comes soon, because a laptop may serve for one evening only.
GLANCE = 1
FIRST_ROUND = 60
ROUND = 3600


async def keep_house(hall: Hall, data_dir: Path) -> None:
    await asyncio.gather(_glances(hall), _rounds(hall, data_dir))


async def _glances(hall: Hall) -> None:
    while True:
        await asyncio.sleep(GLANCE)
        with suppress(TableError):
            await hall.notice_changes()


async def _rounds(hall: Hall, data_dir: Path) -> None:
    await asyncio.sleep(FIRST_ROUND)
    while True:
        try:
            await do_round(hall, data_dir, time.time())
        except Exception:
            logger.exception("The housekeeping failed, and is tried again in an hour")
        await asyncio.sleep(ROUND)


async def do_round(hall: Hall, data_dir: Path, now: float) -> None:
    try:
        # In a process, which a stopping server need not wait for.
        if made := await hall.thinker.for_backup(back_up_daily, data_dir, datetime.fromtimestamp(now, UTC).date()):
            logger.info("Today's backup is in %s", made)
    except CannotOpen as error:
        logger.error("No backup was made, and the older ones are kept. %s", error)
    with suppress(TableError):
        if count := await hall.expire(now):
            logger.info("Lobbies that never started, and have expired: %d", count)
