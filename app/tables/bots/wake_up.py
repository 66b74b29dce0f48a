"""After a start, bots carry on in the games in which one is due, although nobody has opened them."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from app.tables.async_store import AsyncStore
from app.tables.bots.bot_runner import BotRunner
from app.tables.errors import TableError
from app.tables.play.proposals_json import from_stored
from app.tables.room import Room
from app.tables.tokens import short

logger = logging.getLogger(__name__)

# A bot spends most of its turn on its pause, so this many games leave the workers time for those that are watched.
GAMES_AT_ONCE = 16
# After a game has been loaded, the server is left alone for this many times as long as that took.
REST = 4


class WakeUp:
    def __init__(self, store: AsyncStore, bots: BotRunner, open_room: Callable[[str], Awaitable[Room]]) -> None:
        self._store, self._bots, self._open_room = store, bots, open_room
        self._playing: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        """Also replays, once, each running game of an earlier release, which does not say who is due."""
        with suppress(TableError):
            for game in await self._store.run(lambda store: store.running_games.with_bot_due()):
                if not from_stored(game.proposals).holds_up_bots:
                    await self._in_turn(self._wake, game.id)
            for game_id in await self._store.run(lambda store: store.running_games.with_due_unknown()):
                await self._in_turn(self._replay, game_id)

    async def _in_turn(self, load: Callable[[str], Awaitable[None]], game_id: str) -> None:
        """A game that cannot be loaded does not keep the others waiting."""
        if len(self._playing) >= GAMES_AT_ONCE:
            _, self._playing = await asyncio.wait(self._playing, return_when=asyncio.FIRST_COMPLETED)
        began = time.monotonic()
        try:
            await load(game_id)
        except TableError:
            pass
        except Exception:
            logger.exception("Game %s could not be loaded", short(game_id))
        await asyncio.sleep(REST * (time.monotonic() - began))

    async def _replay(self, game_id: str) -> None:
        table, _ = await self._store.load(game_id)
        if table.bot_to_move and not table.details.bots_paused:
            await self._wake(game_id)

    async def _wake(self, game_id: str) -> None:
        """Opening a room sets its bots going."""
        if playing := self._bots.playing_in(await self._open_room(game_id)):
            self._playing.add(playing)
