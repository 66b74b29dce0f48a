"""A game that is played over days, in which being offline is normal."""

from app.store.records import Line, LineKind
from app.tables.play.proposals import PlayerRequest
from app.tables.table import Table
from app.tables.tokens import Seats

# This is how long a player has for a turn or a vote, before the others may act without them.
SECONDS_TO_ACT = 24 * 3600


def turn_began(table: Table) -> float:
    """The time since which the seat that is to move has done nothing.

    Moves that others made for it, or took back, do not count, so that they can finish its turn.
    """
    seat, log = table.started.public.active_seat, table.stored.log
    for at in reversed(range(len(log))):
        line = log[at]
        takes_back = line.kind is LineKind.UNDO and not line.consent and _covers(log[at - 1], seat)
        if not (takes_back or _covers(line, seat)):
            return line.at
    return table.details.started_at or 0


def _covers(line: Line, seat: int) -> bool:
    return line.kind is LineKind.MOVE and line.seat == seat != line.by_seat


def deadlines(table: Table) -> dict[int, float]:
    """For each seat that owes a move or a vote, the time from which it counts as absent while it is not online."""
    if not (table.details.over_days and table.game and table.game.due):
        return {}
    vote, active = table.proposals.vote, table.game.public.active_seat
    found = dict.fromkeys(vote.waiting_for, vote.deadline) if isinstance(vote, PlayerRequest) else {}
    to_move = turn_began(table) + SECONDS_TO_ACT
    return found | {active: min(to_move, found.get(active, to_move))}


def expected_back(table: Table, now: float) -> Seats:
    """The people's seats that do not count as absent, even while they are not online.

    The lobby of a rematch has all its players already, so it need not wait for its host.
    """
    if not table.details.over_days:
        return Seats()
    late = [seat for seat, deadline in deadlines(table).items() if now >= deadline]
    if table.game is None:
        late = [at for at, seat in enumerate(table.seats) if seat.host and seat.follows]
    return Seats(at for at, seat in enumerate(table.seats) if not seat.bot and at not in late)
