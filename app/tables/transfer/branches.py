"""Replaying a game's moves at a new table, for a branch on this server or for an import."""

import time
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from app.rules.moves import Move
from app.rules.refusals import IllegalMove, Refusal
from app.store.records import Line, LineKind, MessageKind
from app.tables.errors import Problem, TableError
from app.tables.seats.permissions import Actor
from app.tables.setup.create import begin, same_deal
from app.tables.table import Table
from app.tables.validation import NAME_LENGTH


class Copied(NamedTuple):
    # None means that the game was abandoned here.
    move: Move | None
    # The seat that made the move, if it was not the active seat.
    by_seat: int | None = None
    at: float | None = None
    why: str | None = None


class DoesNotReplay(Exception):
    def __init__(self, number: int, refusal: IllegalMove) -> None:
        super().__init__(number, refusal)
        self.number, self.refusal = number, refusal


def show_deal(actor: Actor) -> Table:
    """A copy of a running game gives away the order of its piles, so the game is marked and the table is told."""
    table = actor.table
    if table.started.damaged:
        raise TableError(Problem.DAMAGED)
    if table.started.public.result or table.details.known_deal:
        return table
    return table.with_details(replace(table.details, known_deal=True)).with_message(
        MessageKind.DEAL_SHOWN, actor.signature
    )


def with_bots(table: Table, bots: Iterable[bool]) -> Table:
    """Turns the given seats into bots. The first seat that is left to a person becomes the host's."""
    seats = [
        replace(seat, bot=bot, holders=frozenset() if bot else seat.holders, host=False)
        for seat, bot in zip(table.seats, bots, strict=True)
    ]
    return table.with_seats(seats).with_seat(replace(next((s for s in seats if not s.bot), seats[0]), host=True))


def played_up_to(lobby: Table, moves: Iterable[Copied]) -> Table:
    """Plays the moves at the new table, where the rules check each of them again."""
    table = begin(lobby)
    for version, (move, by_seat, at, why) in enumerate(moves, start=1):
        public = table.started.public
        by_seat = public.active_seat if by_seat is None else by_seat
        kind, seat = (LineKind.MOVE, public.active_seat) if move else (LineKind.ABANDON, by_seat)
        try:
            if public.result:
                raise IllegalMove(Refusal.GAME_OVER)
            table = table.with_line(Line(version, version - 1, kind, seat, by_seat, at or time.time(), move, why))
        except IllegalMove as refusal:
            raise DoesNotReplay(version, refusal) from None
    return table


def copy_up_to(table: Table, moves: int, lobby: Table) -> Table:
    """Plays the table's first moves in the given lobby, and copies the hints and rewinds that came before them."""
    game, old = table.started, table.details
    lines = [entry.line for entry in game.in_force[:moves]]
    fresh = played_up_to(lobby, (Copied(line.move, line.by_seat, line.at, line.why) for line in lines))
    # The players were last in this position just before they made the next move.
    until = game.in_force[moves].line.version - 1 if moves < len(game.in_force) else game.version
    versions = [line.version for line in lines]
    hinted = tuple(bisect_right(versions, version) for version in old.hinted if version <= until)
    # Older games did not store where a hint was asked for, so such hints count for every position.
    hints_used = len(hinted) + min(old.hints_used - len(old.hinted), until + 1)
    rewound = old.rewound_before or any(entry.line.kind is LineKind.REWIND for entry in game.entries[:until])
    return fresh.with_details(replace(fresh.details, hinted=hinted, hints_used=hints_used, rewound_before=rewound))


def branch(table: Table, moves: int, player_id: str | None, version: int | None = None) -> Table:
    """Returns a new game from the position after the given number of moves, with the player in every person's seat.

    `version` is the one that the player saw. If that move has been replaced by another since, the branch is refused.
    """
    game = table.started
    if not 0 <= moves <= len(game.in_force) - bool(game.public.result):
        raise TableError(Problem.NO_SUCH_MOMENT)
    if version is not None and moves and game.in_force[moves - 1].line.version > version:
        raise TableError(Problem.STALE_VERSION)
    city = f"{table.details.city[: NAME_LENGTH - 7]} ({moves})"
    lobby = with_bots(same_deal(table, table.typed_names, city, player_id), [seat.is_bots_own for seat in table.seats])
    fresh = copy_up_to(table, moves, lobby).with_message(MessageKind.BRANCHED, "", table.details.city)
    # The bots are paused if one is to move, because it would only make the same move again.
    return fresh.with_details(replace(fresh.details, bots_paused=fresh.bot_to_move, practice=True))
