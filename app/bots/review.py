"""What the planner makes of a finished game: where it would have played otherwise, and its own score."""

from dataclasses import dataclass

from app.bots.advice import Advice, grounds_for
from app.bots.evaluation.position import Evaluator
from app.bots.evaluation.weights import FITTED
from app.bots.search.candidates import Candidates
from app.bots.search.choices import new_card
from app.bots.search.planner import plan, planner_move, ranked_moves
from app.rules.moves import Move
from app.rules.state import Phase, Public, State
from app.rules.turn import apply

# A smaller difference than this is within what the evaluation gets wrong.
WORTH_A_LOOK = 1.0
# Only losing or winning the game makes so large a difference.
DECISIVE = 30.0


@dataclass(frozen=True, slots=True)
class Disagreement:
    # How many moves had been made.
    moves: int
    instead: Advice
    # How many points better the planner thinks its own move is.
    gap: float


def disagreement_about(moves: int, public: Public, made: Move) -> Disagreement | None:
    """Compares a move with the planner's. The planner sees only what the players knew at the time."""
    ranked = ranked_moves(public)
    best = ranked[0].move
    if best == made:
        return None
    if public.phase is Phase.TURN:
        evaluator = Evaluator(public, FITTED)
        turns = Candidates(evaluator, new_card(evaluator, public))
        # Each move gets a search of its own. In a shared search, the weaker move's paths would be dropped early.
        worth = {move: plan(turns, public, [turns.of(public, move)])[0].worth for move in (best, made)}
    else:
        worth = dict(ranked)
    if made not in worth or (gap := worth[best] - worth[made]) < WORTH_A_LOOK:
        return None
    return Disagreement(moves, Advice(best, tuple(grounds_for(public, best))), gap)


def played_on(state: State, moves: int) -> State:
    """The state after the planner has made this many more moves. It sees only the public half."""
    for _ in range(moves):
        if not state.public.result:
            state, _events = apply(state, planner_move(state.public))
    return state
