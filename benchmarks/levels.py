"""Prints each target of the levels beside its figure, with the number of games and the 95 % interval.

    uv run python -m benchmarks.levels
    uv run python -m benchmarks.levels --deal tune --games 20 --levels 5 --players 2 --pack mine.toml

The games are those of `skyline simulate --scenario 3 --level N --deal measure`. A target is missed when the whole
interval lies outside it.
"""

import argparse
import os
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from app.packs.reading import read_pack, standard_pack
from app.rules.game_options import GameOptions
from app.rules.milestone import is_last, score_milestone
from app.rules.pack import Pack
from app.rules.setup import Setup, new_game
from app.rules.state import Phase, Public
from app.rules.turn import apply
from app.simulate.intervals import Z_95, Estimate, difference, share
from app.simulate.playing import Record, play_all
from benchmarks.estimates import HARDER, print_heading, print_row

# The games to play at each level: with two players, and with any other number.
GAMES_FOR_TWO = dict.fromkeys((0, 3, 5, 7, 10), 100)
GAMES_FOR_OTHERS = dict.fromkeys((5, 10), 40)
WIN_RATES = {0: (0.9, 1.0), 5: (0.45, 0.75), 10: (0.1, 0.35)}
FROM_TWO_PLAYERS = (-0.25, 0.25)
DECIDED_FROM_LEVEL = 5
DECIDED_TURNS = (0.0, 0.1)


class Sample(NamedTuple):
    games: int
    won: Estimate
    decided: Estimate


def would_win(public: Public) -> bool:
    """Whether the forecast says that ending the game would win it, even if a district still needs its tiles."""
    result = score_milestone(public)[0].result if is_last(public) else None
    return bool(result and result.won)


def decided_turns(pack: Pack, setup: Setup, record: Record) -> tuple[int, int]:
    """The turns that came after the first in which ending would have won, and all turns."""
    state, wins = new_game(pack, setup), []
    for move in record.moves:
        if state.public.phase is Phase.TURN:
            wins.append(would_win(state.public))
        state, _ = apply(state, move)
    return len(wins) - wins.index(True) - 1 if any(wins) else 0, len(wins)


def share_of_turns(games: Sequence[tuple[int, int]]) -> Estimate:
    """The turns of one game are not independent, so the interval is that of a ratio over whole games."""
    ratio = sum(part for part, _ in games) / sum(whole for _, whole in games)
    variance = sum((part - ratio * whole) ** 2 for part, whole in games) / max(1, len(games) - 1)
    margin = Z_95 * sqrt(variance / len(games)) / fmean(whole for _, whole in games)
    return Estimate(ratio, max(0.0, ratio - margin), ratio + margin)


def measure(pack: Pack, given: argparse.Namespace, level: int, players: int, games: int) -> Sample:
    options = GameOptions(given.scenario, level=level)
    setups = [Setup(options, players, f"{given.deal}-{number}") for number in range(1, games + 1)]
    records = list(play_all(pack, given.bot, setups, given.jobs))
    turns = [decided_turns(pack, setup, record) for setup, record in zip(setups, records, strict=True)]
    sample = Sample(games, share([record.result.won for record in records]), share_of_turns(turns))
    name, is_two = f"Level {level}, {players} at the table", players == 2
    scores = f"median {median(each.result.score for each in records):g} of {records[0].result.winning_score}"
    losses = Counter(each.result.reason for each in records if not each.result.won)
    notes = ", ".join([scores, *(f"{count} lost {reason}" for reason, count in losses.most_common())])
    print_row(f"{name}: won ({notes})", games, sample.won, WIN_RATES.get(level) if is_two else None)
    print_row(f"{name}: decided turns", games, sample.decided, DECIDED_TURNS if level >= DECIDED_FROM_LEVEL else None)
    return sample


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--bot", default="planner")
    parser.add_argument("--scenario", default="3")
    parser.add_argument("--deal", default="measure")
    parser.add_argument("--pack", type=Path)
    parser.add_argument("--levels", type=int, nargs="+", help="in place of those that have a target")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 1, 3, 4], choices=range(1, 5))
    parser.add_argument("--games", type=int, help="for each figure, in place of the usual number")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    given = parser.parse_args()
    pack = read_pack(given.pack.read_text(encoding="utf-8")) if given.pack else standard_pack()
    if strange := [level for level in given.levels or GAMES_FOR_TWO if not 0 <= level <= len(pack.levels)]:
        parser.error(f"the pack has no level {strange[0]}")
    print_heading()
    for_two: dict[int, Sample] = {}
    for players in sorted(given.players, key=lambda count: count != 2):
        usual = GAMES_FOR_TWO if players == 2 else GAMES_FOR_OTHERS
        for level in sorted(given.levels or usual):
            sample = measure(pack, given, level, players, given.games or max(usual.values()))
            if players == 2:
                if for_two:
                    below = for_two[max(for_two)]
                    gap = difference(sample.won, below.won)
                    print_row(f"Level {level} against {max(for_two)}", f"{sample.games}, {below.games}", gap, HARDER)
                for_two[level] = sample
            elif two := for_two.get(level):
                gap, games = difference(sample.won, two.won), f"{sample.games}, {two.games}"
                print_row(f"Level {level}, {players} against 2 at the table", games, gap, FROM_TWO_PLAYERS)


if __name__ == "__main__":
    main()
