"""Fits the bots' weights to the standard pack, by CMA-ES over simulated introductory games.

    uv run --group tuning python benchmarks/fit_weights.py

It starts from the weights in `app/bots/weights.py`, and prints the ones to put there. It plays only
deals named `fit-…`, so figures measured on other deals are not flattered by it.
"""

import math
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

import numpy as np
import typer
from cmaes import SepCMA

from app.bots.greedy import greedy_move
from app.bots.weights import FITTED, Weights
from app.packs.reading import standard_pack
from app.rules.results import WINNING_SCORE
from app.rules.setup import Setup
from app.simulate.playing import play

SEATS = (2, 1, 2, 3, 4, 4)
# The search moves each weight in proportion to its size, and a small one by at least this much.
SMALLEST_SCALE = 0.15
SCALES = [max(abs(weight), SMALLEST_SCALE) for weight in FITTED]


def weights_at(point: list[float]) -> Weights:
    return Weights(*(round(w + step * scale, 3) for w, step, scale in zip(FITTED, point, SCALES, strict=True)))


def merit(deals: list[str], weights: Weights) -> float:
    """Mostly the win rate; the score smooths it, so that a near miss counts for something."""
    merits = []
    for index, deal in enumerate(deals):
        setup = Setup("intro", SEATS[index % len(SEATS)], deal)
        result = play(standard_pack(), lambda public, _dice: greedy_move(public, weights), setup).result
        margin = math.tanh((result.score - WINNING_SCORE) / 20) if result.rating else -1
        merits.append(0.6 * result.won + 0.4 * (margin + 1) / 2)
    return fmean(merits)


def main(generations: int = 40, population: int = 20, games: int = 36, sigma: float = 0.3, seed: int = 1) -> None:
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
