"""What recorded games say about the weights."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from app.bots.evaluation.danger import Signs
from benchmarks.trial_games import Recording

# The positions of one game are much alike, so it takes this many to move a sign's weight far from the one given.
SIGN_PRIOR = 60.0
NEWTON_STEPS = 12
# These signs can only lower the danger, and these may do either. All others can only raise it.
SAFE = ("can_end", "can_finish", "earnable_rewards", "money_of_a_draw", "needed_supply")
EITHER_WAY = ("constant", "alone", "four_seats", "last_milestone", "just_scored", "piles_under_10", "unknown_cards")
# A weight moves by one whole nudge if a nudge gains this many points, and by less if it gains less.
CURVATURE = 1.0

Vector = NDArray[np.float64]


def fitted_signs(given: Signs, games: Sequence[Recording]) -> Signs:
    """Logistic regression of the losses on the signs before them.

    A sign can go with losses that it does not cause, and a bot would then seek or shun it for nothing. So one whose
    weight points the wrong way is left out.
    """
    signs, blame = np.concatenate([game.signs for game in games]), np.concatenate([game.blame for game in games])
    ways = np.array([0 if name in EITHER_WAY else -1 if name in SAFE else 1 for name in Signs._fields])
    used = np.ones(len(given), dtype=bool)
    while True:
        found = np.zeros(len(given))
        found[used] = _logistic(signs[:, used], blame, np.array(given)[used])
        if not (wrong := found * ways < 0).any():
            return Signs._make(found.round(3).tolist())
        used &= ~wrong


def _logistic(signs: Vector, blame: Vector, given: Vector) -> Vector:
    prior, found = np.diag(SIGN_PRIOR * (signs.var(axis=0) + 0.01)), given.copy()
    for _ in range(NEWTON_STEPS):
        chance = 1 / (1 + np.exp(-signs @ found))
        slope = signs.T @ (blame - chance) - prior @ (found - given)
        step = np.linalg.solve(signs.T @ (signs * (chance * (1 - chance))[:, None]) + prior, slope)
        found += step / max(1.0, np.abs(signs @ step).mean())
    return found


def steps_uphill(nudges: Vector, gains: Vector) -> Vector:
    """How far to move each weight, in nudges.

    Each row of `nudges` has 1 or -1 for each weight, and its gain is half of what a deal brought with those nudges
    over the opposite ones. So every deal tells something of every weight. The slopes are shrunk by the share of their
    spread that luck explains (James and Stein), and so a run that is too short moves nothing.
    """
    slopes = nudges.T @ gains / len(gains)
    luck = float(gains @ gains) / len(gains) ** 2
    trust = max(0.0, 1 - luck * len(slopes) / max(float(slopes @ slopes), 1e-9))
    return np.asarray(np.clip(trust * slopes / CURVATURE, -1, 1))
