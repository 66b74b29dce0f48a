"""The bot that plays like a practised group: a beam search over the open hands.

It follows a fixed number of paths for a fixed number of turns, so a position gives the same move on any machine.
"""

from itertools import islice
from typing import NamedTuple

from app.bots.evaluation.position import Evaluator
from app.bots.evaluation.weights import FITTED, Weights
from app.bots.search.candidates import Candidate, Candidates, keeping_room
from app.bots.search.choices import Choice, new_card, ranked_choices
from app.bots.search.draws import ranked_draws
from app.rules.commissions.printed import Goals
from app.rules.dead_ends import dead_ends_after
from app.rules.ending import turns_left
from app.rules.moves import Move
from app.rules.results import WINNING_SCORE
from app.rules.state import Phase, Public

# The move that is due is tried in this many districts for each card.
DISTRICTS = 2


class Effort(NamedTuple):
    # The search follows this many paths from each turn to the next.
    width: int
    # The search looks one round and this many turns ahead, because more players have more cards open.
    beyond_a_round: int


FULL_EFFORT = Effort(width=8, beyond_a_round=3)


class SearchPath(NamedTuple):
    """A sequence of turns. `first` is the index of its first turn among the candidates."""

    first: int
    last: Candidate
    # The sum of the turns' gains. Later gains count for less, because the cards drawn meanwhile may change the plan.
    merit: float


class Outcome(NamedTuple):
    """The best that a search found for one first turn. A trusted outcome ranks above any other."""

    # A path was followed far enough for its merit to be believed.
    trusted: bool
    merit: float


def planner_move(public: Public, weights: Weights = FITTED, effort: Effort = FULL_EFFORT) -> Move:
    return ranked_moves(public, weights, effort)[0].move


def without_goals(public: Public) -> Public:
    """The position as if its commission asked for nothing. A benchmark compares a planner that sees only this."""
    if not public.goals:
        return public
    return public._replace(goals=Goals(((),), public.goals.turns), winning_score=WINNING_SCORE)


def ranked_moves(public: Public, weights: Weights = FITTED, effort: Effort = FULL_EFFORT) -> list[Choice]:
    """The moves that were weighed, the best first."""
    if public.phase is Phase.DRAW:
        return ranked_draws(public, weights)
    if public.phase is not Phase.TURN:
        return ranked_choices(public, weights)
    evaluator = Evaluator(public, weights)
    turns = Candidates(evaluator, new_card(evaluator, public))
    return plan(turns, public, turns.every(public, DISTRICTS), effort)


def plan(turns: Candidates, public: Public, candidates: list[Candidate], effort: Effort = FULL_EFFORT) -> list[Choice]:
    """Each of the better candidates, with the merit of the best path that starts with it."""
    going_on = [turn for turn in candidates if turn.after.phase is Phase.TURN]
    firsts = list(islice(keeping_room(public, going_on), 2 * effort.width))
    firsts += [turn for turn in candidates if turn.after.phase is not Phase.TURN]
    outcomes = _search(turns, firsts, len(public.hands), turns_left(public), effort)
    ranked = sorted(zip(outcomes, firsts, strict=True), key=lambda each: each[0], reverse=True)
    choices = [Choice(turn.move, merit) for (_, merit), turn in ranked]
    return _past_dead_ends(public, choices, turns.evaluator.weights.no_room)


def _past_dead_ends(public: Public, choices: list[Choice], penalty: float) -> list[Choice]:
    """Puts the best move that brings no dead end first, unless it is worse by more than the penalty.

    The exact search for dead ends is slow, so it stops at that move.
    """
    ruinous: list[Choice] = []
    for index, (move, worth) in enumerate(choices):
        if worth < choices[0].worth - penalty:
            return [*ruinous, *choices[index:]]
        if not dead_ends_after(public, move):
            return [*choices[index:], *ruinous]
        ruinous.append(Choice(move, worth - penalty))
    return ruinous


def _search(turns: Candidates, firsts: list[Candidate], seats: int, limit: int | None, effort: Effort) -> list[Outcome]:
    """The outcome of each first turn, in their order."""
    weights, depth = turns.evaluator.weights, seats + effort.beyond_a_round
    # After a round, the player to move holds a card that we do not know, and may play that instead. But if the last
    # turn is in sight, only the result counts.
    far_enough = limit if limit is not None and limit <= depth else max(seats, 2)
    shares = [1.0]
    for _ in range(depth - 1):
        shares.append(shares[-1] * weights.turn_discount)
    outcomes = [Outcome(False, float("-inf"))] * len(firsts)

    def note(path: SearchPath, merit: float, trusted: bool = True) -> None:
        outcomes[path.first] = max(outcomes[path.first], Outcome(trusted, merit))

    paths = [SearchPath(index, turn, turn.merit) for index, turn in enumerate(firsts)]
    for done in range(1, depth + 1):
        # A path that stops early is credited for the turns that it leaves out.
        rest = 0.0
        for share in shares[done:]:
            rest += share
        open_paths = []
        for path in paths:
            match path.last.after.phase:
                case Phase.OVER:
                    note(path, path.merit)
                case Phase.DEVELOP:
                    note(path, path.merit + weights.turn_after_milestone * rest)
                case _:
                    note(path, path.merit + weights.turn_after_path * rest, trusted=done >= far_enough)
                    open_paths.append(path)
        if done < depth:
            paths = [
                SearchPath(path.first, turn, path.merit + shares[done] * (turn.merit - path.last.worth))
                for path in _best(open_paths)[: effort.width]
                for turn in turns.likely(path.last.after, path.last.district_values)
            ]
    return outcomes


def _best(paths: list[SearchPath]) -> list[SearchPath]:
    """The paths, best first.

    Of those that play the same cards in another order, only the best is kept. They are recognised by ending in
    positions of equal worth.
    """
    distinct: dict[int, SearchPath] = {}
    for path in sorted(paths, key=lambda path: path.merit, reverse=True):
        distinct.setdefault(round(path.last.worth * 1e6), path)
    return list(distinct.values())
