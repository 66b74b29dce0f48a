"""What the scoring would be if the milestone ended after the held tile."""

from dataclasses import dataclass

from app.rules.ending import is_open_ended
from app.rules.events import Scored
from app.rules.grid import Area
from app.rules.hazards import NoRoom
from app.rules.milestone import districts_short, is_last, milestone_refusal
from app.rules.previews import Places
from app.rules.results import Result
from app.rules.state import Public
from app.web.views.inputs import TemplateInput
from app.web.views.table.forecast import forecast


@dataclass(frozen=True)
class ForecastPreview(TemplateInput):
    template = "table/forecast_preview.html"
    is_last: bool
    scored: Scored
    result: Result | None
    # The skyline that the scoring would leave without the move, and with it.
    skyline_without: int
    skyline: int
    # The numbers of the districts that would still hold up the milestone.
    short: tuple[int, ...]
    # Some district could never get its tiles, so the game could not end in this way.
    is_dead_end: bool


class ForecastPreviews:
    """Renders each different forecast for the places of one card once, and numbers it."""

    def __init__(self, public: Public) -> None:
        self._public = public
        self._skyline = forecast(public).skyline if public.city.land else 0
        self._by_trial: dict[tuple[Area, bool], int] = {}
        self._numbers: dict[ForecastPreview | None, int] = {}
        self.rendered: list[str] = []

    def number_of(self, places: Places) -> int:
        is_dead_end = any(isinstance(hazard, NoRoom) for hazard in places.preview.hazards)
        if (key := (places.after.city.tiles[-1].area, is_dead_end)) not in self._by_trial:
            preview = self._preview(places.after, is_dead_end)
            if preview not in self._numbers:
                self._numbers[preview] = len(self.rendered)
                self.rendered.append(preview.html() if preview else "")
            self._by_trial[key] = self._numbers[preview]
        return self._by_trial[key]

    def _preview(self, after: Public, is_dead_end: bool) -> ForecastPreview | None:
        """None means that no scoring could follow. The next player is the first who could end the milestone."""
        if after.result or (is_open_ended(after) and after.big.victor is None):
            return None
        after = after.for_seat(after.pending[-1].seat)
        found, city = forecast(after), after.city
        is_held_up = after.big.victor is None and milestone_refusal(after)
        short = [city.district_index(district.area) + 1 for district, _ in districts_short(city) if is_held_up]
        return ForecastPreview(
            is_last(after), found.scored, found.result, self._skyline, found.skyline, tuple(short), is_dead_end
        )
