"""Whether the warnings of dead ends come true, and what they cost: `uv run python -m benchmarks.dead_ends [GAMES]`.

The greedy bot plays. It keeps clear of dead ends, so some of its tiles are moved at random within their district.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import quantiles

from app.bots import BOTS
from app.packs.reading import standard_pack
from app.rules.big_tiles.box import Module
from app.rules.cards import SPECIALS, Kind
from app.rules.dead_ends import dead_ends, dead_ends_after, dead_ends_in_pile, dead_ends_on_board, worse_than
from app.rules.game_options import GameOptions
from app.rules.hazards import NoRoom
from app.rules.moves import BigTile, Build, Develop, Draw, Move
from app.rules.placement import placements
from app.rules.plans import trying
from app.rules.previews import previewed
from app.rules.setup import Setup, new_game
from app.rules.specials.as_played import as_played
from app.rules.state import Public
from app.rules.turn import apply

CARELESS = 0.4


def setup_for(number: int) -> Setup:
    scenario = ("4", "5", "free", "free")[number % 4]
    options = GameOptions(
        scenario=scenario,
        specials=tuple(SPECIALS) if scenario == "free" else None,
        modules=tuple(Module)[:-1] if number % 5 == 0 else (),
        mild_news=number % 7 == 0,
    )
    return Setup(options, 1 + number // 4 % 4, f"dead-end-{number}")


def moved_about(public: Public, move: Move, dice: Random) -> Move:
    if not isinstance(move, Build):
        return move
    city, card = public.city, as_played(public, public.held(move.card))
    district = city.district_of(city.grid.area(move.cells)).area
    places = [area for areas in placements(city, public.supply, card).values() for area in areas if area & district]
    return Build(move.card, city.grid.cells(dice.choice(places)))


def played(setup: Setup) -> tuple[list[Public], list[Move]]:
    state, dice = new_game(standard_pack(), setup), Random(setup.deal)
    positions, moves = [state.public], []
    while not state.public.result:
        move = BOTS["greedy"](state.public, dice)
        moves.append(moved_about(state.public, move, dice) if dice.random() < CARELESS else move)
        state, _ = apply(state, moves[-1])
        positions.append(state.public)
    return positions, moves


def announced(public: Public, move: Move, after: Public) -> list[NoRoom]:
    """The dead ends that a player was told of before the move. For a draw, those of the news that came."""
    if isinstance(move, Build | BigTile):
        area = public.city.grid.area(move.cells)
        for places in filter(None, previewed(public, trying(public, move.card)[1])):
            if places.anchors & area & -area and places.stamp.first_at(area) == area:
                return [each for each in places.preview.hazards if isinstance(each, NoRoom)]
    if isinstance(move, Draw) and move.pile is not None:
        news = dead_ends_in_pile(public, move.pile)
        return [each for card, found in news if card in after.in_force.news for each in found]
    return dead_ends_on_board(public, move) if isinstance(move, Develop) else dead_ends_after(public, move)


def is_false_alarm(dead_end: NoRoom, positions: Sequence[Public]) -> bool:
    """Whether the districts got their tiles after all, before any of the ways out had come about."""
    first = positions[0]
    areas = [first.city.districts[number].area for number in dead_end.districts]
    for public in positions:
        in_play = {card.id for card in (*public.in_force.policies, *(tile.card for tile in public.city.tiles))}
        for card in dead_end.ways_out:
            if public.in_force.news != first.in_force.news if card.kind is Kind.NEWS else card.id in in_play:
                return False
        now = [public.city.district_of(area) for area in areas]
        if dead_end.may_grow and [district.area for district in now] != areas:
            return False
        if all(len(district.kinds) >= dead_end.tiles for district in now):
            return True
    return False


def findings(positions: list[Public], moves: list[Move], times: list[float]) -> Iterator[str]:
    found = []
    for public in positions:
        began = time.process_time()
        found.append(dead_ends(public))
        times.append(1000 * (time.process_time() - began))
    for at, move in enumerate(moves):
        public, after = positions[at : at + 2]
        if isinstance(move, Draw) and move.pile is not None:
            yield "draws from a pile"
            yield from ["draws from a pile that have a warning"] * bool(dead_ends_in_pile(public, move.pile))
        yield from ["FALSE ALARMS"] * sum(is_false_alarm(each, positions[at:]) for each in found[at])
        if after.result:
            break
        told = announced(public, move, after)
        if told and not found[at + 1] and any(after.piles):
            yield "WARNINGS THAT DID NOT COME TRUE"
        if isinstance(move, Develop):
            # A new board renumbers the districts, and nobody could know its streets.
            if any(each.is_blocking for each in found[at + 1]) > any(each.is_blocking for each in found[at]):
                yield f"dead ends by a board, {'with a warning' if told else 'which only its streets showed'}"
        elif any(each.is_blocking for each in worse_than(found[at], found[at + 1])):
            yield f"dead ends by the move {move.type}, {'with a warning' if told else 'WITHOUT A WARNING'}"


def main(games: int = 200) -> None:
    times: list[float] = []
    counts = Counter(each for number in range(games) for each in findings(*played(setup_for(number)), times))
    print(f"{games} games, {len(times)} positions, {counts.pop('FALSE ALARMS', 0)} false alarms")
    for finding, count in sorted(counts.items()):
        print(f"  {count:6} {finding}")
    cuts = quantiles(times, n=100)
    print(f"One check: median {cuts[49]:.2f} ms, 99th percentile {cuts[98]:.2f} ms, slowest {max(times):.1f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
