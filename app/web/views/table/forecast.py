"""What the scoring would be if the milestone ended now."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.rules.ending import is_open_ended
from app.rules.events import Scored
from app.rules.milestone import is_last, milestone_refusal, score_milestone
from app.rules.results import Result
from app.rules.state import Phase, Public
from app.web.views.inputs import TemplateInput
from app.web.views.table.districts import shortfalls


class Forecast(NamedTuple):
    scored: Scored
    skyline: int
    treasury: int
    result: Result | None


def forecast(public: Public) -> Forecast:
    after, _ = score_milestone(public)
    return Forecast(after.scorings[-1], after.skyline, after.treasury, after.result)


@dataclass(frozen=True)
class ForecastPanel(TemplateInput):
    template = "parts/forecast.html"
    stage: Literal["over", "between", "open_ended", "running"]
    # The scoring that is foreseen. Once the game is over, it is the last one that was done.
    scored: Scored | None = None
    result: Result | None = None
    milestone: int = 0
    milestones: int = 0
    is_last: bool = False
    # The numbers of the districts that lack tiles. It is None once the game is won, when they no longer matter.
    short: list[int] | None = None
    may_end: bool = False


def forecast_panel(public: Public) -> ForecastPanel:
    is_won = public.big.victor is not None
    if public.result:
        return ForecastPanel("over", public.scorings[-1] if public.scorings else None)
    if public.phase is Phase.DEVELOP or not public.city.land:
        return ForecastPanel("between")
    if is_open_ended(public) and not is_won:
        return ForecastPanel("open_ended")
    foreseen = forecast(public)
    return ForecastPanel(
        "running",
        foreseen.scored,
        foreseen.result,
        public.milestone,
        len(public.city.plots),
        is_last(public),
        short=None if is_won else [each.number for each in shortfalls(public.city)],
        may_end=not milestone_refusal(public),
    )
