"""A planner's worker that goes wrong. It has a module of its own, because the worker's process imports it."""

import os
import time

from app.bots.advice import counsel


def hanging_once(folder, public):
    """The first caller writes `busy`, hangs until it finds `die`, and dies. All others think as usual."""
    if (folder / "busy").exists():
        return counsel(public)
    (folder / "busy").touch()
    while not (folder / "die").exists():
        time.sleep(0.01)
    os._exit(1)
