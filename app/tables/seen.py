"""How far each player has followed each game.

Pages report this often, so it is collected in memory and written in one transaction every few seconds. A crash loses
those seconds, and a player is then shown a move or a message once more.
"""

import asyncio
from contextlib import suppress

from app.rules.moves import Choose, Swap
from app.store.records import Line
from app.store.seen_marks import Seen
from app.tables.async_store import AsyncStore
from app.tables.errors import TableError
from app.tables.seats.permissions import Actor
from app.tables.table import Table
from app.tables.tokens import Seats

WRITE_SECONDS = 5


class SeenTracker:
    def __init__(self, store: AsyncStore) -> None:
        self._store = store
        # The key is a player's id and a game's.
        self._unwritten: dict[tuple[str, str], Seen] = {}

    def note(self, actor: Actor, seen: Seen) -> None:
        """Nobody has seen more than there is. A script has no marks."""
        if actor.player is None:
            return
        key, most = (actor.player, actor.table.details.id), everything_in(actor.table)
        seen = Seen(min(seen.version, most.version), min(seen.message, most.message))
        self._unwritten[key] = seen.joined(self._unwritten.get(key, seen))

    async def by(self, actor: Actor) -> Seen | None:
        """Returns None for a spectator or a script."""
        player_id, table, game_id = actor.player, actor.table, actor.table.details.id
        if player_id is None or not actor.seats:
            return None
        noted = self._unwritten.get((player_id, game_id), Seen())
        seen = noted.joined(await self._store.run(lambda store: store.seen_marks.get(player_id, game_id)))
        # Somebody else may have moved for a seat that is shared, so its moves count only for want of a mark.
        seats = frozenset(at for at in actor.seats if not seen.version or len(table.seats[at].holders) == 1)
        return seen.joined(Seen(_known_anyway(table, seats)))

    def is_unwritten(self, player_id: str, game_id: str) -> bool:
        return (player_id, game_id) in self._unwritten

    async def write_for(self, player_id: str) -> None:
        """Call this before a query that reads the player's marks from the database."""
        if any(each == player_id for each, _ in self._unwritten):
            await self.write()

    async def write(self) -> None:
        """Marks that cannot be written, as on a full disk, are kept for the next time."""
        if not (marks := dict(self._unwritten)):
            return
        with suppress(TableError):
            await self._store.run(lambda store: store.seen_marks.save(marks))
            self._unwritten = {key: seen for key, seen in self._unwritten.items() if marks.get(key) != seen}

    async def keep_writing(self) -> None:
        while True:
            await asyncio.sleep(WRITE_SECONDS)
            await self.write()


def everything_in(table: Table) -> Seen:
    messages = table.stored.messages
    return Seen(table.game.version if table.game else 0, messages[-1].number if messages else 0)


def is_made_in_person(line: Line, seats: Seats) -> bool:
    """A swap or a role may have been chosen ahead, and played while its player was away."""
    return line.by_seat in seats and not (line.by_bot or line.move is None or isinstance(line.move, Swap | Choose))


def _known_anyway(table: Table, seats: Seats) -> int:
    """A player knows the game up to their own last move, and the moves that were copied from an earlier game."""
    started_at = table.details.started_at or 0
    known = (line for line in reversed(table.stored.log) if line.at < started_at or is_made_in_person(line, seats))
    return next((line.version for line in known), 0)
