"""A planner's worker that goes wrong. It has a module of its own, because the worker's process imports it."""

import os
import time

from app.bots.advice import recommend


def hanging_once(folder, public):
    """The first caller writes `busy`, hangs until it finds `die`, and dies. All others think as usual."""
    if (folder / "busy").exists():
        return recommend(public)
    (folder / "busy").touch()
    while not (folder / "die").exists():
        time.sleep(0.01)
    os._exit(1)


def hanging_for_one(folder, public):
    """It never answers for a game of one player, and leaves a file for each such call."""
    if len(public.hands) > 1:
        return recommend(public)
    (folder / f"hung-{os.getpid()}").touch()
    time.sleep(600)
    raise AssertionError("it should have been ended")
