"""The notice that the game waits for somebody who is not there, or that a bot plays this viewer's seat."""

from dataclasses import dataclass

from app.tables.seats.presence import Attendance
from app.web.views.inputs import RecurringInput
from app.web.views.table_view import TableView


@dataclass(frozen=True)
class Absence(RecurringInput):
    template = "parts/absence.html"
    game_url: str = ""
    # The id of the seat that the notice is about. Without one, there is nothing to say.
    seat_id: str | None = None
    name: str = ""
    is_offline: bool = False
    is_own_bot: bool = False
    is_seated: bool = False
    may_allow_playing: bool = False


_NOTHING = Absence()


def absence_of(view: TableView) -> Absence:
    if view.is_over or view.damaged:
        return _NOTHING
    at, actor = view.public.active_seat, view.actor
    if not view.may_act and not view.seats[at].bot and actor.is_absent(at):
        return Absence(
            view.game_url,
            view.seats[at].id,
            view.names[at],
            is_offline=actor.attendance[at] is Attendance.GONE,
            is_seated=bool(view.mine),
            may_allow_playing=actor.may_allow_play_for_absent,
        )
    if view.mine and all(view.seats[seat].bot for seat in view.mine):
        return Absence(view.game_url, view.seats[min(view.mine)].id, is_own_bot=True)
    return _NOTHING
