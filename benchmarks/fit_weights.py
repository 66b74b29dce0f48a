"""Fits the bots' weights to the standard pack, by CMA-ES over games that greedy and the planner play.

    uv run --group tuning python benchmarks/fit_weights.py

It starts from the weights in `app/bots/evaluation/weights.py`, and prints the ones to put there. It plays only
deals named `fit-…`, so figures measured on other deals are not flattered by it. Luck matters a lot: with fewer games
than the default, which takes about a day of one core, a fit can make good weights worse.
"""

import math
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

import numpy as np
import typer
from cmaes import SepCMA

from app.bots.evaluation.weights import FITTED, Weights
from app.bots.search.greedy import greedy_move
from app.bots.search.planner import planner_move
from app.packs.reading import standard_pack
from app.rules.game_options import GameOptions
from app.rules.moves import Move
from app.rules.results import WINNING_SCORE
from app.rules.setup import Setup
from app.rules.state import Public
from app.simulate.playing import play

Player = Callable[[Public, Weights], Move]

# Greedy's games are quicker and say more, since it has only the evaluation to go by.
TABLES: list[tuple[Player, str, int, int]] = [
    (bot, scenario, money, seats)
    for bot in (greedy_move, greedy_move, greedy_move, planner_move)
    for scenario, money in (("intro", 12), ("free", 10), ("5", 10))
    for seats in (1, 2, 3, 4)
]
# The search moves each weight in proportion to its size, and a small one by at least this much.
SMALLEST_SCALE = 0.15
SCALES = [max(abs(weight), SMALLEST_SCALE) for weight in FITTED]


def weights_at(point: list[float]) -> Weights:
    return Weights(*(round(w + step * scale, 3) for w, step, scale in zip(FITTED, point, SCALES, strict=True)))


def game_merit(weights: Weights, index: int, deal: str) -> float:
    """A game's merit is mostly whether it was won. The score smooths that, so a near miss counts for something."""
    bot, scenario, money, seats = TABLES[index % len(TABLES)]
    setup = Setup(GameOptions(scenario, money, specials=() if scenario == "free" else None), seats, deal)
    result = play(standard_pack(), lambda public, _: bot(public, weights), setup).result
    margin = math.tanh((result.score - WINNING_SCORE) / 20) if result.rating else -1
    return 0.6 * result.won + 0.4 * (margin + 1) / 2


def merit(deals: list[str], weights: Weights) -> float:
    return fmean(game_merit(weights, index, deal) for index, deal in enumerate(deals))


def main(generations: int = 50, population: int = 24, games: int = 192, sigma: float = 0.2, seed: int = 1) -> None:
    search = SepCMA(mean=np.zeros(len(FITTED)), sigma=sigma, population_size=population, seed=seed)
    with ProcessPoolExecutor() as pool:
        for generation in range(generations):
            # Every candidate of a generation plays the same deals, so luck does not rank them.
            deals = [f"fit-{seed}-{generation}-{game}" for game in range(games)]
            points = [search.ask() for _ in range(population)]
            merits = list(pool.map(partial(merit, deals), [weights_at(point.tolist()) for point in points]))
            search.tell([(point, -value) for point, value in zip(points, merits, strict=True)])
            best = np.argsort(merits)[population // 2 :]
            centre = weights_at(np.mean([points[index] for index in best], axis=0).tolist())
            print(f"generation {generation + 1}: mean merit {fmean(merits):.3f}\n{centre}", flush=True)


if __name__ == "__main__":
    typer.run(main)
