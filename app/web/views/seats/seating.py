"""Who sits at a table, and what one viewer may do about that."""

from typing import NamedTuple

from app.store.records import Details, Seat, Stored
from app.tables.seats.permissions import Actor
from app.tables.seats.presence import Attendance
from app.tables.table import Table
from app.tables.tokens import Seats
from app.web.network_addresses import Address
from app.web.urls import url


class SeatRow(NamedTuple):
    """A seat as a page may show it, without the ids of its holders and the hash of its link."""

    id: str
    name: str
    typed_name: str
    colour: str
    is_bot: bool
    is_host: bool
    is_own: bool
    holders: int
    attendance: Attendance
    may_reassign: bool


class Switches(NamedTuple):
    """The table's switches, which the lobby and the list of seats both show."""

    play_for_absent: bool
    may_allow_play_for_absent: bool
    hints_allowed: bool
    over_days: bool
    may_set_over_days: bool


class Seating(NamedTuple):
    """The parts about seats are made from this alone. Most moves leave it equal, and so those parts are kept."""

    details: Details
    seats: tuple[Seat, ...]
    colours: tuple[str, ...]
    attendance: tuple[Attendance, ...]
    expected_back: Seats
    mine: Seats
    address: Address
    is_over: bool
    is_running: bool

    @property
    def _actor(self) -> Actor:
        """Who may change a seat does not depend on the pack or the game, so this table has neither."""
        return Actor(
            Table(Stored(self.details, "", self.seats)), self.mine, self.attendance, expected_back=self.expected_back
        )

    @property
    def game_url(self) -> str:
        return url(f"/g/{self.details.id}")

    @property
    def may_host(self) -> bool:
        return self._actor.may_host

    @property
    def may_pause(self) -> bool:
        return self.is_running and bool(self.mine) and any(seat.bot for seat in self.seats)

    def may_ask_hint(self, bot_to_move: bool) -> bool:
        bot_is_playing = bot_to_move and not self.details.bots_paused
        return self.is_running and self.details.hints_allowed and bool(self.mine) and not bot_is_playing

    @property
    def host_name(self) -> str:
        return next(row.name for row in self.rows if row.is_host)

    @property
    def switches(self) -> Switches:
        it, actor = self.details, self._actor
        return Switches(
            it.play_for_absent, actor.may_allow_play_for_absent, it.hints_allowed, it.over_days, actor.is_host
        )

    @property
    def rows(self) -> tuple[SeatRow, ...]:
        actor = self._actor
        return tuple(
            SeatRow(
                id=seat.id,
                name=name,
                typed_name=seat.name,
                colour=self.colours[at],
                is_bot=seat.bot,
                is_host=seat.host,
                is_own=at in self.mine,
                holders=len(seat.holders),
                attendance=self.attendance[at],
                may_reassign=actor.may_reassign(at),
            )
            for at, (seat, name) in enumerate(zip(self.seats, actor.table.names, strict=True))
        )
