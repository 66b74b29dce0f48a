"""Prints the figures of `docs/balance.md`, and draws its chart. It takes about two hours of one core.

    uv run --group tuning python benchmarks/balance.py

Each figure comes from the same games as `skyline simulate --deal measure` plays.
"""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from statistics import fmean

import matplotlib.pyplot as plt
import numpy as np

from app.packs.reading import standard_pack
from app.rules.big_tiles.box import GIVEN, Module, implied_by, sort_of, unpacked
from app.rules.cards import STAGES, Kind
from app.rules.game_options import GameOptions
from app.rules.results import WINNING_SCORE
from app.rules.setup import HAND_SIZE, STARTING_MONEY, Setup
from app.simulate.playing import Record, play_all
from app.simulate.report import wilson_interval
from app.simulate.summary import summarise

CHART = Path(__file__).parents[1] / "docs" / "scores.svg"
GAMES = {"random": 400, "greedy": 400, "planner": 200}
COLOURS = {"greedy": "#d9822b", "planner": "#1f6fb2"}
# With the starting money of each. Free play stands for four boards without specials.
SCENARIOS = {"intro": 12, "free": 10, **dict.fromkeys("12345", 10)}
WITH_ROLES = "2345"
MODULE_GAMES = 50


def game_count(bot: str, scenario: str, players: int) -> int:
    """Four boards are slow to play, so a figure that lies far from its aim rests on fewer games."""
    if scenario == "intro" or (players == 2 and bot != "planner" and scenario in ("free", "1")):
        return GAMES[bot]
    if bot != "planner":
        return 200 if players == 2 else 60
    return (80 if players <= 2 else 20) * (2 if scenario == "free" else 1)


@cache
def games(bot: str, scenario: str, players: int, money: int, module: Module | None = None) -> list[Record]:
    specials = () if scenario == "free" else None
    count = MODULE_GAMES if module else game_count(bot, scenario, players)
    modules = (module,) if module else ()
    deals = [f"measure-{number}" for number in range(1, count + 1)]
    setups = [Setup(GameOptions(scenario, money, specials=specials, modules=modules), players, deal) for deal in deals]
    return list(play_all(standard_pack(), bot, setups, os.cpu_count() or 1))


def print_row(bot: str, scenario: str, players: int, money: int) -> None:
    summary = summarise((), games(bot, scenario, players, money), seconds=0)
    low, high = wilson_interval(summary.wins, summary.games)
    won = f"{100 * summary.wins / summary.games:.1f} % ({100 * low:.0f}–{100 * high:.0f})"
    early = f"{100 * summary.lost_before_first_milestone / summary.games:.2f} %"
    print(f"| {scenario} | {money} | {bot} | {players} | {won} | {summary.median_score:g} | {early} |", flush=True)


def print_card_use(scenarios: str | list[str]) -> None:
    pack = standard_pack()
    tables = [games("planner", scenario, players, 10) for scenario in scenarios for players in HAND_SIZE]
    records = [record for table in tables for record in table]
    use = summarise(pack.cards + pack.specials, records, seconds=0).cards
    played = [sum(use[card.id].played for card in pack.cards if card.stage == stage) for stage in STAGES]
    print(f"In {', '.join(scenarios)}, cards played by stage:", *(f"{count / sum(played):.0%}" for count in played))
    shares = sorted((each.played / each.held, card) for card, each in use.items() if each.held)
    print("Least played where held:", *(f"{card} {share:.0%}" for share, card in shares[:5]))


def role_effect(role: str, counts: Iterable[int]) -> str:
    """Each game with the role, against those of the same scenario and number of players without it."""
    gaps = []
    for table in (games("planner", scenario, players, 10) for scenario in WITH_ROLES for players in counts):
        if without := [record.result.won for record in table if role not in record.played]:
            gaps += [record.result.won - fmean(without) for record in table if role in record.played]
    return f"{100 * fmean(gaps):+.0f} ({len(gaps)})" if gaps else "Never chosen"


def print_role_effects() -> None:
    print("| Role | All tables | One player |")
    for role in (card for card in standard_pack().specials if card.kind is Kind.ROLE):
        print(f"| {role.name} | {role_effect(role.id, HAND_SIZE)} | {role_effect(role.id, (1,))} |")


def print_modules() -> None:
    """The tiles that a module gives for nothing do not count as building from it."""
    print("| Module | Won | Median | Built from it | By tile |")
    for module in Module:
        records = games("planner", "intro", 2, 12, module)
        tiles = [
            card.id for card in unpacked(standard_pack().box, implied_by([module])).tiles if sort_of(card) not in GIVEN
        ]
        summary = summarise((), records, seconds=0)
        built = fmean(any(tile in record.played for tile in tiles) for record in records)
        each = ", ".join(f"{tile} {fmean(tile in record.played for record in records):.0%}" for tile in tiles)
        print(
            f"| {module} | {summary.wins / summary.games:.0%} | {summary.median_score:g} | {built:.0%} | {each} |",
            flush=True,
        )


def draw_chart() -> None:
    """Shares rather than counts, because the bots play different numbers of games."""
    plt.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "scores", "font.family": "sans-serif", "font.size": 10}
    figure, panels = plt.subplots(2, 2, figsize=(8, 5), sharex=True, sharey=True, layout="constrained")
    edges = np.arange(WINNING_SCORE - 45.5, WINNING_SCORE + 55, 5).tolist()
    for players, panel in zip(HAND_SIZE, panels.flat, strict=True):
        for bot, colour in COLOURS.items():
            scores = [record.result.score for record in games(bot, "intro", players, 12)]
            shares = [100 / len(scores)] * len(scores)
            panel.hist(np.clip(scores, edges[0], edges[-1]), edges, weights=shares, color=colour, alpha=0.6, label=bot)
        panel.axvline(WINNING_SCORE - 0.5, color="#333", linestyle="--", linewidth=1)
        panel.set_title("1 player" if players == 1 else f"{players} players", loc="left", fontweight="bold")
        panel.legend(frameon=False, loc="upper left", fontsize=9)
        panel.spines[["top", "right"]].set_visible(False)
    figure.supxlabel(f"Score in the introduction. A finished city wins from {WINNING_SCORE}, the dashed line.", size=10)
    figure.supylabel("% of games", size=10)
    figure.savefig(CHART, metadata={"Date": None})


def main() -> None:
    print("| Scenario | Money | Bot | Players | Won (95 % interval) | Median | Lost before the first milestone |")
    for scenario, money in SCENARIOS.items():
        for bot in GAMES:
            for players in HAND_SIZE:
                print_row(bot, scenario, players, money)
    for money in STARTING_MONEY:
        print_row("greedy", "intro", 2, money)
    print_card_use(["free"])
    print_card_use("12345")
    print_role_effects()
    print_modules()
    draw_chart()


if __name__ == "__main__":
    main()
