"""Measuring how full the database is, and deleting games and packs from it."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Engine, case, delete, func, update
from sqlmodel import Session, col, select

from app.store.deleted_games import Deleter, remember_deletion
from app.store.group_results import keep_wins
from app.store.schema.games import GameRow, KeptPackRow, LogRow, MessageRow, PackRow, ScreenLinkRow, SeatRow


class Usage(NamedTuple):
    games: int
    bytes: int


class Maintenance:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def usage(self) -> Usage:
        with self._engine.connect() as connection:
            pages, free, size = (
                connection.exec_driver_sql(f"PRAGMA {name}").scalar_one()
                for name in ("page_count", "freelist_count", "page_size")
            )
            return Usage(
                connection.execute(select(func.count()).select_from(GameRow)).scalar_one(), (pages - free) * size
            )

    def ids_starting(self, start: str) -> list[str]:
        with Session(self._engine) as session:
            return list(session.exec(select(GameRow.id).where(col(GameRow.id).startswith(start, autoescape=True))))

    def delete_game(self, game_id: str, by: Deleter | None = None) -> None:
        """`by` is None for the server's operator. The game's other players are told on their home pages."""
        with Session(self._writing) as session, session.begin():
            remember_deletion(session, game_id, by)
            _delete_games(session, col(GameRow.id) == game_id)

    def expire(self, lobbies_before: float, over_days_before: float, packs_before: float) -> list[str]:
        """Deletes the lobbies and the uploaded packs that are older than these times. Returns the lobbies' ids.

        The lobby of a game over days has a time of its own.
        """
        before = case((col(GameRow.over_days), over_days_before), else_=lobbies_before)
        with Session(self._writing) as session, session.begin():
            session.exec(delete(KeptPackRow).where(col(KeptPackRow.at) < packs_before))
            return _delete_games(session, col(GameRow.started_at).is_(None) & (col(GameRow.created_at) < before))


def _delete_games(session: Session, which: ColumnElement[bool]) -> list[str]:
    """Deletes the games, and any pack that is no longer used, but keeps a group's wins. Returns the games' ids."""
    games = select(GameRow.id).where(which).correlate(None)
    ids = list(session.exec(games))
    keep_wins(session, which)
    for table in (LogRow, MessageRow, ScreenLinkRow, SeatRow):
        session.exec(delete(table).where(col(table.game_id).in_(games)))
    session.exec(update(GameRow).where(col(GameRow.rematch_id).in_(games)).values(rematch_id=None))
    session.exec(delete(GameRow).where(which))
    users = [
        select(table.pack_hash).where(table.pack_hash == PackRow.hash).exists() for table in (GameRow, KeptPackRow)
    ]
    session.exec(delete(PackRow).where(~users[0], ~users[1]))
    return ids
