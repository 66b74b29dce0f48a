"""The group's next game."""

from collections.abc import Callable
from dataclasses import replace

from app.store.records import Said
from app.tables.hall import Hall
from app.tables.keys import Visitor
from app.tables.opening import Sequel, rematch_of
from app.tables.problems import Problem, TableError
from app.tables.room import Room
from app.tables.table import Table


async def rematch(
    hall: Hall, room: Room, visitor: Visitor, city: str, sequel: Sequel, admit: Callable[[], None]
) -> str:
    """The id of the next game. Whoever asks first makes it, if `admit` lets them, and the others follow.

    The same deal can be tried at any later time, and then becomes the next game.
    """
    async with room.making_sequel:
        table = room.table
        signature = table.signature(table.seated(visitor))
        if not table.started.public.result:
            raise TableError(Problem.NOT_OVER)
        made = await _made_after(hall, table)
        if made and not (
            sequel is Sequel.SAME_DEAL and (made.stored.result or made.details.deal != table.details.deal)
        ):
            return made.details.id
        admit()
        made = rematch_of(table, city, sequel).with_message(Said.REMATCH, signature, table.details.city)
        await hall.open(made)
        await room.write(lambda now: now.with_details(replace(now.details, rematch_id=made.details.id)))
        return made.details.id


async def _made_after(hall: Hall, table: Table) -> Table | None:
    try:
        return (await hall.room(table.details.rematch_id)).table if table.details.rematch_id else None
    except TableError as error:
        if error.code is Problem.NO_SUCH_GAME:
            return None
        raise
