"""The bot that plays like an attentive newcomer: one move ahead."""

from app.bots.choices import Choice, draw_worth, keeping_room, turn_choices
from app.bots.evaluation import evaluate
from app.bots.weights import FITTED, Weights
from app.rules.developing import pay_for_board
from app.rules.hazards import ruin_by_board
from app.rules.moves import Develop, Move
from app.rules.options import other_moves
from app.rules.state import Phase, Public


def greedy_move(public: Public, weights: Weights = FITTED) -> Move:
    if public.phase is Phase.DEVELOP:
        boards = [move for move in other_moves(public) if isinstance(move, Develop)]
        return max(boards, key=lambda move: _board_worth(public, move))
    draws = draw_worth(public, weights)
    if public.phase is Phase.DRAW:
        return max(other_moves(public), key=draws.each.__getitem__)

    def worth(choice: Choice) -> float:
        after = choice[1]
        owed = [step for step in after.pending if step.phase is Phase.DRAW]
        return evaluate(after, weights) + sum(draws.from_a_pile if s.stage_piles_only else draws.any for s in owed)

    return keeping_room(public, sorted(turn_choices(public), key=worth, reverse=True))


def _board_worth(public: Public, move: Develop) -> tuple[bool, int, int]:
    """The face is unknown, so the back decides: the cheapest board, and of those the driest."""
    paid, plot = pay_for_board(public, move)
    return not ruin_by_board(paid), -plot.cost, -len(plot.water)
