"""The bot that plays like an attentive newcomer: one move ahead, by the planner's own evaluation."""

from app.bots.evaluation.position import Evaluator
from app.bots.evaluation.weights import GREEDY, Weights
from app.bots.search.candidates import Candidates, keeping_room
from app.bots.search.choices import new_card, ranked_choices
from app.rules.moves import Move
from app.rules.state import Phase, Public


def greedy_move(public: Public, weights: Weights = GREEDY) -> Move:
    if public.phase is not Phase.TURN:
        return ranked_choices(public, weights)[0].move
    evaluator = Evaluator(public, weights)
    turns = Candidates(evaluator, new_card(evaluator, public)).every(public, districts=len(public.city.districts))
    return next(keeping_room(public, turns)).move
