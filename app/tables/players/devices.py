"""Adding a device to a player, and removing one."""

import time
from collections.abc import Awaitable, Callable, Mapping

from app.store.devices import Device, Effect, Offer
from app.store.games import Store
from app.store.players import Visit
from app.tables.async_store import AsyncStore
from app.tables.errors import Problem, TableError
from app.tables.play.proposals import PlayerRequest
from app.tables.players.directory import PlayerDirectory
from app.tables.room import Room
from app.tables.table import Table
from app.tables.tokens import digest, new_key

DEVICES_OF_A_PLAYER = 10
LINK_SECONDS = 600


def _involves(table: Table, player_id: str) -> bool:
    vote, group = table.proposals.vote, table.stored.group
    voters = [voter for _seat, voter in vote.voters] if isinstance(vote, PlayerRequest) else []
    return player_id in (*table.holders, *voters, *((*group.players, *group.invited) if group else ()))


class Devices:
    def __init__(
        self,
        store: AsyncStore,
        players: PlayerDirectory,
        rooms: Mapping[str, Room],
        notice_changes: Callable[[], Awaitable[None]],
    ) -> None:
        """`notice_changes` reads those of the `rooms` again that are behind the database."""
        self._store, self._players, self._rooms, self._notice_changes = store, players, rooms, notice_changes

    async def of_player(self, player_id: str) -> list[Device]:
        return await self._store.run(lambda store: store.devices.of_player(player_id))

    async def make_link(self, visit: Visit, player_id: str) -> str:
        """Returns the link's secret. The player's earlier link stops working."""
        await self._players.register(visit, player_id)
        secret, expires_at = new_key(), visit.at + LINK_SECONDS
        if not await self._store.run(
            lambda store: store.devices.make_link(visit.device, digest(secret), expires_at, DEVICES_OF_A_PLAYER)
        ):
            raise TableError(Problem.TOO_MANY_DEVICES, limit=DEVICES_OF_A_PLAYER)
        return secret

    async def has_open_link(self, player_id: str) -> bool:
        return await self._store.run(lambda store: store.devices.has_open_link(player_id, time.time()))

    async def offer(self, secret: str, device: str | None) -> Offer | None:
        return await self._store.run(lambda store: store.devices.offer(digest(secret), device, time.time()))

    async def accept(self, secret: str, visit: Visit, expected: str) -> Offer:
        """Raises, and leaves the link unused, if its effect is no longer the one that the player was told of."""

        def accept(store: Store) -> tuple[int, Offer | None]:
            return store.data_version(), store.devices.accept(digest(secret), visit, expected)

        data_version, offer = await self._store.run(accept)
        if offer is None:
            raise TableError(Problem.DEVICE_LINK_VOID)
        if offer.effect is Effect.NONE:
            return offer
        if offer.effect != expected:
            raise TableError(Problem.DEVICE_HAS_CHANGED)
        self._players.moved(visit.device, offer.maker.id)
        if offer.effect is not Effect.SWITCHES:
            # The merge has raised the data version by one. Only the former player's tables need to be read again.
            for room in self._rooms.values():
                if room.data_version == data_version and not _involves(room.table, offer.former.id):
                    room.data_version += 1
            await self._notice_changes()
        for player in (offer.former, offer.maker):
            await self._players.changed(player.id)
        return offer

    async def remove(self, by_device: str, handle: str) -> None:
        """A device that is gone already, as after a second tap, is no error."""
        if device := await self._store.run(lambda store: store.devices.remove(by_device, handle, time.time())):
            self._players.moved(device, None)
