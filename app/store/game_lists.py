"""A player's games as their lists show them, and the games that they have hidden."""

import time
from collections import defaultdict
from collections.abc import Callable, Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Engine, case, delete, func
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select
from sqlmodel.sql.expression import SelectOfScalar

from app.store.records import MUST_BE_READ, Listing
from app.store.running_games import DUE, SINCE, UNFINISHED
from app.store.schema.games import GameRow, GrantRow, LogRow, MessageRow, SeatRow
from app.store.schema.lists import HiddenGameRow, SeenRow
from app.store.schema.slow_play import ProposalsRow

# It lists the games that meet a condition, after skipping some and up to a number.
Listings = Callable[[ColumnElement[bool], int, int | None], list[Listing]]


class Involvement(NamedTuple):
    """What one player has to do with one game."""

    seats: frozenset[int] = frozenset()
    # Another person plays too, at a screen of their own.
    has_company: bool = False
    has_looked: bool = False
    hidden_at: float | None = None


class SharedGame(NamedTuple):
    id: str
    is_started: bool
    is_hidden: bool
    # If this is false, the game does not wait for the player. It spares working out the waits of most games.
    may_wait: bool


class GameLists:
    def __init__(self, engine: Engine, writing: Engine, listings: Listings) -> None:
        self._engine, self._writing, self._listings = engine, writing, listings

    def shown(self, player_id: str, skip: int, most: int, leaving_out: Collection[str]) -> list[Listing]:
        """Lists the games that the player has not hidden. A city that was taken up again is listed once."""
        return self._listings(_shown_to(player_id) & col(GameRow.id).not_in(leaving_out), skip, most)

    def ended_unseen(self, player_id: str, since: float, most: int) -> list[Listing]:
        """Lists the games that have ended since the given time, and whose end the player has not seen.

        A game without a mark counts only in a group. Any other may be from a release that kept no marks.
        """
        mark = select(SeenRow.version).where(SeenRow.game_id == GameRow.id, SeenRow.player == player_id)
        seen = func.coalesce(mark.correlate(GameRow).scalar_subquery(), case((col(GameRow.group_id).is_not(None), 0)))
        unseen = select(LogRow.version).where(LogRow.game_id == GameRow.id, LogRow.version > seen, LogRow.at > since)
        return self._listings(_shown_to(player_id) & col(GameRow.reason).is_not(None) & unseen.exists(), 0, most)

    def hidden(self, player_id: str, skip: int, most: int) -> list[Listing]:
        return self._listings(held_by(player_id) & col(GameRow.id).in_(_hidden_by(player_id)), skip, most)

    def with_ids(self, game_ids: Collection[str]) -> list[Listing]:
        """Keeps the order of the ids."""
        found = {game.id: game for game in self._listings(col(GameRow.id).in_(game_ids), 0, None)} if game_ids else {}
        return [found[id] for id in game_ids if id in found]

    def shared(self, player_id: str) -> list[SharedGame]:
        """Lists the player's lobbies and running games in which another person has a seat. The stalest comes first."""
        of_game = col(SeatRow.game_id) == GameRow.id
        others = select(SeatRow.id).outerjoin(GrantRow).where(of_game, _of_another(player_id))
        # A seat's position is one digit, so it can be looked for in the JSON as text.
        is_due = func.instr(DUE, SeatRow.position) > 0
        own_due = select(SeatRow.id).join(GrantRow).where(of_game, GrantRow.player == player_id, is_due)
        may_move = DUE.is_(None) | col(GameRow.bots_paused) | own_due.correlate(GameRow, LogRow).exists()
        may_vote = select(ProposalsRow.game_id).where(ProposalsRow.game_id == GameRow.id).exists()
        hiding = (col(HiddenGameRow.game_id) == GameRow.id) & (col(HiddenGameRow.player) == player_id)
        hidden_at = col(HiddenGameRow.at)
        may_wait = may_vote | (may_move & (func.coalesce(hidden_at, 0) < SINCE))
        games = (
            UNFINISHED.add_columns(col(GameRow.started_at).is_not(None), hidden_at.is_not(None), may_wait)
            .outerjoin(HiddenGameRow, hiding)
            .where(held_by(player_id), others.exists())
            .order_by(SINCE)
        )
        with self._engine.connect() as connection:
            return [SharedGame(*row) for row in connection.execute(games)]

    def involvement(self, player_id: str, game_ids: Collection[str]) -> dict[str, Involvement]:
        """A game in which the player has no seat is left out."""
        held = select(SeatRow.game_id, SeatRow.position).join(GrantRow).where(GrantRow.player == player_id)
        shared = select(SeatRow.game_id).outerjoin(GrantRow).where(_of_another(player_id))
        hidden = select(HiddenGameRow.game_id, HiddenGameRow.at).where(HiddenGameRow.player == player_id)
        seen = select(SeenRow.game_id).where(SeenRow.player == player_id, col(SeenRow.game_id).in_(game_ids))
        is_wanted = col(SeatRow.game_id).in_(game_ids)
        own: defaultdict[str, set[int]] = defaultdict(set)
        with Session(self._engine) as session:
            for game_id, position in session.exec(held.where(is_wanted)):
                own[game_id].add(position)
            company, looked = set(session.exec(shared.where(is_wanted))), set(session.exec(seen))
            hidden_at = dict(session.exec(hidden.where(col(HiddenGameRow.game_id).in_(game_ids))).all())
        return {
            id: Involvement(frozenset(seats), id in company, id in looked, hidden_at.get(id))
            for id, seats in own.items()
        }

    def unread(self, player_id: str, game_ids: Collection[str]) -> dict[str, int]:
        """Counts the messages that the player has not read, for each game that has any."""
        mark = (col(SeenRow.game_id) == MessageRow.game_id) & (col(SeenRow.player) == player_id)
        counted = (
            select(MessageRow.game_id, func.count())
            .outerjoin(SeenRow, mark)
            .where(col(MessageRow.game_id).in_(game_ids), col(MessageRow.kind).in_(MUST_BE_READ))
            .where(col(MessageRow.number) > func.coalesce(SeenRow.message, 0))
            .group_by(MessageRow.game_id)
        )
        with Session(self._engine) as session:
            return dict(session.exec(counted).all())

    def count_hidden(self, player_id: str) -> int:
        hidden = select(func.count()).select_from(HiddenGameRow).where(HiddenGameRow.player == player_id)
        has_seat = select(GrantRow).join(SeatRow).where(GrantRow.player == player_id)
        with Session(self._engine) as session:
            return session.exec(hidden.where(has_seat.where(SeatRow.game_id == HiddenGameRow.game_id).exists())).one()

    def set_hidden(self, player_id: str, game_id: str, hidden: bool) -> None:
        with Session(self._writing) as session, session.begin():
            if hidden:
                session.merge(HiddenGameRow(player=player_id, game_id=game_id, at=time.time()))
            else:
                session.exec(delete(HiddenGameRow).filter_by(player=player_id, game_id=game_id))


def held_by(player_id: str) -> ColumnElement[bool]:
    return col(GameRow.id).in_(select(SeatRow.game_id).join(GrantRow).where(GrantRow.player == player_id))


def _shown_to(player_id: str) -> ColumnElement[bool]:
    later = aliased(GameRow)
    has_seat = select(GrantRow).join(SeatRow).where(SeatRow.game_id == later.id, GrantRow.player == player_id)
    resumed = select(later.resumed_from).where(col(later.resumed_from).is_not(None), has_seat.exists())
    return held_by(player_id) & col(GameRow.id).not_in(_hidden_by(player_id)) & col(GameRow.id).not_in(resumed)


def _hidden_by(player_id: str) -> SelectOfScalar[str]:
    return select(HiddenGameRow.game_id).where(HiddenGameRow.player == player_id)


def _of_another(player_id: str) -> ColumnElement[bool]:
    """Matches a seat, joined with its holders, that another person plays. A script's seat has no holder."""
    holder = col(GrantRow.player)
    return (holder != player_id) | (holder.is_(None) & ~col(SeatRow.bot))
