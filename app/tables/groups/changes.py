"""Founding and changing a group, together with what follows for its tables."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from app.store.records import Group
from app.tables.errors import TableError
from app.tables.groups.belonging import with_group_checked
from app.tables.groups.membership import new_group
from app.tables.registry import Registry
from app.tables.room import Room
from app.tables.setup import lobby
from app.tables.setup.rematches import later_rooms
from app.tables.table import Table
from app.tables.tokens import Visitor


async def found_at_table(
    registry: Registry, room: Room, visitor: Visitor, founder: str, name: str, password_proof: str | None
) -> Group:
    """Founds a group with this game and its sequels, and invites their players. Nobody but the founder is a member.

    Whoever asks second gets the group of whoever asked first. A guest at another group's table gets a group without
    the game, and learns nothing of the other.
    """
    async with room.making_sequel:
        room.table.seated(visitor)
        rooms = [room, *await later_rooms(registry, room.table, visitor)]
        if (first := room.table.stored.group) and (founder in first.players or founder in first.invited):
            return first
        free = [each for each in rooms if each.table.stored.group is None]
        invited = frozenset(player for each in free for seat in each.table.seats for player in seat.holders)
        group = await registry.groups.add(new_group(name, founder, invited, password_proof))

        def adopt(table: Table) -> Table:
            return table if table.stored.group else table.with_details(replace(table.details, group_id=group.id))

        for each in free:
            await each.write(adopt)
        await registry.read_group_again(group.id)
        for each in free:
            # A room that nobody is looking at is read again only when it is next written to or asked for.
            await each.write(lambda table: table)
        return group


async def change_group(
    registry: Registry, group_id: str, change: Callable[[Group], Group], by: str | None = None
) -> Group:
    """Whoever has left gives up their seats in lobbies, and stays in running games as a guest.

    `by` is the player who asks. Anyone else who is no longer a member is told that they were removed.
    """
    before, after = await registry.groups.change(group_id, change, by)
    if after != before:
        await registry.read_group_again(group_id)
    for player_id in set(before.players) - set(after.players):
        for game in await registry.groups.unfinished_games(group_id):
            if player_id in game.players:
                # A game that is damaged or has just been deleted must not keep the others from being dealt with.
                with suppress(TableError):
                    room = await registry.room(game.id)
                    await room.write(partial(_without_member, player_id))
    return after


def _without_member(player_id: str, table: Table) -> Table:
    if (checked := with_group_checked(table)) is not table or table.game:
        return checked
    for seat in table.seats:
        if seat.holders == {player_id}:
            table = lobby.without_seat(table, seat.id)
    return table
