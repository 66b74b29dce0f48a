"""What needs the consent of everyone present: a rewind, abandoning the game, and a bot's ending of a milestone."""

from dataclasses import dataclass

from app.bots.advice import Advice
from app.rules.events import reveals
from app.rules.moves import Move
from app.store.records import Deed
from app.tables.actor import Actor
from app.tables.bot_seats import bot_move
from app.tables.history import Entry
from app.tables.playing import go_back, log, rewind_points, running_but_for_bots
from app.tables.presence import Attendance
from app.tables.problems import Problem, TableError
from app.tables.table import Seats, Table


@dataclass(frozen=True, slots=True)
class Vote:
    """It lapses when the game moves on."""

    id: str
    proposers: Seats
    agreed: Seats
    # The move to go back to just before, or the one that a bot asks to make. Neither abandons the game.
    before: Entry | None = None
    advice: Advice | None = None
    # What the bot will do if it is told to play on.
    instead: Move | None = None

    def waiting_for(self, attendance: tuple[Attendance, ...]) -> list[int]:
        present = [seat for seat, each in enumerate(attendance) if each is Attendance.HERE]
        return [seat for seat in present if seat not in self.agreed]

    def is_carried(self, attendance: tuple[Attendance, ...]) -> bool:
        """A bot has no voice, so its question waits for a person even at an empty table."""
        return bool(self.agreed) and not self.waiting_for(attendance)


def propose(actor: Actor, vote_id: str, version: int, before: int | None) -> Vote:
    game = running_but_for_bots(actor.table, version)
    entry = next((entry for entry in rewind_points(game) if entry.line.version == before), None)
    if before is not None and entry is None:
        raise TableError(Problem.NO_SUCH_MOMENT)
    return Vote(vote_id, actor.seats, actor.seats, entry)


def carry_out(table: Table, vote: Vote) -> Table:
    seat = min(vote.proposers)
    if vote.advice:
        return bot_move(table, vote.advice)
    if vote.before is None:
        return log(table, Deed.ABANDON, seat)
    parent = vote.before.line.parent
    undone = [event for line, events in table.started.in_force if line.version > parent for event in events]
    # Only going back past something revealed marks the game.
    return go_back(table, Deed.REWIND if any(map(reveals, undone)) else Deed.UNDO, seat, parent)
