"""The regressions behind `benchmarks/fit_weights.py` find what made-up games hold, and nothing in mere luck."""

import pytest

from app.bots.evaluation.danger import Signs
from app.bots.evaluation.weights import Weights
from app.rules.results import Rating, Reason, Result

np = pytest.importorskip("numpy", reason="needs the dependency group `tuning`")
regressions = pytest.importorskip("benchmarks.regressions")
fit_weights = pytest.importorskip("benchmarks.fit_weights")

WON, LOST = Result(40, Rating.SHOWCASE, Reason.FINISHED), Result(5, None, Reason.BANKRUPT)
NOTHING = Signs._make([0.0] * len(Signs._fields))


def test_the_fit_names_only_weights_that_exist():
    assert {*fit_weights.USUAL, *fit_weights.OWN_NUDGES, *fit_weights.NOT_FITTED} <= set(Weights._fields)


def test_a_weight_that_matters_moves_and_the_others_hardly_do():
    dice = np.random.default_rng(1)
    nudges, luck = dice.choice([-1.0, 1.0], (2000, 40)), dice.normal(0, 10, 2000)
    steps = regressions.steps_uphill(nudges, luck - 2 * nudges[:, 7])
    assert steps[7] == -1
    assert np.abs(np.delete(steps, 7)).mean() < 0.2
    assert np.abs(regressions.steps_uphill(nudges, luck)).mean() < 0.05


def test_a_sign_that_comes_before_losses_gets_weight_unless_it_is_a_safe_one():
    def game(result, **signs):
        return regressions.Recording(result, np.array([NOTHING._replace(constant=1, **signs)] * 5))

    games = [game(LOST, treasury_under_2=2), game(LOST, can_end=1), game(WON), game(WON)] * 200
    found = regressions.fitted_signs(NOTHING, games)
    assert found.treasury_under_2 > 0.5
    assert found.can_end == 0
    assert found.constant < 0
