"""The seats of a running game: the list in which they are handed on, and each member of the team."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.rules.cards import Card, Cards
from app.store.records import Seat
from app.tables.seats.presence import Attendance
from app.tables.seats.shown_names import shown_names
from app.web.views.inputs import RecurringInput, TemplateInput
from app.web.views.seats.seating import Seating, SeatRow, Switches
from app.web.views.table_view import TableView

# "chosen" means that the seat has chosen its swap or role ahead of its turn.
Due = Literal["chosen", "now", "next"]


@dataclass(frozen=True)
class SeatList(TemplateInput):
    template = "parts/seats.html"
    game_url: str
    seats: tuple[SeatRow, ...]
    switches: Switches
    host_name: str
    is_seated: bool
    is_over: bool
    may_host: bool
    may_pause: bool
    bots_paused: bool


def seat_list(seating: Seating) -> SeatList:
    return SeatList(
        game_url=seating.game_url,
        seats=seating.rows,
        switches=seating.switches,
        host_name=seating.host_name,
        is_seated=bool(seating.mine),
        is_over=seating.is_over,
        may_host=seating.may_host,
        may_pause=seating.may_pause,
        bots_paused=seating.details.bots_paused,
    )


@dataclass(frozen=True)
class Watching(RecurringInput):
    template = "parts/watching.html"
    is_seated: bool


@dataclass(frozen=True)
class Member(RecurringInput):
    template = "parts/member.html"
    seat: int
    name: str
    colour: str
    role: Card | None
    due: Due | None
    is_bot: bool
    # None where everyone plays at one screen.
    attendance: Attendance | None
    bots_paused: bool


class Team(NamedTuple):
    """The members' parts are made from this alone, and so are kept for as long as it stays equal."""

    seats: tuple[Seat, ...]
    colours: tuple[str, ...]
    roles: Cards
    attendance: tuple[Attendance, ...] | None
    # None once the game is over.
    active: int | None
    have_chosen: frozenset[int]
    bots_paused: bool


def team_of(view: TableView) -> Team:
    attendance = None if view.has_one_screen else view.actor.attendance
    active = None if view.is_over else view.public.active_seat
    roles = view.public.in_force.roles
    return Team(
        view.seats,
        view.room.colours,
        roles,
        attendance,
        active,
        frozenset(view.proposals.choices),
        view.details.bots_paused,
    )


def members(team: Team) -> dict[str, Member]:
    due: dict[int, Due] = {}
    if team.active is not None:
        due = {(team.active + 1) % len(team.seats): "next", team.active: "now"}
        due |= dict.fromkeys(team.have_chosen, "chosen")
    names = shown_names(tuple(seat.name for seat in team.seats))
    roles, attendance = dict(enumerate(team.roles)), dict(enumerate(team.attendance or ()))
    return {
        f"member-{at}": Member(
            at, names[at], team.colours[at], roles.get(at), due.get(at), seat.bot, attendance.get(at), team.bots_paused
        )
        for at, seat in enumerate(team.seats)
    }
