"""Workers that go wrong. They have a module of their own, because a worker's process imports it."""

import os
import time

from app.bots import BOTS
from app.bots.advice import recommend
from app.simulate.steps import play_on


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


def playing_with(bot, folder, game, exit_after):
    """A step of a batch, in which `bot` is asked first about each move. The worker leaves a file named by its id."""
    (folder / f"worker-{os.getpid()}").touch()
    with (folder / "steps").open("a") as steps:
        print(game.setup.deal, game.pack_text.count("[[card]]"), file=steps)
    BOTS["test"] = lambda public, dice: bot(game) or BOTS["random"](public, dice)
    return play_on(game._replace(bot="test"), exit_after)


def at_random(_game):
    pass


def slowly(_game):
    time.sleep(0.06)


def hanging(_game):
    time.sleep(600)


def raising_in_game_2(game):
    if game.setup.deal == "trial-2":
        raise IndexError("no move")


def dying(_game):
    os._exit(1)
