"""The bot that plays like a practised group: a beam search over the open hands.

It follows a fixed number of lines for a fixed number of turns, so a position gives the same move on any machine.
"""

from itertools import islice
from typing import NamedTuple

from app.bots.evaluation.position import Evaluator
from app.bots.evaluation.weights import FITTED, Weights
from app.bots.search.candidates import Candidate, Candidates, keeping_room
from app.bots.search.choices import Choice, new_card, ranked_choices
from app.bots.search.draws import ranked_draws
from app.rules.moves import Move
from app.rules.state import Phase, Public

# How many lines are followed from each turn to the next.
WIDTH = 8
# How many turns are looked at, beyond one round: more players have more cards open.
DEPTH_BEYOND_A_ROUND = 4
# The move that is due is tried in this many districts for each card.
DISTRICTS = 2


class SearchPath(NamedTuple):
    """Turns in a row, known by the first."""

    first: int
    last: Candidate
    # What each turn gained. Later gains count for less, because the cards drawn meanwhile may change the plan.
    merit: float


def planner_move(public: Public, weights: Weights = FITTED) -> Move:
    return ranked_moves(public, weights)[0].move


def ranked_moves(public: Public, weights: Weights = FITTED) -> list[Choice]:
    """The moves that were weighed, the best first."""
    if public.phase is Phase.DRAW:
        return ranked_draws(public, weights)
    if public.phase is not Phase.TURN:
        return ranked_choices(public, weights)
    evaluator = Evaluator(public, weights)
    turns = Candidates(evaluator, new_card(evaluator, public))
    return plan(turns, public, turns.every(public, DISTRICTS))


def plan(turns: Candidates, public: Public, candidates: list[Candidate]) -> list[Choice]:
    """Each of the better candidates, with the merit of the best line that starts with it."""
    going_on = [turn for turn in candidates if turn.after.phase is Phase.TURN]
    firsts = list(islice(keeping_room(public, going_on), 2 * WIDTH))
    firsts += [turn for turn in candidates if turn.after.phase is not Phase.TURN]
    outcomes = _search(turns, firsts, seats=len(public.hands))
    ranked = sorted(zip(outcomes, firsts, strict=True), key=lambda each: each[0], reverse=True)
    return [Choice(turn.move, merit) for (_, merit), turn in ranked]


def _search(turns: Candidates, firsts: list[Candidate], seats: int) -> list[tuple[bool, float]]:
    """For each first turn: whether a line was followed far enough to be trusted, and its best merit."""
    weights, depth = turns.evaluator.weights, seats + DEPTH_BEYOND_A_ROUND
    shares = [1.0]
    for _ in range(depth - 1):
        shares.append(shares[-1] * weights.patience)
    outcomes = [(False, float("-inf"))] * len(firsts)

    def note(line: SearchPath, merit: float, trusted: bool = True) -> None:
        outcomes[line.first] = max(outcomes[line.first], (trusted, merit))

    lines = [SearchPath(index, turn, turn.merit) for index, turn in enumerate(firsts)]
    for done in range(1, depth + 1):
        # A line that stops early is credited for the turns that it leaves out.
        rest = 0.0
        for share in shares[done:]:
            rest += share
        open_lines = []
        for line in lines:
            match line.last.after.phase:
                case Phase.OVER:
                    note(line, line.merit)
                case Phase.DEVELOP:
                    note(line, line.merit + weights.tempo * rest)
                case _:
                    # After a round, the player to move holds a card that we do not know, and may play that instead.
                    note(line, line.merit + weights.idle * rest, trusted=done >= max(seats, 2))
                    open_lines.append(line)
        if done < depth:
            lines = [
                SearchPath(line.first, turn, line.merit + shares[done] * (turn.merit - line.last.worth))
                for line in _best(open_lines)
                for turn in turns.likely(line.last.after, line.last.district_values)
            ]
    return outcomes


def _best(lines: list[SearchPath]) -> list[SearchPath]:
    """Lines that end in positions of equal worth are the same cards in another order, and the better one is kept."""
    distinct: dict[int, SearchPath] = {}
    for line in sorted(lines, key=lambda line: line.merit, reverse=True):
        distinct.setdefault(round(line.last.worth * 1e6), line)
    return list(distinct.values())[:WIDTH]
