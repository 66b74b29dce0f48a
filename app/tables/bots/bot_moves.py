"""The changes that bots make to a table: a move with its grounds, and pausing."""

from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from app.bots.advice import Advice, Grounds
from app.store.records import Line, LineKind, MessageKind
from app.tables.play.playing import log
from app.tables.seats.permissions import Actor
from app.tables.table import Table

_GROUNDS: TypeAdapter[Grounds] = TypeAdapter(Grounds)


def bot_move(table: Table, advice: Advice) -> Table:
    why = _GROUNDS.dump_json(advice.grounds, exclude_defaults=True).decode()
    return log(table, LineKind.MOVE, table.started.public.active_seat, move=advice.move, why=why)


def grounds_of(line: Line) -> Grounds:
    """Returns no grounds for a person's move, or if the stored ones cannot be read. The move is valid without them."""
    with suppress(ValidationError):
        return _GROUNDS.validate_json(line.why or "[]")
    return ()


def set_paused(actor: Actor, paused: bool) -> Table:
    if paused == actor.table.details.bots_paused:
        return actor.table
    table = actor.table.with_details(replace(actor.table.details, bots_paused=paused))
    return table.with_message(MessageKind.BOTS_PAUSED if paused else MessageKind.BOTS_RESUMED, actor.signature)


def give_up_turn(table: Table, why: MessageKind = MessageKind.BOT_STUCK) -> Table:
    """Pauses the bots because this one has no move to make, so that the players choose for it."""
    paused = table.with_details(replace(table.details, bots_paused=True))
    return paused.with_message(why, table.names[table.started.public.active_seat])
