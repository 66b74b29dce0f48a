"""How fast the rules are, on one core: `uv run python benchmarks/rules_speed.py`."""

import time
from statistics import median
from timeit import repeat

from app.bots import BOTS
from app.packs.reading import standard_pack
from app.rules.game_options import GameOptions
from app.rules.placement import placements
from app.rules.setup import Setup, new_game
from app.rules.state import Phase, Public
from app.rules.turn import apply
from app.simulate.playing import play

GAMES = 20


def all_placements(public: Public) -> int:
    return sum(len(areas) for card in public.hand for areas in placements(public.city, public.supply, card).values())


def milliseconds_for(public: Public) -> float:
    return median(repeat(lambda: all_placements(public), number=1, repeat=9)) * 1000


def main() -> None:
    pack = standard_pack()
    # A lone player holds the largest hand.
    setups = [Setup(GameOptions(), 1, f"speed-{number}") for number in range(GAMES)]
    games = [(new_game(pack, setup), play(pack, BOTS["greedy"], setup).moves) for setup in setups]

    late = []
    for state, moves in games:
        for move in moves:
            state, _ = apply(state, move)
            if state.public.phase is Phase.TURN and state.public.city.fully_developed:
                late.append(state.public)
    times = sorted((milliseconds_for(public), all_placements(public)) for public in late)
    print(f"All placements of a hand of seven, on {len(late)} turns with every board developed:")
    print(f"  median {times[len(times) // 2][0]:.2f} ms; slowest {times[-1][0]:.2f} ms, for {times[-1][1]} placements")

    rates = []
    for _ in range(15):
        began = time.perf_counter()
        for state, moves in games:
            for move in moves:
                state, _ = apply(state, move)
        rates.append(sum(len(moves) for _, moves in games) / (time.perf_counter() - began))
    print(f"apply, over the moves of {GAMES} whole games: {median(rates):,.0f} calls a second")


if __name__ == "__main__":
    main()
