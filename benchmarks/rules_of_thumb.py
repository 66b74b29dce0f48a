"""Whether a rule of thumb beats thinking: the planner, made to follow one, against itself on the same deals.

    uv run python benchmarks/rules_of_thumb.py

A trick only narrows the planner's choice, in the move that is due and in those that it looks ahead to. It gives way
where it would leave nothing but a move that loses on the spot.
"""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import sqrt
from statistics import fmean, stdev

import typer

from app.bots.evaluation.districts import DistrictValues
from app.bots.evaluation.position import Evaluator
from app.bots.evaluation.weights import FITTED
from app.bots.search.candidates import Candidate, Candidates
from app.bots.search.choices import new_card
from app.bots.search.planner import DISTRICTS, plan, planner_move
from app.packs.reading import standard_pack
from app.rules.drawing import open_piles
from app.rules.game_options import GameOptions
from app.rules.moves import Draw, Move
from app.rules.results import Result
from app.rules.setup import Setup
from app.rules.state import Phase, Public
from app.rules.tracks import HAPPINESS_SPAN
from app.simulate.intervals import Z_95
from app.simulate.playing import play


def any_turn(_public: Public, _turn: Candidate) -> bool:
    return True


def ends(_public: Public, turn: Candidate) -> bool:
    return turn.card is None


def ends_only_at_the_top(public: Public, turn: Candidate) -> bool:
    return turn.card is not None or public.tracks.happiness == HAPPINESS_SPAN.high


def buys_no_service(_public: Public, turn: Candidate) -> bool:
    return not (turn.card and turn.area and turn.card.service)


@dataclass(frozen=True)
class Trick:
    allows: Callable[[Public, Candidate], bool] = any_turn
    pile: Callable[[list[int]], int] | None = None

    def narrowed(self, public: Public, turns: list[Candidate]) -> list[Candidate]:
        allowed = [turn for turn in turns if self.allows(public, turn)]
        return allowed if any(not turn.after.result or turn.after.result.won for turn in allowed) else turns

    def move(self, public: Public) -> Move:
        if public.phase is Phase.DRAW and self.pile and open_piles(public):
            return Draw(pile=self.pile(open_piles(public)))
        if public.phase is not Phase.TURN:
            return planner_move(public)
        narrowed = self.narrowed

        class Narrowed(Candidates):
            def likely(self, public: Public, district_values: DistrictValues) -> list[Candidate]:
                return narrowed(public, super().likely(public, district_values))

        evaluator = Evaluator(public, FITTED)
        turns = Narrowed(evaluator, new_card(evaluator, public))
        return plan(turns, public, narrowed(public, turns.every(public, DISTRICTS)))[0].move


TRICKS = {
    "None": Trick(),
    "End each milestone at once": Trick(ends),
    "End none before happiness is at its top": Trick(ends_only_at_the_top),
    "Draw only the lowest stage": Trick(pile=min),
    "Draw only the highest stage": Trick(pile=max),
    "Never buy a service": Trick(buys_no_service),
}


def result_of(trick: Trick, setup: Setup) -> Result:
    return play(standard_pack(), lambda public, _dice: trick.move(public), setup).result


def main(games: int = 60, players: int = 2, deal: str = "measure", only: str = "") -> None:
    """`--only lowest` tries just the tricks with that word in their names."""
    tricks = {name: trick for name, trick in TRICKS.items() if trick == Trick() or only in name}
    with ProcessPoolExecutor() as pool:
        for scenario, money in (("intro", 12), ("free", 10)):
            setups = [
                Setup(GameOptions(scenario, money, specials=()), players, f"{deal}-{number}")
                for number in range(1, games + 1)
            ]
            print(f"\n{scenario}\n| Trick | Won | Mean score | Against none, with its 95 % interval |")
            honest: list[Result] = []
            for name, trick in tricks.items():
                results = list(pool.map(partial(result_of, trick), setups))
                honest = honest or results
                gaps = [tricked.score - free.score for tricked, free in zip(results, honest, strict=True)]
                won, score = fmean(each.won for each in results), fmean(each.score for each in results)
                margin = Z_95 * stdev(gaps) / sqrt(games)
                print(f"| {name} | {100 * won:.0f} % | {score:.0f} | {fmean(gaps):+.1f} ± {margin:.1f} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
