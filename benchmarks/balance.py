"""Prints the figures of `docs/balance.md` for the scenarios, roles and modules, and draws its chart.

    uv run --group tuning python -m benchmarks.balance [--scale 4]

Each figure comes from the same games as `skyline simulate --deal measure` plays.
"""

import os
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import median
from typing import Annotated, NamedTuple

import matplotlib.pyplot as plt
import numpy as np
import typer

from app.bots.search.planner import planner_move
from app.packs.reading import standard_pack
from app.rules.big_tiles.box import GIVEN, Module, implied_by, sort_of, unpacked
from app.rules.cards import STAGES, Kind
from app.rules.game_options import GameOptions
from app.rules.moves import Choose
from app.rules.results import WINNING_SCORE, Reason
from app.rules.setup import HAND_SIZE, Setup, new_game
from app.rules.state import Phase, Topic
from app.rules.turn import apply
from app.simulate.intervals import difference, share
from app.simulate.playing import Record, play_all
from app.simulate.summary import summarise
from benchmarks.estimates import print_heading, print_row

CHART = Path(__file__).parents[1] / "docs" / "scores.svg"
COLOURS = {"greedy": "#d9822b", "planner": "#1f6fb2"}
INTRODUCTION = GameOptions("intro")
NO_SPECIALS = GameOptions("free", 10, specials=())
FOUR_BOARDS = {"No specials": NO_SPECIALS} | {f"Scenario {id}": GameOptions(id) for id in "12345"}
ROLE_OFFERS = 200
STUCK, ROLE_EFFECT, ROLE_KEPT, TILE_BUILT = (0.0, 0.03), (-0.15, 0.15), (0.1, 1.0), (0.2, 1.0)


class Sampler(NamedTuple):
    scale: float

    def games(self, bot: str, options: GameOptions, players: int) -> list[Record]:
        """The planner is slow, so it plays most where a target is close."""
        if bot != "planner":
            count = 200 if options == INTRODUCTION and players == 2 else 80
        elif options.modules or players > 2:
            count = 25
        else:
            count = {"intro": 100 if players == 2 else 25, "free": 80, "3": 100, "4": 60}.get(options.scenario, 40)
        return _played(bot, options, players, max(2, round(self.scale * count)))


def deals(options: GameOptions, players: int, count: int) -> list[Setup]:
    return [Setup(options, players, f"measure-{number}") for number in range(1, count + 1)]


@cache
def _played(bot: str, options: GameOptions, players: int, count: int) -> list[Record]:
    return list(play_all(standard_pack(), bot, deals(options, players, count), os.cpu_count() or 1))


def wins(records: Sequence[Record]) -> list[bool]:
    return [record.result.won for record in records]


def print_table(sampler: Sampler, name: str, options: GameOptions, players: int) -> None:
    for bot in ("random", "greedy", "planner"):
        records, what = sampler.games(bot, options, players), f"{name}, {bot}, {players} at the table"
        early = summarise((), records, seconds=0).lost_before_first_milestone
        notes = f"median {median(each.result.score for each in records):g}, {early} lost in the first milestone"
        print_row(f"{what}: won ({notes})", len(records), share(wins(records)), None)
    stuck = share([record.result.reason is Reason.STUCK for record in records])
    print_row(f"{what}: lost with no move left", len(records), stuck, STUCK)


def print_roles(sampler: Sampler) -> None:
    """A deal offers the same roles in every scenario, so only one scenario is played."""
    options, roles = FOUR_BOARDS["Scenario 3"], [card for card in standard_pack().specials if card.kind is Kind.ROLE]
    for players in (2, 1):
        records = sampler.games("planner", options, players)
        for role in roles:
            kept, others = ([each for each in records if (role.id in each.played) is side] for side in (True, False))
            if kept and others:
                gap = difference(share(wins(kept)), share(wins(others)))
                what = f"{role.name}, {players} at the table: won, against other roles"
                print_row(what, f"{len(kept)}, {len(others)}", gap, ROLE_EFFECT)
    for players in HAND_SIZE:
        choices = [each for setup in deals(options, players, ROLE_OFFERS) for each in role_choices(setup)]
        for role in roles:
            found = [is_kept for offered, is_kept in choices if offered == role.id]
            print_row(f"{role.name}, {players} at the table: kept", len(found), share(found), ROLE_KEPT)


def role_choices(setup: Setup) -> list[tuple[str, bool]]:
    """Each role that the deal offers, and whether the planner keeps it."""
    state, choices = new_game(standard_pack(), setup), []
    while (public := state.public).phase is not Phase.TURN:
        move = planner_move(public)
        if isinstance(move, Choose) and public.pending[0].topic is Topic.ROLE:
            choices += [(card.id, card.id == move.option) for card in public.pending[0].offer]
        state, _ = apply(state, move)
    return choices


def print_modules(sampler: Sampler) -> None:
    """A module may need others. Each tile is counted under the first module that brings it, unless it is given free."""
    box, seen = standard_pack().box, set()
    for module in Module:
        records = sampler.games("planner", GameOptions("intro", modules=(module,)), 2)
        print_row(f"Module {module}: won", len(records), share(wins(records)), None)
        for tile in unpacked(box, implied_by([module])).tiles:
            if sort_of(tile) not in GIVEN and tile.id not in seen:
                seen.add(tile.id)
                built = share([tile.id in record.played for record in records])
                print_row(f"Module {module}: {tile.name} built", len(records), built, TILE_BUILT)


def print_card_use(records: Sequence[Record]) -> None:
    cards = standard_pack().cards
    use = summarise(cards, records, seconds=0).cards
    played = Counter(card.stage for card in cards for _ in range(use[card.id].played))
    print("Without specials, cards played by stage:", *(f"{played[stage] / played.total():.0%}" for stage in STAGES))
    shares = sorted((each.played / each.held, card) for card, each in use.items() if each.held)
    print("Least played where held:", *(f"{card} {part:.0%}" for part, card in shares[:5]))


def draw_chart(sampler: Sampler) -> None:
    """Shares rather than counts, because the bots play different numbers of games."""
    plt.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "scores", "font.family": "sans-serif", "font.size": 10}
    figure, panels = plt.subplots(2, 2, figsize=(8, 5), sharex=True, sharey=True, layout="constrained")
    edges = np.arange(WINNING_SCORE - 45.5, WINNING_SCORE + 55, 5).tolist()
    for players, panel in zip(HAND_SIZE, panels.flat, strict=True):
        for bot, colour in COLOURS.items():
            scores = [record.result.score for record in sampler.games(bot, INTRODUCTION, players)]
            shares = [100 / len(scores)] * len(scores)
            panel.hist(np.clip(scores, edges[0], edges[-1]), edges, weights=shares, color=colour, alpha=0.6, label=bot)
        panel.axvline(WINNING_SCORE - 0.5, color="#333", linestyle="--", linewidth=1)
        panel.set_title("1 player" if players == 1 else f"{players} players", loc="left", fontweight="bold")
        panel.legend(frameon=False, loc="upper left", fontsize=9)
        panel.spines[["top", "right"]].set_visible(False)
    figure.supxlabel(f"Score in the introduction. A finished city wins from {WINNING_SCORE}, the dashed line.", size=10)
    figure.supylabel("% of games", size=10)
    figure.savefig(CHART, metadata={"Date": None})


def main(scale: Annotated[float, typer.Option(min=0.01, help="Play this many times the usual games")] = 1.0) -> None:
    sampler = Sampler(scale)
    print_heading()
    for players in HAND_SIZE:
        print_table(sampler, "Introduction", INTRODUCTION, players)
    for name, options in FOUR_BOARDS.items():
        print_table(sampler, name, options, 2)
    print_roles(sampler)
    print_modules(sampler)
    print_card_use(sampler.games("planner", NO_SPECIALS, 2))
    draw_chart(sampler)


if __name__ == "__main__":
    typer.run(main)
