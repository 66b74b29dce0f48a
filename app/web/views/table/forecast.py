"""What the scoring would be if the milestone ended now."""

from typing import NamedTuple

from app.rules.events import Scored
from app.rules.milestone import score_milestone
from app.rules.results import Result
from app.rules.state import Public


class Forecast(NamedTuple):
    scored: Scored
    skyline: int
    treasury: int
    result: Result | None


def forecast(public: Public) -> Forecast:
    after, _ = score_milestone(public)
    return Forecast(after.scorings[-1], after.skyline, after.treasury, after.result)
