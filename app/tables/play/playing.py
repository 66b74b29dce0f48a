"""Adding to a game's log: moves, and taking them back."""

import time
from dataclasses import replace

from app.rules.events import reveals
from app.rules.moves import BigTile, Build, Choose, Develop, EndMilestone, Exchange, Move, Policy
from app.rules.refusals import IllegalMove, Refusal
from app.store.records import Consent, Line, LineKind
from app.tables.errors import Problem, TableError
from app.tables.play.history import Entry, Game
from app.tables.seats.permissions import Actor
from app.tables.table import Table
from app.tables.tokens import Seats

# This is ten times the longest real game. Together with the limit on a pack's size, it ensures that every export is
# small enough to be imported.
MOST_MOVES = 3000
MOST_LINES = 30_000


def running(table: Table, version: int) -> Game:
    """Returns the game. Raises if it is over, or has changed since the version that the player saw."""
    game = table.started
    if game.damaged:
        raise TableError(Problem.DAMAGED)
    if version != game.version:
        raise TableError(Problem.STALE_VERSION)
    if game.public.result:
        raise IllegalMove(Refusal.GAME_OVER)
    return game


def running_but_for_bots(table: Table, version: int) -> Game:
    """Like `running`, but bots' moves since that version are ignored, so that a quick bot cannot block an undo."""
    game = table.started
    return running(table, game.version if game.only_bots_since(version) else version)


def log(
    table: Table,
    kind: LineKind,
    by_seat: int,
    *,
    move: Move | None = None,
    parent: int | None = None,
    why: str | None = None,
    consent: Consent | None = None,
) -> Table:
    game = table.started
    if kind is not LineKind.ABANDON and (len(game.in_force) >= MOST_MOVES or game.version >= MOST_LINES):
        raise TableError(Problem.GAME_TOO_LONG, moves=MOST_MOVES, lines=MOST_LINES)
    seat = game.public.active_seat if kind is LineKind.MOVE else by_seat
    parent = game.head if parent is None else parent
    return table.with_line(Line(game.version + 1, parent, kind, seat, by_seat, time.time(), move, why, consent))


def play(actor: Actor, version: int, move: Move) -> Table:
    seat = running(actor.table, version).public.active_seat
    if not actor.may_play(seat):
        raise TableError(
            Problem.BOTS_MOVE if actor.table.seats[seat].bot else Problem.NOT_YOUR_TURN, name=actor.table.names[seat]
        )
    return log(actor.table, LineKind.MOVE, actor.acting_seat(seat), move=move)


def _to_undo(game: Game) -> tuple[Entry, ...]:
    """Returns the last move that a person made, and the moves that bots have made since."""
    by_people = (index for index in reversed(range(len(game.in_force))) if not game.in_force[index].line.by_bot)
    return game.in_force[next(by_people, len(game.in_force)) :]


def _undoable(game: Game) -> Line | Problem:
    """A move that revealed something cannot be undone. Going back past it needs a rewind."""
    entries = _to_undo(game)
    if not entries:
        return Problem.NOTHING_TO_UNDO
    is_revealing = any(reveals(event) for entry in entries for event in entry.events)
    return Problem.UNDO_AFTER_REVEAL if is_revealing else entries[0].line


def undoers(game: Game) -> Seats:
    """Returns the seats that may undo now. A player can undo only their own last move."""
    line = _undoable(game)
    return Seats([line.seat, line.by_seat] if isinstance(line, Line) else [])


def undo(actor: Actor, version: int) -> Table:
    game = actor.table.started
    if 0 <= version < game.version and not game.only_bots_since(version):
        last = next(entry.line for entry in reversed(game.entries) if not entry.line.by_bot)
        raise TableError(Problem.UNDO_TOO_LATE, name=actor.table.names[last.by_seat])
    running_but_for_bots(actor.table, version)
    if isinstance(line := _undoable(game), Problem):
        raise TableError(line)
    if not actor.seats & undoers(game):
        raise TableError(Problem.UNDO_NOT_YOURS, name=actor.table.names[line.seat])
    return go_back(actor.table, LineKind.UNDO, actor.acting_seat(line.seat), line.parent)


def go_back(table: Table, kind: LineKind, by_seat: int, parent: int, consent: Consent | None = None) -> Table:
    """Going back to a bot's move pauses the bots, because the bot would otherwise make the same move again."""
    table = log(table, kind, by_seat, parent=parent, consent=consent)
    return table.with_details(replace(table.details, bots_paused=True)) if table.bot_to_move else table


def rewind_points(game: Game) -> list[Entry]:
    """Returns the moves that a rewind can go back to, latest first: each turn, and each choice of a board or a role."""
    turns = Build | BigTile | Policy | Exchange | EndMilestone | Develop | Choose
    return [entry for entry in reversed(game.in_force) if isinstance(entry.line.move, turns)]
