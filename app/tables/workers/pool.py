"""A pool of worker processes, which start when they are needed and end when they are idle.

AnyIO's pool ends an idle worker only when it is next used, and neither it nor the standard library's tells when a task
has begun. Here a worker says so once it has started and imported the task, and the task's time runs from then.

A worker also exits when the server does, even by a kill, because its input closes.
"""

import asyncio
import os
import pickle
import struct
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

IDLE_SECONDS = 300.0
# The time allowed for starting a worker and importing a task. That takes about a second on a quiet machine.
START_SECONDS = 120.0

# A worker gets its niceness, and the server's import path.
_PROGRAM = f"import sys; sys.path[:] = sys.argv[2:]; from {__name__} import serve; serve(int(sys.argv[1]))"
# A worker sends this number twice for a task: 0 when it begins, and then the length of the pickled outcome.
_LENGTH = struct.Struct("!Q")

T = TypeVar("T")


class WorkerDied(Exception):
    pass


class WorkerPool:
    """Starts one worker for each task that runs at the same time, so callers have to limit the number of tasks."""

    def __init__(self, niceness: int = 0) -> None:
        """`niceness` lowers the workers' priority in the operating system, except on Windows."""
        self._niceness = niceness
        # Each idle worker has a task that will end it. The most recently used worker is taken first, so that the others
        # can end.
        self._idle: dict[Process, asyncio.Task[None]] = {}

    async def run(self, seconds: float | None, task: Callable[..., T], *arguments: object) -> T:
        """Raises the task's own exception, `WorkerDied`, or `TimeoutError` if the task takes too long."""
        request = pickle.dumps((task, arguments))
        worker = await self._take()
        try:
            outcome = await _ask(worker, request, seconds)
        except BaseException:
            await _end(worker)
            raise
        self._idle[worker] = asyncio.create_task(self._end_when_idle(worker))
        result, error = pickle.loads(outcome)
        if error is not None:
            raise error
        return cast(T, result)

    async def close(self) -> None:
        """Ends the idle workers. A busy one ends when its `run` is cancelled."""
        while self._idle:
            worker, ending = self._idle.popitem()
            ending.cancel()
            await _end(worker)

    async def _take(self) -> Process:
        while self._idle:
            worker, ending = self._idle.popitem()
            ending.cancel()
            if worker.returncode is None:
                return worker
        return await asyncio.create_subprocess_exec(
            sys.executable, "-c", _PROGRAM, str(self._niceness), *sys.path, stdin=PIPE, stdout=PIPE, stderr=DEVNULL
        )

    async def _end_when_idle(self, worker: Process) -> None:
        """This task is cancelled when the worker is used again, and when the server stops."""
        try:
            await asyncio.sleep(IDLE_SECONDS)
        finally:
            if self._idle.pop(worker, None):
                await _end(worker)


async def _ask(worker: Process, request: bytes, seconds: float | None) -> bytes:
    tasks, answers = cast(asyncio.StreamWriter, worker.stdin), cast(asyncio.StreamReader, worker.stdout)
    try:
        async with asyncio.timeout(START_SECONDS) as deadline:
            tasks.write(request)
            await answers.readexactly(_LENGTH.size)
            deadline.reschedule(None if seconds is None else asyncio.get_running_loop().time() + seconds)
            (length,) = _LENGTH.unpack(await answers.readexactly(_LENGTH.size))
            return await answers.readexactly(length)
    # uvloop raises RuntimeError for a write to a pipe that has closed.
    except (asyncio.IncompleteReadError, ConnectionError, RuntimeError) as error:
        raise WorkerDied from error


async def _end(worker: Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    # The pipe closes only after everything that the worker wrote has been read.
    await cast(asyncio.StreamReader, worker.stdout).read()
    await worker.wait()


def serve(niceness: int) -> None:
    """The main loop of a worker process."""
    if sys.platform != "win32":
        os.nice(niceness)
    tasks, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    while True:
        try:
            task, arguments = pickle.load(tasks)
        except EOFError:
            return
        answers.write(_LENGTH.pack(0))
        answers.flush()
        try:
            outcome = pickle.dumps((task(*arguments), None))
        except Exception as error:
            outcome = pickle.dumps((None, error))
        answers.write(_LENGTH.pack(len(outcome)) + outcome)
        answers.flush()
