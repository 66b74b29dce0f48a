"""What is remembered of deleted games, so that their players are told and their links explain themselves."""

import time
from typing import NamedTuple

from sqlalchemy import Engine, delete
from sqlmodel import Session, col, select

from app.store.schema.games import GameRow, GrantRow, SeatRow
from app.store.schema.lists import DeletedGameRow, DeletedLinkRow, DeletionNoticeRow

# Only this many of the latest deletions are remembered.
MOST_REMEMBERED = 10_000


class Deleter(NamedTuple):
    """The host who deletes a game."""

    player: str
    name: str


class DeletedGame(NamedTuple):
    number: int
    city: str
    # None means that the server's operator deleted it.
    host_name: str | None
    at: float


class DeletedGames:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def with_link(self, key: str) -> DeletedGame | None:
        """`key` was the game's id, its invite, or the hash of a link to a seat."""
        found = select(DeletedGameRow).join(DeletedLinkRow).where(DeletedLinkRow.key == key)
        with Session(self._engine) as session:
            return next(map(_read, session.exec(found)), None)

    def notices_for(self, player_id: str, most: int) -> list[DeletedGame]:
        """The latest comes first."""
        found = select(DeletedGameRow).join(DeletionNoticeRow).where(DeletionNoticeRow.player == player_id)
        with Session(self._engine) as session:
            return list(map(_read, session.exec(found.order_by(col(DeletedGameRow.id).desc()).limit(most))))

    def dismiss(self, player_id: str, number: int) -> None:
        with Session(self._writing) as session, session.begin():
            session.exec(delete(DeletionNoticeRow).filter_by(player=player_id, deleted_id=number))

    def expire(self, before: float) -> None:
        with Session(self._writing) as session, session.begin():
            session.exec(delete(DeletedGameRow).where(col(DeletedGameRow.at) < before))


def remember_deletion(session: Session, game_id: str, by: Deleter | None) -> None:
    """Call this in the transaction that deletes the game, while its rows are still there."""
    if (game := session.get(GameRow, game_id)) is None:
        return
    session.add(deleted := DeletedGameRow(city=game.city, host_name=by.name if by else None, at=time.time()))
    session.flush()
    number = _read(deleted).number
    secrets = session.exec(select(SeatRow.secret_hash).where(SeatRow.game_id == game_id))
    keys = filter(None, [game_id, game.invite, *secrets])
    session.add_all(DeletedLinkRow(key=key, deleted_id=number) for key in keys)
    players = set(session.exec(select(GrantRow.player).join(SeatRow).where(SeatRow.game_id == game_id)))
    others = players - {by.player} if by else players
    session.add_all(DeletionNoticeRow(player=each, deleted_id=number) for each in others)
    session.exec(delete(DeletedGameRow).where(col(DeletedGameRow.id) <= number - MOST_REMEMBERED))


def _read(row: DeletedGameRow) -> DeletedGame:
    return DeletedGame(row.id or 0, row.city, row.host_name, row.at)
