"""Fits the bots' weights to the standard pack, in less than an hour of one core.

    uv run --group tuning python -m benchmarks.fit_weights
    uv run --group tuning python -m benchmarks.fit_weights --budget 0.25 --only stake --only money

It plays deals twice with a quick planner: once with some weights nudged up or down at random, and once with the
opposite nudges. A regression over those games moves the weights, and with `--danger` another refits the signs of
danger. At the end the full planner plays the old weights against the new on other deals. The new ones are printed, to
be put into `app/bots/evaluation/weights.py`, only if they win. No deal named `measure` is played.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from statistics import fmean, stdev
from typing import Annotated

import numpy as np
import typer

from app.bots.evaluation.weights import FITTED, Weights
from app.bots.search.planner import FULL_EFFORT, Effort
from app.rules.game_options import GameOptions
from app.rules.setup import Setup
from app.simulate.intervals import Z_95
from benchmarks.regressions import fitted_signs, steps_uphill
from benchmarks.trial_games import Recording, Trial, recorded

# A still narrower search saves little time, and plays so much worse that other weights suit it.
QUICK = Effort(width=4, beyond_a_round=2)
# The full budget has this many deals for the fit, and for the comparison.
FIT_DEALS = 480
CHECK_DEALS = 140
# The two lengths share no factor, so every scenario meets every number of players.
SCENARIOS = ("4", "intro", "3", "4", "5", "1", "2")
SEATS = (2, 1, 2, 3, 2, 4)
# A nudge is this share of a weight, or of the smallest scale if that is more.
NUDGE = 0.25
SMALLEST_SCALE = 0.15
# These weights are shares near 1, or sums of points near 0, so their size says nothing about a fitting nudge.
OWN_NUDGES = {"turn_discount": 0.04, "milestone": 2.5, "last_milestone": 2.5, "swap": 0.5, "stage3": 0.5}
# These matter most, and are nudged unless others are named. With all weights nudged at once the planner plays badly,
# and an hour's games cannot tell the effect of one of them from luck.
USUAL = (
    *("happiness", "shortage_later", "utility", "nuisance", "employment_level", "money", "last_money", "thin_reserve"),
    *("free_cell", "earnable_reward", "held_card", "milestone", "last_milestone", "end_free_cell", "stake", "exchange"),
    *("swap", "stage2", "stage3", "draw_worth", "turn_discount"),
)
# The signs have their own regression. Only levels, commissions and Big Tiles use the others, and the fit plays none.
NOT_FITTED = (
    *("signs", "lost_surplus", "site_inspection", "site_same_district", "first_star", "star", "held_goal"),
    *("blocked_goal", "big_tiles", "big_tile_turn"),
)

Play = Callable[[list[Trial]], list[Recording]]


def setups(name: str, count: int) -> list[Setup]:
    return [
        Setup(GameOptions(SCENARIOS[number % len(SCENARIOS)]), SEATS[number % len(SEATS)], f"{name}-{number}")
        for number in range(count)
    ]


def nudged(weights: Weights, names: Sequence[str], nudges: Sequence[float]) -> Weights:
    changed = {}
    for name, count in zip(names, nudges, strict=True):
        value = getattr(weights, name)
        changed[name] = round(value + count * OWN_NUDGES.get(name, NUDGE * max(abs(value), SMALLEST_SCALE)), 3)
    return weights._replace(**changed)


def improved(
    play: Play, weights: Weights, names: Sequence[str], deals: list[Setup], seed: int
) -> tuple[Weights, list[Recording]]:
    nudges = np.random.default_rng(seed).choice([-1.0, 1.0], (len(deals), len(names)))
    games = play(
        [
            Trial(nudged(weights, names, (side * row).tolist()), QUICK, setup)
            for row, setup in zip(nudges, deals, strict=True)
            for side in (1, -1)
        ]
    )
    merits = np.array([game.merit for game in games])
    gains = (merits[::2] - merits[1::2]) / 2
    steps, margin = steps_uphill(nudges, gains), Z_95 * gains.std() / sqrt(len(gains))
    print(f"{len(games)} games: mean merit {merits.mean():.1f}. What a nudge up gains, ± {margin:.1f}:")
    for name, slope, step in zip(names, nudges.T @ gains / len(gains), steps, strict=True):
        print(f"  {name}: {slope:+.1f}, so it moves by {step:+.2f} nudges", flush=True)
    return nudged(weights, names, steps.tolist()), games


def is_better(play: Play, new: Weights, deals: list[Setup]) -> bool:
    """The gain must be larger than its standard error, or luck alone would pass half of all fits."""
    before, after = (play([Trial(weights, FULL_EFFORT, setup) for setup in deals]) for weights in (FITTED, new))
    gaps = [one.merit - other.merit for one, other in zip(after, before, strict=True)]
    error = stdev(gaps) / sqrt(len(gaps))
    wins = [sum(game.result.won for game in games) for games in (before, after)]
    print(f"On {len(deals)} unseen deals the old weights win {wins[0]}, and the new {wins[1]}.")
    print(f"The merit changes by {fmean(gaps):+.1f} ± {Z_95 * error:.1f} (95 % interval).")
    return fmean(gaps) > error


def main(
    budget: Annotated[float, typer.Option(min=0.001, help="The share of the full run's games to play")] = 1.0,
    only: Annotated[
        list[str] | None, typer.Option(help="Nudge this weight in place of the usual ones. Repeatable")
    ] = None,
    danger: Annotated[bool, typer.Option("--danger", help="Refit the chance of losing on the spot too")] = False,
    seed: Annotated[int, typer.Option(min=0, help="Another seed plays other deals")] = 1,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes. One for each core, if left out")] = None,
) -> None:
    fitted = [name for name in Weights._fields if name not in NOT_FITTED]
    if unknown := [name for name in only or () if name not in fitted]:
        raise typer.BadParameter(f"{unknown[0]} is not a weight that can be fitted", param_hint="--only")
    with ProcessPoolExecutor(jobs) as pool:

        def play(trials: list[Trial]) -> list[Recording]:
            return list(pool.map(recorded, trials, chunksize=4))

        deals = setups(f"fit-{seed}", max(2, round(budget * FIT_DEALS)))
        weights, games = improved(play, FITTED, list(dict.fromkeys(only or USUAL)), deals, seed)
        if danger:
            weights = weights._replace(signs=fitted_signs(weights.signs, games))
        if weights == FITTED or not is_better(
            play, weights, setups(f"check-{seed}", max(2, round(budget * CHECK_DEALS)))
        ):
            print("Keep the old weights.")
            return
    print("The new weights are better:")
    for name, old, new in zip(Weights._fields, FITTED, weights, strict=True):
        if new != old:
            print(f"{name} = {new}")


if __name__ == "__main__":
    typer.run(main)
