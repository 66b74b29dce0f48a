"""Games that the planner plays with some weights, recorded for `fit_weights.py`."""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.bots.evaluation.danger import Signs
from app.bots.evaluation.position import Appraisal, Evaluator
from app.bots.evaluation.weights import Weights
from app.bots.search.greedy import greedy_move
from app.bots.search.planner import Effort, planner_move
from app.packs.reading import standard_pack
from app.rules.events import Drew
from app.rules.results import Result
from app.rules.setup import Setup, new_game
from app.rules.state import Phase, Public
from app.rules.turn import apply

# A search judges positions in which the draws of up to this many turns are unknown.
MOST_UNKNOWN_TURNS = 4
# A loss counts against a position by this share for each turn that lay between them.
BLAME = 0.93
# A game that is not won counts this many points less than its score.
LOSS = 30


class Trial(NamedTuple):
    weights: Weights
    # None lets greedy play.
    effort: Effort | None
    setup: Setup


class Recording(NamedTuple):
    result: Result
    # One row for the start of each turn, and one for each position just after a scoring.
    signs: NDArray[np.float64]

    @property
    def merit(self) -> float:
        return self.result.score - LOSS * (not self.result.won)

    @property
    def blame(self) -> NDArray[np.float64]:
        """For each position, how near it was to losing on the spot, from 0 to 1."""
        return (self.result.rating is None) * BLAME ** np.arange(len(self.signs), dtype=float)[::-1]


def recorded(trial: Trial) -> Recording:
    weights, effort, setup = trial
    state, dice = new_game(standard_pack(), setup), Random(setup.deal)
    rows: list[Signs] = []
    # For each card from a stage pile, the number of rows when it was drawn.
    drawn_at: dict[str, int] = {}

    def record(evaluator: Evaluator, public: Public) -> None:
        known_until = len(rows) - dice.randint(0, MOST_UNKNOWN_TURNS)
        hands = [[card for card in hand if drawn_at.get(card.id, known_until) <= known_until] for hand in public.hands]
        appraisal = Appraisal(
            evaluator, public._replace(hands=tuple(map(tuple, hands))), evaluator.survey.district_values
        )
        rows.append(appraisal.signs(appraisal.hands()[1]))

    while not (public := state.public).result:
        state, events = apply(state, planner_move(public, weights, effort) if effort else greedy_move(public, weights))
        if public.phase is Phase.TURN:
            record(evaluator := Evaluator(public, weights), public)
            if state.public.phase is Phase.DEVELOP:
                record(evaluator, state.public)
        drawn_at |= {event.card.id: len(rows) for event in events if isinstance(event, Drew) and event.pile}
    return Recording(public.result, np.array(rows, dtype=float).reshape(-1, len(Signs._fields)))
