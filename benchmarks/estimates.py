"""A share of games with its 95 % interval, and the table that puts it beside its target."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from app.simulate.report import wilson_interval

HARDER = (-1.0, 0.0)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(outcomes: Sequence[bool]) -> Estimate:
    return Estimate(sum(outcomes) / len(outcomes), *wilson_interval(sum(outcomes), len(outcomes)))


def difference(one: Estimate, other: Estimate) -> Estimate:
    """Newcombe's interval for the difference of two rates."""
    gap = one.value - other.value
    below = hypot(one.value - one.low, other.high - other.value)
    return Estimate(gap, gap - below, gap + hypot(one.high - one.value, other.value - other.low))


def print_heading() -> None:
    print("| Figure | Games | Per cent (95 % interval) | Target | |\n|---|---|---|---|---|")


def print_row(what: str, games: object, found: Estimate, target: tuple[float, float] | None) -> None:
    figure = f"{100 * found.value:.1f} ({100 * found.low:.1f} to {100 * found.high:.1f})"
    aim = verdict = ""
    if target:
        low, high = target
        aim = f"{100 * low:g} to {100 * high:g}"
        is_missed = found.high < low or found.low > high
        verdict = "MISSED" if is_missed else "met" if low <= found.value <= high else "outside, within the interval"
    print(f"| {what} | {games} | {figure} | {aim} | {verdict} |", flush=True)
