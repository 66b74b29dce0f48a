"""Checks new land against its aims: every deal gives a legal layout, and the planner wins as often as on boxed boards.

uv run python -m benchmarks.new_land [--deals 1000] [--games 100] [--scenario 3] [--level 0] [--deal measure]
"""

import os
import time
from itertools import cycle
from statistics import median
from typing import Annotated

import typer

from app.packs.reading import standard_pack
from app.rules.city import City
from app.rules.game_options import LANDS, NEW_LAND, GameOptions
from app.rules.layouts import FEWEST_BOARDS, MOST_BOARDS_LAID, dealt_layout
from app.rules.setup import Setup, boards_of
from app.simulate.intervals import difference, share
from app.simulate.playing import play_all
from app.tables.transfer.boards import faults_of

PLAYERS = 2


def check_layouts(deals: list[str]) -> int:
    """Takes the scenarios in turn, and free play with each number of boards. Returns how many deals have a fault."""
    pack, seconds, maps, faulty = standard_pack(), [], set(), 0
    water = districts = laid = 0
    kinds = [(id, each.boards) for id, each in pack.scenarios.items() if not each.free]
    kinds += [("free", count) for count in range(FEWEST_BOARDS, MOST_BOARDS_LAID + 1)]
    for deal, (scenario, count) in zip(deals, cycle(kinds), strict=False):
        layout = pack.scenarios[scenario].layout or dealt_layout(pack.boards, count, deal)
        began = time.process_time()
        boards = list(boards_of(pack, Setup(GameOptions(scenario, layout=layout, land=NEW_LAND), 1, deal)).values())
        seconds.append(time.process_time() - began)
        if fault := next(faults_of(boards, pack, layout), None):
            faulty += 1
            print(f"{deal}, scenario {scenario}: {fault.worded()}")
        maps.add(frozenset((board.water, board.face) for board in boards))
        laid += len(boards)
        water += sum(len(board.water) for board in boards)
        districts += sum(len(City.of_board(board).districts) for board in boards)
    print(f"Legal layouts: {len(deals) - faulty} of {len(deals)}. Different maps: {len(maps)}")
    print(f"A map takes {1000 * median(seconds):.0f} ms at the median, and {1000 * max(seconds):.0f} ms at most")
    print(f"A board has {water / laid:.1f} cells of water and {districts / laid:.1f} districts on average")
    return faulty


def compare_win_rates(deals: list[str], scenario: str, level: int, jobs: int) -> None:
    rates = []
    for land in LANDS:
        setups = [Setup(GameOptions(scenario, level=level, land=land), PLAYERS, deal) for deal in deals]
        results = [record.result for record in play_all(standard_pack(), "planner", setups, jobs)]
        wins = [result.won for result in results]
        rates.append(rate := share(wins))
        won = f"{sum(wins)} of {len(deals)} won ({100 * rate.low:.0f}–{100 * rate.high:.0f} %)"
        score = median(result.score for result in results)
        print(f"Scenario {scenario}, level {level}, {land}: {won}, median score {score:g}", flush=True)
    boxed, new = rates
    gap, low, high = (100 * each for each in difference(new, boxed))
    print(f"New land against boxed: {gap:+.0f} points ({low:+.0f} to {high:+.0f})")


def main(
    deals: Annotated[int, typer.Option(min=0, help="Deals whose layout is checked.")] = 1000,
    games: Annotated[int, typer.Option(min=0, help="Games of two planners on each land.")] = 100,
    scenario: str = "3",
    level: int = 0,
    deal: str = "measure",
    jobs: int = os.cpu_count() or 1,
) -> None:
    names = [f"{deal}-{number}" for number in range(1, max(deals, games) + 1)]
    if deals and check_layouts(names[:deals]):
        raise typer.Exit(1)
    if games:
        compare_win_rates(names[:games], scenario, level, jobs)


if __name__ == "__main__":
    typer.run(main)
