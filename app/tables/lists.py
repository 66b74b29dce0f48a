"""A player's lists of games: those that wait for them, their others, and those that they have hidden."""

import time
from collections.abc import Collection
from typing import NamedTuple

from app.store.deleted_games import DeletedGame
from app.store.game_lists import Involvement, SharedGame
from app.store.games import Store
from app.store.records import Listing, Stored
from app.tables.async_store import AsyncStore
from app.tables.deleting import seated_player, stored_game
from app.tables.play.waits import Wait, Waits, Wanted
from app.tables.seen import SeenTracker
from app.tables.tokens import Visitor
from app.tables.waiting_games import WaitingGames

# The home page tells of this many deleted games at a time.
MOST_NOTICES = 5
# Of the games that may wait for a player, only this many are looked into, so that no list holds up the database.
MOST_TURNS = 100
# Of the running games that wait for somebody else, this many stand at the top of the home page.
MOST_WITH_OTHERS = 5
# A game whose end the player has not seen stands at the top for this many days, and this many such games at a time.
ENDED_DAYS = 30
MOST_ENDED = 5


class ListedGame(NamedTuple):
    """A game as one player's list shows it."""

    game: Listing
    involvement: Involvement
    waits: Waits
    unread: int

    @property
    def own_wait(self) -> Wait | None:
        return _own_wait(self.involvement, self.waits)


class Turn(NamedTuple):
    """A game in which other people wait for this player."""

    game_id: str
    wait: Wait
    involvement: Involvement


class Overview(NamedTuple):
    """A player's home page. No game is in two of its lists."""

    turns: list[ListedGame]
    # It may be more than `turns` has room for.
    all_turns: int
    ended: list[ListedGame]
    theirs: list[ListedGame]
    others: list[ListedGame]


def _own_wait(involvement: Involvement, waits: Waits) -> Wait | None:
    """A lobby waits for its host to start it, and also for every guest whose seat is there."""
    return next(
        (w for w in waits if w.seat in involvement.seats or (involvement.seats and w.wanted is Wanted.START)), None
    )


class PlayerLists:
    def __init__(self, store: AsyncStore, seen: SeenTracker, waiting: WaitingGames) -> None:
        self._store, self._seen, self._waiting = store, seen, waiting

    async def overview(self, player_id: str, skip: int, most: int) -> Overview:
        """`turns` has at most `most` games. `others` has one more if there are more, after skipping some."""
        shared = await self._store.run(lambda store: store.lists.shared(player_id))
        turns = [turn.game_id for turn in await self._turns(player_id, shared)]
        running = [game.id for game in reversed(shared) if game.is_started and not game.is_hidden]
        unexamined = {game.id for game in [game for game in shared if game.may_wait][MOST_TURNS:]}
        theirs = [id for id in running if id not in unexamined and id not in turns][:MOST_WITH_OTHERS]
        # A game may have ended between the two reads.
        ended = [id for id in await self._ended_unseen(player_id) if id not in running]
        above = [*turns[:most], *ended, *theirs]

        def read(store: Store) -> list[Listing]:
            return [*store.lists.with_ids(above), *store.lists.shown(player_id, skip, most + 1, leaving_out=above)]

        rows = await self._listed(player_id, await self._store.run(read))
        return Overview(
            turns=[row for row in rows if row.game.id in turns[:most]],
            all_turns=len(turns),
            ended=[row for row in rows if row.game.id in ended],
            theirs=[row for row in rows if row.game.id in theirs],
            others=[row for row in rows if row.game.id not in above],
        )

    async def _ended_unseen(self, player_id: str) -> list[str]:
        await self._seen.write_for(player_id)
        since = time.time() - ENDED_DAYS * 24 * 3600
        games = await self._store.run(lambda store: store.lists.ended_unseen(player_id, since, MOST_ENDED))
        return [game.id for game in games]

    async def _turns(self, player_id: str, shared: list[SharedGame]) -> list[Turn]:
        """The one that has waited longest comes first. Nobody waits in a game alone, with bots or at one screen.

        A hidden game counts if it began to wait after it was hidden, so that hiding leaves no friend stuck.
        """
        if not (game_ids := [game.id for game in shared if game.may_wait][:MOST_TURNS]):
            return []
        involved = await self._store.run(lambda store: store.lists.involvement(player_id, game_ids))
        found = [
            Turn(game_id, wait, involved[game_id])
            for game_id, waits in (await self._waiting.in_games(list(involved))).items()
            if (wait := _own_wait(involved[game_id], waits)) and wait.since > (involved[game_id].hidden_at or 0)
        ]
        return sorted(found, key=lambda turn: turn.wait.since)

    async def next_turns(self, player_id: str, after: str) -> list[Turn]:
        """The turns to go on to from a game. A lobby is one only until the player has looked in."""

        def is_known_lobby(turn: Turn) -> bool:
            has_looked = turn.involvement.has_looked or self._seen.is_unwritten(player_id, turn.game_id)
            return turn.wait.wanted is Wanted.START and has_looked

        turns = await self._turns(player_id, await self._store.run(lambda store: store.lists.shared(player_id)))
        return [turn for turn in turns if turn.game_id != after and not is_known_lobby(turn)]

    async def rows(self, player_id: str, game_ids: Collection[str]) -> list[ListedGame]:
        """Keeps the order of the ids. The player need not have a seat in the games."""
        return await self._listed(player_id, await self._store.run(lambda store: store.lists.with_ids(game_ids)))

    async def hidden(self, player_id: str, skip: int, most: int) -> list[ListedGame]:
        games = await self._store.run(lambda store: store.lists.hidden(player_id, skip, most))
        return await self._listed(player_id, games)

    async def _listed(self, player_id: str, games: list[Listing]) -> list[ListedGame]:
        if not games:
            return []

        def read(store: Store) -> tuple[dict[str, Involvement], dict[str, int]]:
            involved = store.lists.involvement(player_id, [game.id for game in games])
            return involved, store.lists.unread(player_id, list(involved))

        await self._seen.write_for(player_id)
        involved, unread = await self._store.run(read)
        open_ids = [game.id for game in games if not game.result]
        waits = await self._waiting.in_games(open_ids) if open_ids else {}
        return [
            ListedGame(game, involved.get(game.id, Involvement()), waits.get(game.id, ()), unread.get(game.id, 0))
            for game in games
        ]

    async def count_hidden(self, player_id: str) -> int:
        return await self._store.run(lambda store: store.lists.count_hidden(player_id))

    async def stored(self, game_id: str) -> Stored:
        """Reads a game without replaying it, so that a damaged one can be hidden or deleted too."""
        return await self._store.run(lambda store: stored_game(store, game_id))

    async def set_hidden(self, visitor: Visitor, game_id: str, hidden: bool) -> None:
        def write(store: Store) -> None:
            store.lists.set_hidden(seated_player(stored_game(store, game_id), visitor), game_id, hidden)

        await self._store.run(write)

    async def deletions(self, player_id: str) -> list[DeletedGame]:
        return await self._store.run(lambda store: store.deleted_games.notices_for(player_id, MOST_NOTICES))

    async def dismiss_deletion(self, player_id: str, number: int) -> None:
        await self._store.run(lambda store: store.deleted_games.dismiss(player_id, number))
