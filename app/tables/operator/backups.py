"""The backups of a running server: the daily one, and one for the operator to download.

Each is made in a worker process, so that no move waits for it, and neither does a server that is stopping.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, TypeVar

from app.store.backups import back_up_daily, copy_for_download, place_for_download
from app.store.files import CannotOpen
from app.tables.errors import Problem, TableError
from app.tables.workers.pool import WorkerDied
from app.tables.workers.queues import WorkerQueues

logger = logging.getLogger(__name__)

# On a second tap, a browser drops its first request. The second waits this long for the first to be cleared away.
QUEUE_SECONDS = 3

T = TypeVar("T")


class FailedBackup(NamedTuple):
    at: float
    # In English, as the log has it.
    reason: str


class Backups:
    def __init__(self, workers: WorkerQueues, data_dir: Path) -> None:
        self._workers, self._data_dir = workers, data_dir
        self._downloading = asyncio.Lock()
        # Set if the latest try at a daily backup failed. It is not stored, because a server that starts tries again.
        self.failure: FailedBackup | None = None

    async def make_daily(self, now: float) -> None:
        try:
            if made := await self._in_worker(back_up_daily, datetime.fromtimestamp(now, UTC).date()):
                logger.info("Today's backup is in %s", made)
            self.failure = None
        except CannotOpen as error:
            logger.error("No backup was made, and the older ones are kept. %s", error)
            self.failure = FailedBackup(time.time(), str(error))

    @asynccontextmanager
    async def for_download(self) -> AsyncIterator[Path]:
        """Yields a new backup, which is deleted when the block ends. There is only one at a time."""
        try:
            await asyncio.wait_for(self._downloading.acquire(), QUEUE_SECONDS)
        except TimeoutError:
            raise TableError(Problem.DOWNLOAD_RUNNING) from None
        try:
            with place_for_download(self._data_dir) as file:
                try:
                    await self._in_worker(copy_for_download, file)
                    yield file
                finally:
                    # Deleting a large file takes long enough to hold up moves.
                    await asyncio.to_thread(file.unlink, missing_ok=True)
        except CannotOpen as error:
            logger.error("No backup was made for the operator. %s", error)
            raise TableError(Problem.NO_BACKUP, reason=str(error)) from None
        finally:
            self._downloading.release()

    async def _in_worker(self, task: Callable[..., T], argument: object) -> T:
        try:
            return await self._workers.for_backup(task, self._data_dir, argument)
        except WorkerDied:
            raise CannotOpen("The process that made the backup was killed. Check the server's memory.") from None
