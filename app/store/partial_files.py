"""Writing a file or a folder that gets its final name only once it is complete and on disk.

Until then it is partial, and lies in a hidden folder beside its target. The writer holds a lock, which the system
releases if the writer is killed. So the next writer can tell an abandoned file from one that is still being written.
"""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX, _SUFFIX = ".skyline-", ".partial.lock"


@contextmanager
def partial_of(target: Path) -> Iterator[Path]:
    """Yields the path to write to. It replaces the target when the block ends, unless the block raises."""
    with partial_folder(target.parent) as folder:
        yield (partial := folder / target.name)
        for path in (*partial.glob("*"), partial):
            _flush(path)
        partial.replace(target)
        _flush(target.parent)


@contextmanager
def partial_folder(parent: Path) -> Iterator[Path]:
    """Yields a hidden folder, which is deleted with all that is in it when the block ends."""
    clear_partials(parent)
    handle, name = tempfile.mkstemp(_SUFFIX, _PREFIX, parent)
    os.close(handle)
    with _locked_folder(Path(name), timeout=-1) as folder:
        folder.mkdir(mode=0o700)
        yield folder


def is_partial(path: str | Path) -> bool:
    return any(part.startswith(_PREFIX) and ".partial" in part for part in Path(path).parts)


def clear_partials(folder: Path) -> None:
    """Removes what killed writers have left. A file that is in use, or is another user's, stays."""
    for lock in folder.glob(f"{_PREFIX}*{_SUFFIX}"):
        with suppress(OSError), _locked_folder(lock, timeout=0):
            pass
    # Version 0.1.0 wrote single partial files, with no lock.
    for file in folder.glob(".*.sqlite3-????????.partial*"):
        with suppress(OSError):
            file.unlink()


@contextmanager
def _locked_folder(lock: Path, timeout: float) -> Iterator[Path]:
    """Takes the lock, and yields the path of its folder. Both are deleted afterwards."""
    folder = lock.with_suffix("")
    with FileLock(lock, timeout=timeout) as held:
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            # Windows cannot delete a file that is open.
            held.release()
            with suppress(OSError):
                lock.unlink()


def _flush(path: Path) -> None:
    if path.is_file():
        _sync(path, os.O_RDWR)
    else:
        # Windows cannot open a folder, and some network shares cannot flush one. SQLite ignores those errors too.
        with suppress(OSError):
            _sync(path, os.O_RDONLY)


def _sync(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
