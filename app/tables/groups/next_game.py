"""Starting a group's next game, with a seat waiting for each member who plays."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from app.rules.game_options import GameOptions
from app.store.group_games import GroupGame
from app.store.records import Group
from app.tables.errors import Problem, TableError
from app.tables.groups.membership import member_with_id
from app.tables.registry import Registry
from app.tables.setup.create import MOST_SEATS, begin, new_table
from app.tables.table import Table

MOST_GAMES_ON = 12


class NextGame(NamedTuple):
    # The ids of the members who play. The one who asks always does.
    members: Collection[str]
    # None asks for a lobby, in which the host chooses.
    options: GameOptions | None
    city: str
    over_days: bool
    # The time at which the newest game that the page knew of was made.
    known_until: float


def usual_line_up(group: Group, player_id: str, last: GroupGame | None) -> list[str]:
    """The players to tick at first: this one, those of the last game, and whoever has joined since, as seats allow."""
    played = [member.player for member in group.members if last and member.player in last.players]
    new = [member.player for member in group.members if not last or member.joined_at > last.created_at]
    return list(dict.fromkeys([player_id, *played, *new]))[:MOST_SEATS]


async def start(registry: Registry, group_id: str, player_id: str, wanted: NextGame) -> str:
    """Returns the game's id.

    No game is made if the same one is on already, or if the player has a seat in one that their page did not yet show.
    Nor is one made while the same members have a lobby that follows their last game.
    """
    async with registry.groups.starting(group_id):
        group = await registry.groups.for_member(group_id, player_id)
        chosen = {member_with_id(group, member_id).player for member_id in wanted.members}
        players = [player_id, *(each for each in group.players if each in chosen and each != player_id)]
        known = await registry.players.get_all(players)
        names = [known[each].name or "?" for each in players]
        table = _table_for(group, players, names, wanted)
        games = await registry.groups.unfinished_games(group_id)
        same = [game for game in games if _is_the_same(game, group, table, wanted)]
        unknown = [game for game in games if game.created_at > wanted.known_until and player_id in game.players]
        if same or unknown:
            return (same or unknown)[0].id
        # The games of a host who has left the group are not counted, because the members cannot delete them.
        if sum(bool(game.hosts.intersection(group.players)) for game in games) >= MOST_GAMES_ON:
            raise TableError(Problem.TOO_MANY_GROUP_GAMES, limit=MOST_GAMES_ON)
        last = await registry.groups.newest_game(group_id)
        await registry.open(table)
        await _lead_on_from_last_game(registry, group_id, table)
        # A big screen comes along from the last game, as it does in a rematch.
        if last and player_id in last.players and last.id not in [game.id for game in games]:
            await registry.screen_links.move([await registry.room(last.id)], table.details.id)
        return table.details.id


async def _lead_on_from_last_game(registry: Registry, group_id: str, made: Table) -> None:
    """The ending of these players' last game then leads to the new one, as it does to a rematch."""

    def lead_on(table: Table) -> Table:
        if table.details.rematch_id or not (table.game and table.game.public.result):
            return table
        return table.with_details(replace(table.details, rematch_id=made.details.id))

    if game_id := await registry.groups.last_finished_by(group_id, made.holders):
        # The new game is made, even if the last one is damaged or has just been deleted.
        with suppress(TableError):
            await (await registry.room(game_id)).write(lead_on)


def _is_the_same(game: GroupGame, group: Group, table: Table, wanted: NextGame) -> bool:
    """Guests are not compared, because the group's page cannot seat them."""
    is_as_wanted = game.options == table.options if wanted.options else not game.is_started
    is_next_lobby = game.is_sequel and not game.is_started
    return (is_as_wanted or is_next_lobby) and game.players.intersection(group.players) == table.holders


def _table_for(group: Group, players: Sequence[str], names: Sequence[str], wanted: NextGame) -> Table:
    table = new_table(names, wanted.city, wanted.options, over_days=wanted.over_days)
    seats = [replace(seat, holders=frozenset([player])) for seat, player in zip(table.seats, players, strict=True)]
    table = table.with_seats(seats).with_details(replace(table.details, group_id=group.id))
    return begin(table) if wanted.options and not table.scenario.is_arranged else table
