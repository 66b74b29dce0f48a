"""The moves that a bot weighs, and what it expects of a draw."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from app.bots.evaluation import Appraisal
from app.bots.siting import good_sites
from app.bots.weights import Weights
from app.rules.building import build_on, cost_refusal
from app.rules.drawing import open_piles
from app.rules.ending import must_end
from app.rules.hazards import cramped
from app.rules.moves import Build, Draw, Move
from app.rules.options import other_moves
from app.rules.state import Phase, Public
from app.rules.turn import foresee, settle

Choice = tuple[Move, Public]


def turn_choices(public: Public) -> list[Choice]:
    """For a turn or a swap: each move that is worth weighing, and where it leads."""
    choices: list[Choice] = []
    if public.phase is Phase.TURN and not must_end(public):
        for card in public.hand:
            for shape, area in () if cost_refusal(public, card) else good_sites(public, card):
                after, _ = settle(*build_on(public, card, shape, area))
                choices.append((Build(card.id, public.city.grid.cells(area)), after))
    return choices + [(move, foresee(public, move)[0]) for move in other_moves(public)]


def keeping_room(public: Public, ranked: Sequence[Choice]) -> Move:
    """The best move that heeds the warning of a district left without room, as a player would."""
    before = len(cramped(public))
    return next((move for move, after in ranked if len(cramped(after)) <= before), ranked[0][0])


class DrawWorth(NamedTuple):
    each: dict[Move, float]
    # The best of them, and the best of the stage piles.
    any: float
    from_a_pile: float


def draw_worth(public: Public, weights: Weights) -> DrawWorth:
    """A pile is worth the average of the cards left in it."""
    appraisal = Appraisal(public, weights)
    each: dict[Move, float] = {
        Draw(pile=stage): fmean(map(appraisal.card, public.piles[stage - 1])) for stage in open_piles(public)
    }
    from_a_pile = max(each.values(), default=0.0)
    each |= {Draw(card=card.id): appraisal.card(card) for card in public.exchange}
    return DrawWorth(each, max([from_a_pile, *each.values()]), from_a_pile)
