"""What a group has won. It follows from the rows of its games, and from the wins kept of deleted ones."""

import time
from typing import Any, NamedTuple

import sqlalchemy
from sqlalchemy import ColumnElement, Engine, Select, update
from sqlmodel import Session, col, select

from app.store.records import FinishedGame
from app.store.results import finished_rows, read_finished
from app.store.schema.games import GameRow
from app.store.schema.groups import GroupRow, KeptWinRow


class GroupWin(NamedTuple):
    game: FinishedGame
    city: str
    started_at: float
    # This is None if the game has been deleted.
    game_id: str | None


class GroupResults:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def wins(self, group_id: str) -> list[GroupWin]:
        """The oldest comes first."""
        kept = sqlalchemy.select(KeptWinRow).where(col(KeptWinRow.group_id) == group_id)
        with self._engine.connect() as connection:
            played = connection.execute(_counted(col(GameRow.group_id) == group_id))
            results = [GroupWin(read_finished(row), row.city, row.started_at, row.id) for row in played]
            deleted = connection.execute(kept)
            results += [GroupWin(read_finished(row), row.city, row.started_at, None) for row in deleted]
        return sorted((each for each in results if each.game.result.won), key=lambda win: win.started_at)


def keep_wins(session: Session, which: ColumnElement[bool]) -> None:
    """Copies what the groups have won in these games, which are about to be deleted."""
    rows = session.connection().execute(_counted(which, col(GameRow.group_id).in_(select(GroupRow.id)))).all()
    session.add_all(KeptWinRow(**row._asdict()) for row in rows if read_finished(row).result.won)
    groups = select(GameRow.group_id).where(which)
    session.exec(update(GroupRow).where(col(GroupRow.id).in_(groups)).values(active_at=time.time()))


def _counted(*which: ColumnElement[bool]) -> Select[Any]:
    names = (col(GameRow.id), col(GameRow.group_id), col(GameRow.city), col(GameRow.started_at))
    return finished_rows(*which, ~col(GameRow.practice)).add_columns(*names)
