"""Win rates and their differences, each with its 95 % interval."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

Z_95 = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def wilson_interval(hits: int, tries: int) -> tuple[float, float]:
    """Where the true rate lies, with 95 % confidence. Unlike the usual formula, it holds near 0 and 1."""
    centre = (hits + Z_95**2 / 2) / (tries + Z_95**2)
    margin = Z_95 * sqrt(hits * (tries - hits) / tries + Z_95**2 / 4) / (tries + Z_95**2)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def share(outcomes: Sequence[bool]) -> Estimate:
    return Estimate(sum(outcomes) / len(outcomes), *wilson_interval(sum(outcomes), len(outcomes)))


def difference(one: Estimate, other: Estimate, correlation: float = 0) -> Estimate:
    """Newcombe's interval for the difference of two rates."""

    def margin(first: float, second: float) -> float:
        return sqrt(max(0.0, first**2 - 2 * correlation * first * second + second**2))

    gap = one.value - other.value
    below = margin(one.value - one.low, other.high - other.value)
    return Estimate(gap, gap - below, gap + margin(one.high - one.value, other.value - other.low))


def paired_difference(pairs: Sequence[tuple[bool, bool]]) -> Estimate:
    """Each pair says whether two games on one deal were won. The more often they agree, the narrower the interval."""
    counts = Counter(pairs)
    both, first, second, neither = counts[True, True], counts[True, False], counts[False, True], counts[False, False]
    agreement: float = both * neither - first * second
    # This is Newcombe's correction for continuity, without which a few games would give too narrow an interval.
    if agreement > 0:
        agreement = max(0, agreement - len(pairs) / 2)
    spread = sqrt((both + first) * (second + neither) * (both + second) * (first + neither))
    one, other = (share(side) for side in zip(*pairs, strict=True))
    return difference(one, other, agreement / spread if spread else 0)
