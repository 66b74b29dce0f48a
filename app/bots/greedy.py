"""The bot that plays like an attentive newcomer: one move ahead."""

from collections.abc import Iterator
from statistics import fmean

from app.bots.evaluation import Appraisal, evaluate
from app.bots.siting import good_sites
from app.bots.weights import FITTED, Weights
from app.rules.building import build_on, cost_refusal
from app.rules.developing import pay_for_board
from app.rules.drawing import open_piles
from app.rules.ending import must_end
from app.rules.hazards import cramped, ruin_by_board
from app.rules.moves import Build, Develop, Draw, Move
from app.rules.options import other_moves
from app.rules.state import Phase, Public
from app.rules.turn import foresee, settle


def greedy_move(public: Public, weights: Weights = FITTED) -> Move:
    moves = other_moves(public)
    if public.phase is Phase.DEVELOP:
        boards = [move for move in moves if isinstance(move, Develop)]
        return max(boards, key=lambda move: _board_worth(public, move))
    appraisal = Appraisal(public, weights)
    # A pile is worth the average of the cards left in it.
    piles = {stage: fmean(map(appraisal.card, public.piles[stage - 1])) for stage in open_piles(public)}
    offered = {card.id: appraisal.card(card) for card in public.exchange}
    if public.phase is Phase.DRAW:
        draws = [move for move in moves if isinstance(move, Draw)]
        return max(draws, key=lambda move: offered[move.card] if move.card else piles[move.pile or 0])
    pile_draw = max(piles.values(), default=0.0)
    any_draw = max([pile_draw, *offered.values()])

    def worth(choice: tuple[Move, Public]) -> float:
        after = choice[1]
        draws = [step for step in after.pending if step.phase is Phase.DRAW]
        return evaluate(after, weights) + sum(pile_draw if s.stage_piles_only else any_draw for s in draws)

    choices = [*_builds(public), *((move, foresee(public, move)[0]) for move in moves)]
    ranked = sorted(choices, key=worth, reverse=True)
    # Like a player, it heeds the warning that a district would be left without room.
    before = len(cramped(public))
    return next((move for move, after in ranked if len(cramped(after)) <= before), ranked[0][0])


def _board_worth(public: Public, move: Develop) -> tuple[bool, int, int]:
    """The face is unknown, so the back decides: the cheapest board, and of those the driest."""
    paid, plot = pay_for_board(public, move)
    return not ruin_by_board(paid), -plot.cost, -len(plot.water)


def _builds(public: Public) -> Iterator[tuple[Move, Public]]:
    if public.phase is not Phase.TURN or must_end(public):
        return
    for card in public.hand:
        if not cost_refusal(public, card):
            for shape, area in good_sites(public, card):
                after, _ = settle(*build_on(public, card, shape, area))
                yield Build(card.id, public.city.grid.cells(area)), after
