"""Bots choose a move from what players know: they are given the public state, and nothing else."""

from collections.abc import Callable
from random import Random

from app.bots.search.greedy import greedy_move
from app.bots.search.planner import planner_move
from app.bots.search.random_bot import random_move
from app.rules.moves import Move
from app.rules.state import Public

Bot = Callable[[Public, Random], Move]

BOTS: dict[str, Bot] = {
    "random": random_move,
    "greedy": lambda public, _dice: greedy_move(public),
    "planner": lambda public, _dice: planner_move(public),
}
