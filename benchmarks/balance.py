"""Prints the figures of `docs/balance.md`, and draws its chart.

    uv run --group tuning python benchmarks/balance.py

Each figure comes from the same games as `skyline simulate --deal measure` plays.
"""

import os
from functools import cache
from pathlib import Path
from statistics import median

import matplotlib.pyplot as plt
import numpy as np

from app.packs.reading import standard_pack
from app.rules.cards import STAGES
from app.rules.results import WINNING_SCORE
from app.rules.setup import HAND_SIZE, STARTING_MONEY, Setup
from app.simulate.playing import Record, play_all
from app.simulate.report import wilson_interval
from app.simulate.summary import summarise

CHART = Path(__file__).parents[1] / "docs" / "scores.svg"
GAMES = {"random": 400, "greedy": 400, "planner": 200}
COLOURS = {"greedy": "#d9822b", "planner": "#1f6fb2"}


@cache
def games(bot: str, scenario: str, players: int, money: int) -> list[Record]:
    setups = [Setup(scenario, players, f"measure-{number}", money) for number in range(1, GAMES[bot] + 1)]
    return list(play_all(standard_pack(), bot, setups, os.cpu_count() or 1))


def print_row(bot: str, scenario: str, players: int, money: int) -> None:
    summary = summarise(standard_pack(), games(bot, scenario, players, money), seconds=0)
    low, high = wilson_interval(summary.wins, summary.games)
    won = f"{100 * summary.wins / summary.games:.1f} % ({100 * low:.0f}–{100 * high:.0f})"
    early = f"{100 * summary.lost_before_first_milestone / summary.games:.2f} %"
    print(f"| {scenario} | {money} | {bot} | {players} | {won} | {summary.median_score:g} | {early} |", flush=True)


def print_card_use(records: list[Record]) -> None:
    pack = standard_pack()
    use = summarise(pack, records, seconds=0).cards
    played = [sum(use[card.id].played for card in pack.cards if card.stage == stage) for stage in STAGES]
    print("Cards played, by stage:", *(f"{count / sum(played):.0%}" for count in played))
    shares = sorted((each.played / max(1, each.held), card) for card, each in use.items())
    print("Least played where held:", *(f"{card} {share:.0%}" for share, card in shares[:3]))


def draw_chart() -> None:
    """Shares rather than counts, because the bots play different numbers of games."""
    plt.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "scores", "font.family": "sans-serif", "font.size": 10}
    figure, panels = plt.subplots(2, 2, figsize=(8, 5), sharex=True, sharey=True, layout="constrained")
    edges = np.arange(WINNING_SCORE - 45.5, WINNING_SCORE + 55, 5).tolist()
    for players, panel in zip(HAND_SIZE, panels.flat, strict=True):
        for bot, colour in COLOURS.items():
            scores = [record.result.score for record in games(bot, "intro", players, 12)]
            shares = [100 / len(scores)] * len(scores)
            label = f"{bot}, median {median(scores):g}"
            panel.hist(
                np.clip(scores, edges[0], edges[-1]), edges, weights=shares, color=colour, alpha=0.6, label=label
            )
        panel.axvline(WINNING_SCORE - 0.5, color="#333", linestyle="--", linewidth=1)
        panel.set_title("1 player" if players == 1 else f"{players} players", loc="left", fontweight="bold")
        panel.legend(frameon=False, loc="upper left", fontsize=9)
        panel.spines[["top", "right"]].set_visible(False)
    figure.supxlabel(f"Score in the introduction. A finished city wins from {WINNING_SCORE}, the dashed line.", size=10)
    figure.supylabel("% of games", size=10)
    figure.savefig(CHART, metadata={"Date": None})


def main() -> None:
    print("| Scenario | Money | Bot | Players | Won (95 % interval) | Median | Lost before the first milestone |")
    for scenario, money in (("intro", 12), ("free", 10)):
        for bot in GAMES:
            for players in HAND_SIZE:
                print_row(bot, scenario, players, money)
        for other in STARTING_MONEY:
            if other != money:
                print_row("greedy", scenario, 2, other)
    print_card_use([record for players in HAND_SIZE for record in games("planner", "free", players, 10)])
    draw_chart()


if __name__ == "__main__":
    main()
