"""What needs the consent of everyone present: a rewind, and abandoning the game."""

from dataclasses import dataclass

from app.rules.events import reveals
from app.store.records import Deed
from app.tables.actor import Actor
from app.tables.history import Entry
from app.tables.playing import log, rewind_points, running
from app.tables.presence import Attendance
from app.tables.problems import Problem, TableError
from app.tables.table import Seats, Table


@dataclass(frozen=True, slots=True)
class Vote:
    """It lapses when the game moves on."""

    id: str
    version: int
    proposers: Seats
    agreed: Seats
    # The move to go back to just before. None abandons the game.
    before: Entry | None

    def waiting_for(self, attendance: tuple[Attendance, ...]) -> list[int]:
        present = [seat for seat, each in enumerate(attendance) if each is Attendance.HERE]
        return [seat for seat in present if seat not in self.agreed]


def propose(actor: Actor, vote_id: str, version: int, before: int | None) -> Vote:
    game = running(actor.table, version)
    entry = next((entry for entry in rewind_points(game) if entry.line.version == before), None)
    if before is not None and entry is None:
        raise TableError(Problem.NO_SUCH_MOMENT)
    return Vote(vote_id, version, actor.seats, actor.seats, entry)


def carry_out(table: Table, vote: Vote) -> Table:
    seat = min(vote.proposers)
    if vote.before is None:
        return log(table, Deed.ABANDON, seat)
    parent = vote.before.line.parent
    undone = [event for line, events in table.started.in_force if line.version > parent for event in events]
    # Only going back past something revealed marks the game.
    return log(table, Deed.REWIND if any(map(reveals, undone)) else Deed.UNDO, seat, parent=parent)
