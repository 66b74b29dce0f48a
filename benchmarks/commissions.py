"""Prints each target of the commissions beside its figure, with the number of games and the 95 % interval.

    uv run python -m benchmarks.commissions
    uv run python -m benchmarks.commissions --deal tune --games 10 --players 2 --only mill-town --pack mine.toml

The games are those of `skyline simulate --commission ID --deal measure`. A target is missed when the whole interval
lies outside it.
"""

import argparse
import os
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from random import Random

from app.bots import Bot
from app.bots.search.planner import planner_move, without_goals
from app.packs.reading import read_pack, standard_pack
from app.rules.commissions.printed import STARS, Commission
from app.rules.commissions.progress import star_progress
from app.rules.game_options import GameOptions
from app.rules.moves import Move
from app.rules.pack import Pack
from app.rules.setup import Setup, new_game
from app.rules.state import Public
from app.rules.turn import apply
from app.simulate.intervals import Estimate, difference, share
from app.simulate.playing import play_all
from benchmarks.estimates import HARDER, print_heading, print_row

GAMES_FOR_TWO = 40
GAMES_FOR_OTHERS = 20
GAMES_IGNORING_GOALS = 10
FIRST, FIRST_BY_GREEDY, LAST, ANY = (0.9, 1.0), (0.6, 1.0), (0.2, 0.55), (0.15, 1.0)
CLEARLY_LESS = (-1.0, -0.15)


def ignoring_goals(public: Public, _dice: Random) -> Move:
    """The planner plays for the score alone. It still knows the limit of turns."""
    return planner_move(without_goals(public))


def endings(pack: Pack, given: argparse.Namespace, id: str, bot: str | Bot, players: int, games: int) -> list[Public]:
    """The last position of each game."""
    options = GameOptions(commission=id)
    setups = [Setup(options, players, f"{given.deal}-{number}") for number in range(1, (given.games or games) + 1)]
    ends = []
    for setup, record in zip(setups, play_all(pack, bot, setups, given.jobs), strict=True):
        state = new_game(pack, setup)
        for move in record.moves:
            state, _ = apply(state, move)
        ends.append(state.public)
    return ends


def won(ends: Sequence[Public]) -> Estimate:
    return share([bool(end.result and end.result.won) for end in ends])


def print_stars(commission: Commission, ends: Sequence[Public]) -> None:
    earned = Counter(star.star for end in ends for star in star_progress(end) if star.met)
    in_full = sum(bool(end.result and end.result.stars == STARS) for end in ends)
    counts = f"{', '.join(str(earned[star]) for star in range(1, STARS + 1))}; all three in {in_full}"
    verdict = "met" if len(earned) == STARS else "MISSED"
    print(f"| {commission.name}: games with each star | {len(ends)} | {counts} | Each in some game | {verdict} |")


def print_gap(what: str, one: Sequence[Public], other: Sequence[Public], target: tuple[float, float]) -> None:
    print_row(what, f"{len(one)}, {len(other)}", difference(won(one), won(other)), target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deal", default="measure")
    parser.add_argument("--pack", type=Path)
    parser.add_argument("--only", nargs="+", metavar="ID", help="these commissions, in place of all")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 1, 3, 4], choices=range(1, 5))
    parser.add_argument("--games", type=int, help="for each figure, in place of the usual number")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    given = parser.parse_args()
    pack = read_pack(given.pack.read_text(encoding="utf-8")) if given.pack else standard_pack()
    journey = list(pack.commissions)
    if strange := [id for id in given.only or () if id not in journey]:
        parser.error(f"the pack has no commission {strange[0]}")
    print_heading()
    by_chapter: dict[int, list[Public]] = {}
    ignored: list[Public] = []
    for id in given.only or journey:
        commission, all_ends = pack.commissions[id], []
        for players in given.players:
            is_two = players == 2
            ends = endings(pack, given, id, "planner", players, GAMES_FOR_TWO if is_two else GAMES_FOR_OTHERS)
            target = {journey[-1]: LAST, journey[0]: FIRST}.get(id, ANY) if is_two else ANY
            print_row(f"{commission.name}, {players} at the table: won", len(ends), won(ends), target)
            all_ends += ends
            if not is_two:
                continue
            by_chapter.setdefault(commission.chapter, []).extend(ends)
            if id == journey[0]:
                ends = endings(pack, given, id, "greedy", players, GAMES_FOR_TWO)
                print_row(f"{commission.name}: won by greedy", len(ends), won(ends), FIRST_BY_GREEDY)
            ignored += (ends := endings(pack, given, id, ignoring_goals, players, GAMES_IGNORING_GOALS))
            print_row(f"{commission.name}: won when the goals are ignored", len(ends), won(ends), None)
        print_stars(commission, all_ends)
    for chapter, ends in by_chapter.items():
        print_row(f"Chapter {chapter}, 2 at the table: won", len(ends), won(ends), None)
    for before, chapter in pairwise(sorted(by_chapter)):
        print_gap(f"Chapter {chapter} against {before}", by_chapter[chapter], by_chapter[before], HARDER)
    if ignored:
        pursued = [end for ends in by_chapter.values() for end in ends]
        print_gap("Ignoring the goals, against pursuing them", ignored, pursued, CLEARLY_LESS)


if __name__ == "__main__":
    main()
