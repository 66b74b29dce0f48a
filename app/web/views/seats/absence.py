"""The notice that the game waits for somebody who is not there, is played over days, or has a bot in one's seat."""

from dataclasses import dataclass

from app.tables.play.over_days import turn_began
from app.tables.seats.presence import Attendance
from app.web.views.inputs import RecurringInput, TemplateInput
from app.web.views.table.votes import Ballot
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


@dataclass(frozen=True)
class OverDays(TemplateInput):
    """It takes the place of `Absence` in a game over days."""

    template = "parts/over_days.html"
    game_url: str
    # The person whose turn it is. This is None for a bot's turn.
    name: str | None
    is_yours: bool
    since: int
    # What a seated viewer can do about a player who has let their day go by.
    late: Absence | None
    # A vote that asks nothing of this viewer is shown here, so that it does not cover their map for a day.
    ballot: Ballot | None


def absence_of(view: TableView, ballot: Ballot | None) -> Absence | OverDays:
    if view.is_over or view.damaged:
        return _NOTHING
    absence = _absence(view)
    if not view.details.over_days or absence.is_own_bot:
        return absence
    at = view.public.active_seat
    name = None if view.seats[at].bot else view.names[at]
    return OverDays(
        view.game_url,
        name,
        is_yours=view.mine == {at},
        since=int(turn_began(view.table)),
        late=absence if absence.is_seated else None,
        ballot=None if ballot and (ballot.may_agree or ballot.may_go_on) else ballot,
    )


def _absence(view: TableView) -> Absence:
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
