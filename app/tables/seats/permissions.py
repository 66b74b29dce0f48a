"""What a seated player may do, which depends on who else is online."""

from dataclasses import dataclass

from app.tables.errors import Problem, TableError
from app.tables.seats.presence import Attendance
from app.tables.table import Table
from app.tables.tokens import Seats


@dataclass(frozen=True, slots=True)
class Actor:
    """A visitor and their seats. An actor without seats is a spectator, who may do nothing."""

    table: Table
    seats: Seats
    attendance: tuple[Attendance, ...]
    player: str | None = None
    # In a game over days, these seats do not count as absent while they are not online.
    expected_back: Seats = frozenset()

    @property
    def signature(self) -> str:
        return self.table.signature(self.seats)

    @property
    def is_host(self) -> bool:
        return any(self.table.seats[seat].host for seat in self.seats)

    @property
    def may_host(self) -> bool:
        """While the host is offline and not expected back, any seated player may act as the host."""
        hosts = [self.attendance[i] or i in self.expected_back for i, seat in enumerate(self.table.seats) if seat.host]
        return self.is_host or (bool(self.seats) and not any(hosts))

    @property
    def may_allow_play_for_absent(self) -> bool:
        """Any player may switch this while the host is away, because that is when it is needed most."""
        return bool(self.seats) and all(self.may_reassign(i) for i, seat in enumerate(self.table.seats) if seat.host)

    def is_absent(self, seat: int) -> bool:
        return (
            seat not in self.seats and seat not in self.expected_back and self.attendance[seat] is not Attendance.HERE
        )

    def may_play(self, seat: int) -> bool:
        if self.table.seats[seat].bot:
            return bool(self.seats) and self.table.details.bots_paused
        covering = self.table.details.play_for_absent and bool(self.seats) and self.is_absent(seat)
        return seat in self.seats or covering

    def may_reassign(self, seat: int) -> bool:
        return seat in self.seats or self.is_host or (bool(self.seats) and self.is_absent(seat))

    def acting_seat(self, seat: int) -> int:
        """Returns the seat that the log names as the one who moved for the given seat."""
        return seat if seat in self.seats else min(self.seats)

    def must_host(self) -> None:
        if not self.may_host:
            raise self.host_only()

    def host_only(self) -> TableError:
        return TableError(Problem.HOST_ONLY_OVER_DAYS if self.table.details.over_days else Problem.HOST_ONLY)
