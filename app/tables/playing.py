"""Adding to a game's log: moves, and taking them back."""

import time

from app.rules.events import reveals
from app.rules.moves import Build, Develop, EndMilestone, Exchange, Move
from app.rules.refusals import IllegalMove, Refusal
from app.store.records import Deed, Line
from app.tables.actor import Actor
from app.tables.history import Entry, Game
from app.tables.problems import Problem, TableError
from app.tables.table import Table


def running(table: Table, version: int) -> Game:
    """The game, if it is on and is as the player saw it."""
    game = table.started
    if game.damaged:
        raise TableError(Problem.DAMAGED)
    if version != game.version:
        raise TableError(Problem.STALE_VERSION, seen=version, version=game.version)
    if game.public.result:
        raise IllegalMove(Refusal.GAME_OVER)
    return game


def log(table: Table, deed: Deed, by_seat: int, *, move: Move | None = None, parent: int | None = None) -> Table:
    game = table.started
    seat = game.public.active_seat if deed is Deed.MOVE else by_seat
    parent = game.head if parent is None else parent
    return table.with_line(Line(game.version + 1, parent, deed, seat, by_seat, time.time(), move))


def play(actor: Actor, version: int, move: Move) -> Table:
    seat = running(actor.table, version).public.active_seat
    if not actor.may_play(seat):
        raise TableError(Problem.NOT_YOUR_TURN, name=actor.table.names[seat])
    return log(actor.table, Deed.MOVE, actor.acting_seat(seat), move=move)


def undo_problem(actor: Actor) -> TableError | None:
    """Plain undo takes back one's own last move, and stops at anything revealed."""
    game = actor.table.started
    if not game.in_force:
        return TableError(Problem.NOTHING_TO_UNDO)
    line, events = game.in_force[-1]
    if any(map(reveals, events)):
        return TableError(Problem.UNDO_AFTER_REVEAL)
    if not actor.seats & {line.seat, line.by_seat}:
        return TableError(Problem.UNDO_NOT_YOURS, name=actor.table.names[line.seat])
    return None


def undo(actor: Actor, version: int) -> Table:
    game = actor.table.started
    if 0 <= version < game.version:
        raise TableError(Problem.UNDO_TOO_LATE, name=actor.table.names[game.entries[-1].line.by_seat])
    running(actor.table, version)
    if problem := undo_problem(actor):
        raise problem
    line = game.in_force[-1].line
    return log(actor.table, Deed.UNDO, actor.acting_seat(line.seat), parent=line.parent)


def rewind_points(game: Game) -> list[Entry]:
    """The moves that a rewind may go back to just before, latest first: each turn, and each choice of a board."""
    turns = Build | Exchange | EndMilestone | Develop
    return [entry for entry in reversed(game.in_force) if isinstance(entry.line.move, turns)]
