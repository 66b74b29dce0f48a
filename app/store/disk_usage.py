"""What the backups take on the disk, and what is left there."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from app.store.backups import BACKUPS_FOLDER, DAILY_NAMES
from app.store.partial_files import is_partial


class BackupFile(NamedTuple):
    name: str
    at: float
    bytes: int


class DiskUsage(NamedTuple):
    # The newest comes first.
    daily_backups: list[BackupFile]
    # This includes the copies from before an upgrade or a restore.
    backup_bytes: int
    free_bytes: int


def disk_usage(data_dir: Path) -> DiskUsage:
    folder, daily, total = data_dir / BACKUPS_FOLDER, [], 0
    for path in folder.rglob("*"):
        # An old backup may be deleted while the folder is read.
        with suppress(OSError):
            if path.is_file() and not is_partial(path):
                stat = path.stat()
                total += stat.st_size
                if path.parent == folder and path.match(DAILY_NAMES):
                    daily.append(BackupFile(path.name, stat.st_mtime, stat.st_size))
    return DiskUsage(sorted(daily, reverse=True), total, shutil.disk_usage(data_dir).free)
