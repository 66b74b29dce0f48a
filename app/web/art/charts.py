"""Step charts of a figure over the moves of a game, and the colours of a track's places."""

from collections.abc import Sequence
from typing import NamedTuple

from app.rules.tracks import HARD_CEILING, Span, Track

# The size of the plot in its own units. The page stretches it to fit.
WIDTH, HEIGHT = 300, 100


class Chart(NamedTuple):
    line: str
    # The path of the area between the line and 0.
    area: str
    zero: float
    milestones: list[float]
    low: int
    high: int
    last: int


def chart_of(values: Sequence[int], milestones: Sequence[int]) -> Chart:
    low, high = min(0, *values), max(0, *values)
    high += low == high

    def x(at: int) -> float:
        return round(WIDTH * at / len(values), 1)

    def y(value: int) -> float:
        return round(HEIGHT * (high - value) / (high - low), 1)

    steps = "".join(f"H{x(at)}V{y(value)}" for at, value in enumerate(values) if at and value != values[at - 1])
    line = f"M0 {y(values[0])}{steps}H{WIDTH}"
    return Chart(line, f"{line}V{y(0)}H0z", y(0), [x(at) for at in milestones], low, high, values[-1])


def tones_of(track: Track, span: Span) -> tuple[str, ...]:
    """For each place on a track, whether it helps the city or harms it."""
    return tuple(
        "plain" if value == 0 else "bad" if value < 0 or track in HARD_CEILING else "good"
        for value in range(span.low, span.high + 1)
    )
