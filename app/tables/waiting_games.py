"""For whom many games wait, found without loading them."""

from collections.abc import Callable, Collection
from contextlib import suppress

from app.store.games import Store
from app.store.records import GameSummary
from app.tables.async_store import AsyncStore
from app.tables.errors import TableError
from app.tables.play.waits import Waits, waits_in

# Who is due in a game of an earlier release is known only once it has been replayed. One question replays at most
# this many, the last played first. `bots/wake_up.py` gets to the others.
MOST_REPLAYS = 20


class WaitingGames:
    def __init__(self, store: AsyncStore) -> None:
        self._store = store

    async def in_games(self, game_ids: Collection[str]) -> dict[str, Waits]:
        """Returns everybody's waits, by the game's id. Games that are over are left out."""
        games = await self._summaries(lambda store: store.running_games.with_ids(game_ids))
        return {game.id: waits_in(game) for game in games}

    async def _summaries(self, read: Callable[[Store], list[GameSummary]]) -> list[GameSummary]:
        games = await self._store.run(read)
        unknown = [game.id for game in games if game.is_started and game.due is None]
        for game_id in unknown[:MOST_REPLAYS]:
            with suppress(TableError):
                await self._store.load(game_id)
        return await self._store.run(read) if unknown else games
