"""What the scoring would be if the milestone ended now."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.rules.ending import is_open_ended, is_won, turns_left
from app.rules.events import Scored
from app.rules.hazards import NoRoom
from app.rules.milestone import is_last, score_milestone
from app.rules.results import Result
from app.rules.state import Phase, Public
from app.web.views.inputs import TemplateInput
from app.web.views.table.outlook import Outlook, outlook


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
    # It is only set while the game is running.
    found: Outlook | None = None
    last_scoring: Scored | None = None
    milestone: int = 0
    milestones: int = 0
    is_last: bool = False
    has_limit: bool = False


def forecast_panel(public: Public, dead_ends: Sequence[NoRoom]) -> ForecastPanel:
    if public.result:
        return ForecastPanel("over", last_scoring=public.scorings[-1] if public.scorings else None)
    if public.phase is Phase.DEVELOP or not public.city.land:
        return ForecastPanel("between")
    if is_open_ended(public) and not is_won(public):
        return ForecastPanel("open_ended", has_limit=turns_left(public) is not None)
    return ForecastPanel(
        "running",
        outlook(public, dead_ends),
        milestone=public.milestone,
        milestones=len(public.city.plots),
        is_last=is_last(public),
    )
