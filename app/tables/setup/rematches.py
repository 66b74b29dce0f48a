"""The group's next game: making it, and leading players and their links on to it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from app.store.records import Seat
from app.tables.errors import Problem, TableError
from app.tables.registry import Registry
from app.tables.room import Room
from app.tables.seats import seating
from app.tables.setup.sequels import NEW_DEALS, Sequel, sequel_to, serves_as
from app.tables.table import Table
from app.tables.tokens import Visitor


class Place(NamedTuple):
    room: Room
    seat: Seat


async def rematch(
    registry: Registry, room: Room, visitor: Visitor, city: str, sequel: Sequel, admit: Callable[[], None]
) -> str:
    """Returns the id of the next game. Whoever asks first makes it, if `admit` lets them, and the others follow.

    The same deal can be tried again or resumed at any later time, and that game then becomes the next one. In a
    group, a game that these players have on already is not made a second time.
    """
    async with room.making_sequel, _starting_in_group(registry, room):
        table = room.table
        signature = table.signature(table.seated(visitor))
        if not table.started.public.result:
            raise TableError(Problem.NOT_OVER)
        if (following := await _room_after(registry, table)) and serves_as(following.table, sequel, table):
            # A link that was made just as the others left comes along now.
            if following.table.seats_of(visitor):
                await registry.screen_links.move([room], following.table.details.id)
            return following.table.details.id
        admit()
        # A big screen comes along, unless it shows a later game that is being played.
        later = await later_rooms(registry, table, visitor)
        with_screens = [room, *(each for each in later if each.table.stored.result or not each.table.game)]
        made = await asyncio.to_thread(sequel_to, table, sequel, city, signature)
        next_id = await _same_in_group(registry, made) if sequel in NEW_DEALS else None
        if next_id is None:
            next_id = (await registry.open(made)).table.details.id

        def lead_on(now: Table) -> Table:
            return now.with_details(replace(now.details, rematch_id=next_id))

        await room.write(lead_on)
        if following:
            # Players who wait in the lobby of the former next game come along.
            await following.write(lambda now: now if now.game else lead_on(now))
        await registry.screen_links.move(with_screens, next_id)
        return next_id


def _starting_in_group(registry: Registry, room: Room) -> AbstractAsyncContextManager[None]:
    """Keeps the group's page from starting a game at the same moment."""
    group_id = room.table.details.group_id
    return registry.groups.starting(group_id) if group_id else nullcontext()


async def _same_in_group(registry: Registry, made: Table) -> str | None:
    """Returns the id of a game that is on in the table's group, with the same players and options."""
    if made.details.group_id is None or made.details.own_pack:
        return None
    games = await registry.groups.unfinished_games(made.details.group_id)
    return next((game.id for game in games if (game.players, game.options) == (made.holders, made.options)), None)


async def _room_after(registry: Registry, table: Table) -> Room | None:
    try:
        return await registry.room(table.details.rematch_id) if table.details.rematch_id else None
    except TableError as error:
        if error.code is Problem.NO_SUCH_GAME:
            return None
        raise


async def later_rooms(registry: Registry, table: Table, visitor: Visitor) -> list[Room]:
    """Returns the games after this one, for as long as the visitor has a seat in them."""
    rooms = []
    while (room := await _room_after(registry, table)) and room.table.seats_of(visitor):
        rooms.append(room)
        table = room.table
    return rooms


async def latest_table(registry: Registry, table: Table, visitor: Visitor) -> Table:
    """Returns the latest game after this one in which the visitor has a seat, or else this table."""
    rooms = await later_rooms(registry, table, visitor)
    return rooms[-1].table if rooms else table


def _successor(table: Table, seat_id: str) -> Seat | None:
    """Finds the same player's seat in the next game.

    A seat with a link of its own has been reissued or handed on, so it does not count.
    """
    return next((seat for seat in table.seats if seat.follows == seat_id and seat.secret_hash is None), None)


async def _later_places(registry: Registry, table: Table, seat_id: str) -> AsyncIterator[Place]:
    while (room := await _room_after(registry, table)) and (seat := _successor(room.table, seat_id)):
        yield Place(room, seat)
        table, seat_id = room.table, seat.id


async def places_of_link(registry: Registry, secret: str) -> list[Place]:
    """The seat that a link was made for, and then the same player's seats in the games after it."""
    room = await registry.room_with_seat(secret)
    seat = seating.seat_with_secret(room.table, secret)
    return [Place(room, seat), *[each async for each in _later_places(registry, room.table, seat.id)]]


async def claim_all(places: list[Place], player_id: str, name: str) -> None:
    """Claims the last seat first, so that a refused name changes nothing. Only that seat gets the new name."""
    for index, (room, seat) in enumerate(reversed(places)):
        await room.write(partial(seating.claim, player_id=player_id, seen=seat, name=seat.name if index else name))


async def limit_link(registry: Registry, table: Table, seat_id: str, maker: Visitor) -> None:
    """Limits a link that is made in a finished game, so that it gives no later seat which its maker may not hand on."""

    def cut(now: Table, seat_id: str) -> Table:
        return now.with_seat(replace(now.seats[now.position_of(seat_id)], follows=None))

    async for room, seat in _later_places(registry, table, seat_id):
        if not room.actor_or_spectator(maker).may_reassign(room.table.position_of(seat.id)):
            await room.write(partial(cut, seat_id=seat.id))
            return
