"""The groups of one server. They are read from the store each time, so no check relies on an old copy."""

import asyncio
import time
from collections.abc import Callable, Collection
from weakref import WeakValueDictionary

from cachetools import TTLCache

from app.store.games import Store
from app.store.group_games import FinishedCity, GroupGame
from app.store.group_notices import GroupNotice
from app.store.group_results import GroupWin
from app.store.records import Group
from app.tables.async_store import AsyncStore
from app.tables.errors import Problem, TableError
from app.tables.groups.membership import as_member
from app.tables.table import Table

GROUPS_OF_A_PLAYER = 20
# A group that has no game and no win is deleted when nothing has changed in it for this many days.
EMPTY_GROUP_DAYS = 180
# A removed member or a new founder is told for this many days, and of this many groups at a time.
NOTICE_DAYS = 90
MOST_NOTICES = 5
# A player who founds a group of the same name again within this time has only sent the form twice.
REPEAT_SECONDS = 60
# A group's page asks for changes every four seconds while it is in view.
ON_PAGE_SECONDS = 10
MOST_ON_PAGES = 20_000


class GroupDirectory:
    def __init__(self, store: AsyncStore, most_groups: int) -> None:
        self._store, self._most_groups = store, most_groups
        # Its keys are pairs of a group's id and a player's id.
        self._on_page: TTLCache[tuple[str, str], bool] = TTLCache(MOST_ON_PAGES, ON_PAGE_SECONDS)
        self._starting: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def get(self, group_id: str) -> Group | None:
        return await self._store.run(lambda store: store.groups.get(group_id))

    async def for_member(self, group_id: str, player_id: str | None) -> Group:
        return as_member(await self.get(group_id), player_id)

    async def with_link(self, link: str) -> Group | None:
        return await self._store.run(lambda store: store.groups.with_link(link))

    async def of_player(self, player_id: str) -> list[Group]:
        return await self._store.run(lambda store: store.groups.of_player(player_id))

    async def add(self, group: Group) -> Group:
        """Returns the new group, or the one that the same form made a moment ago."""

        def add(store: Store) -> Group:
            for own in store.groups.of_player(group.founder):
                is_recent = own.members[0].joined_at > time.time() - REPEAT_SECONDS
                if is_recent and (own.name, own.founder) == (group.name, group.founder):
                    return own
            _check_group_count(store, group.founder)
            if store.groups.count() >= self._most_groups:
                raise TableError(Problem.SERVER_FULL)
            store.groups.save(group)
            return group

        await self._store.must_have_room()
        return await self._store.run(add)

    async def change(self, group_id: str, change: Callable[[Group], Group], by: str | None) -> tuple[Group, Group]:
        """Returns the group before and after. The store has one thread, so nothing comes between the two."""

        def write(store: Store) -> tuple[Group, Group]:
            if (before := store.groups.get(group_id)) is None:
                raise TableError(Problem.NO_SUCH_GROUP)
            if (after := change(before)) != before:
                for player_id in set(after.players) - set(before.players):
                    _check_group_count(store, player_id)
                store.groups.save(after, by)
            return before, after

        return await self._store.run(write)

    async def save_password_proof(self, player_id: str, proof: str) -> None:
        await self._store.run(lambda store: store.groups.save_password_proof(player_id, proof))

    async def expire(self, now: float) -> None:
        await self._store.run(lambda store: store.groups.expire(now - EMPTY_GROUP_DAYS * 24 * 3600))
        await self._store.run(lambda store: store.group_notices.expire(now - NOTICE_DAYS * 24 * 3600))

    async def notices_for(self, player_id: str) -> list[GroupNotice]:
        return await self._store.run(lambda store: store.group_notices.of_player(player_id, MOST_NOTICES))

    async def dismiss_notice(self, player_id: str, group_id: str) -> None:
        await self._store.run(lambda store: store.group_notices.dismiss(player_id, group_id))

    def note_on_page(self, group_id: str, player_id: str) -> None:
        self._on_page[group_id, player_id] = True

    def is_on_page(self, group_id: str, player_id: str) -> bool:
        return (group_id, player_id) in self._on_page

    def starting(self, group_id: str) -> asyncio.Lock:
        """This is held while a group's game is made, so that two members who ask at once get the same one."""
        return self._starting.setdefault(group_id, asyncio.Lock())

    async def unfinished_games(self, group_id: str) -> list[GroupGame]:
        return await self._store.run(lambda store: store.group_games.unfinished(group_id))

    async def newest_game(self, group_id: str) -> GroupGame | None:
        return await self._store.run(lambda store: store.group_games.newest(group_id))

    async def last_finished_by(self, group_id: str, players: Collection[str]) -> str | None:
        return await self._store.run(lambda store: store.group_games.last_finished_by(group_id, players))

    async def wins(self, group_id: str) -> list[GroupWin]:
        return await self._store.run(lambda store: store.group_results.wins(group_id))

    async def city_count(self, group_id: str) -> int:
        return await self._store.run(lambda store: store.group_games.city_count(group_id))

    async def has_city(self, group_id: str, game_id: str) -> bool:
        return await self._store.run(lambda store: store.group_games.has_city(group_id, game_id))

    async def cities(self, group_id: str, skip: int, most: int) -> list[FinishedCity]:
        return await self._store.run(lambda store: store.group_games.cities(group_id, skip, most))

    async def replayed(self, game_id: str) -> Table:
        """Opens no room, so that a look through the gallery pushes no table out of memory."""
        table, _data_version = await self._store.load(game_id)
        return table


def _check_group_count(store: Store, player_id: str) -> None:
    if len(store.groups.of_player(player_id)) >= GROUPS_OF_A_PLAYER:
        raise TableError(Problem.TOO_MANY_GROUPS, limit=GROUPS_OF_A_PLAYER)
