"""What the scoring would be if the milestone ended after the held tile."""

from dataclasses import dataclass
from functools import cache, cached_property

from app.rules.dead_ends import blocking
from app.rules.ending import is_open_ended
from app.rules.grid import Area
from app.rules.hazards import Hazard, NoRoom
from app.rules.milestone import is_last, score_milestone
from app.rules.previews import Places
from app.rules.state import Public
from app.rules.turn import settle
from app.web.views.inputs import TemplateInput
from app.web.views.table.outlook import Outlook, outlook_of


@dataclass(frozen=True)
class ForecastPreview(TemplateInput):
    template = "table/forecast_preview.html"
    is_last: bool
    found: Outlook
    # The skyline that the scoring would leave without the move, and with it.
    skyline_without: int | None
    skyline: int | None


def _skyline_after(scored: Public) -> int | None:
    """A scoring that loses the game stops part-way, so it leaves no skyline to compare."""
    return None if scored.result and scored.result.rating is None and not scored.result.won else scored.skyline


class ForecastPreviews:
    """Renders each different forecast for the places of one card once, and numbers it."""

    def __init__(self, public: Public) -> None:
        self._public = public
        self._by_trial: dict[tuple[Area, tuple[Hazard, ...]], int] = {}
        self._numbers: dict[ForecastPreview | None, int] = {}
        self.rendered: list[str] = []
        # The same seat ends the milestone in both cases, so that its role is not taken for an effect of the move.
        self._skyline_without = cache(lambda seat: _skyline_after(score_milestone(public.for_seat(seat))[0]))

    @cached_property
    def _dead_ends(self) -> list[NoRoom]:
        return blocking(self._public)

    def number_of(self, places: Places) -> int:
        if (key := (places.after.city.tiles[-1].area, places.preview.hazards)) not in self._by_trial:
            preview = self._preview(places.after, places.preview.hazards)
            if preview not in self._numbers:
                self._numbers[preview] = len(self.rendered)
                self.rendered.append(preview.html() if preview else "")
            self._by_trial[key] = self._numbers[preview]
        return self._by_trial[key]

    def _preview(self, after: Public, hazards: tuple[Hazard, ...]) -> ForecastPreview | None:
        """None means that no scoring could follow. The next player is the first who could end the milestone."""
        if after.result or (is_open_ended(after) and after.big.victor is None):
            return None
        if after.goals and (settled := settle(after, ())[0]).result and settled.scorings == after.scorings:
            return None
        after = after.for_seat(after.pending[-1].seat)
        scored, _ = score_milestone(after)
        found = outlook_of(after, scored, [*self._dead_ends, *hazards])
        return ForecastPreview(is_last(after), found, self._skyline_without(after.active_seat), _skyline_after(scored))
