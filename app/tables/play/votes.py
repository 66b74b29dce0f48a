"""What needs the players' consent: a rewind, abandoning the game, and a bot's ending of a milestone."""

import time
from dataclasses import dataclass

from app.bots.advice import Advice
from app.rules.events import reveals
from app.rules.moves import Move
from app.store.records import Consent, LineKind
from app.tables.errors import Problem, TableError
from app.tables.play.history import Entry
from app.tables.play.playing import go_back, log, rewind_points, running_but_for_bots
from app.tables.seats.permissions import Actor
from app.tables.seats.presence import Attendance
from app.tables.table import Seats, Table
from app.tables.tokens import new_key

# The log names a seat that changed hands within so many seconds before a vote.
JUST_BEFORE = 600


@dataclass(frozen=True, slots=True)
class PlayerRequest:
    """A player asks to go back or to give up. Every person with a seat has to agree."""

    id: str
    # The table as it was when the vote opened. That fixes who is asked, and which devices answer for them.
    table: Table
    proposers: Seats
    agreed: Seats
    # The move to go back to just before. None abandons the game.
    before: Entry | None = None
    changed_hands: tuple[int, ...] = ()
    # It has been open for so long that the proposers may go on without those who are not online.
    is_overdue: bool = False

    @property
    def waiting_for(self) -> list[int]:
        return [at for at, seat in enumerate(self.table.seats) if not seat.is_bots_own and at not in self.agreed]

    def may_go_on(self, attendance: tuple[Attendance, ...]) -> bool:
        return self.is_overdue and all(attendance[seat] is not Attendance.HERE for seat in self.waiting_for)


@dataclass(frozen=True, slots=True)
class BotQuestion:
    """The bot whose move it is asks to end the milestone. Those who are online have to agree."""

    id: str
    advice: Advice
    # What the bot will do if it is told to play on.
    instead: Move | None
    agreed: Seats = frozenset()

    def waiting_for(self, attendance: tuple[Attendance, ...]) -> list[int]:
        return [seat for seat, each in enumerate(attendance) if each is Attendance.HERE and seat not in self.agreed]

    def is_carried(self, attendance: tuple[Attendance, ...]) -> bool:
        """A bot has no voice, so its question waits for a person even at an empty table."""
        return bool(self.agreed) and not self.waiting_for(attendance)


Vote = PlayerRequest | BotQuestion


def propose(actor: Actor, version: int, before: int | None) -> PlayerRequest:
    game = running_but_for_bots(actor.table, version)
    entry = next((entry for entry in rewind_points(game) if entry.line.version == before), None)
    if before is not None and entry is None:
        raise TableError(Problem.NO_SUCH_MOMENT)
    since = time.time() - JUST_BEFORE
    changed_hands = tuple(at for at, seat in enumerate(actor.table.seats) if (seat.changed_hands_at or 0) > since)
    return PlayerRequest(new_key(), actor.table, actor.seats, actor.seats, entry, changed_hands)


def carry_out(table: Table, request: PlayerRequest) -> Table:
    seat, consent = min(request.proposers), Consent(tuple(request.waiting_for), request.changed_hands)
    if request.before is None:
        return log(table, LineKind.ABANDON, seat, consent=consent)
    parent = request.before.line.parent
    undone = [event for line, events in table.started.in_force if line.version > parent for event in events]
    # Only going back past something revealed marks the game.
    return go_back(table, LineKind.REWIND if any(map(reveals, undone)) else LineKind.UNDO, seat, parent, consent)
