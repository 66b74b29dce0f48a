"""How far each player has followed each of their games."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Engine
from sqlmodel import Session

from app.store.schema.lists import SeenRow

# A mark only ever rises. One for a game that has been deleted meanwhile is dropped.
_RAISE_MARK = (
    "INSERT INTO seen (player, game_id, version, message) SELECT ?, id, ?, ? FROM game WHERE id = ?"
    " ON CONFLICT DO UPDATE SET version = max(version, excluded.version), message = max(message, excluded.message)"
)


class Seen(NamedTuple):
    """The last line of a game's log that a player has seen, and the last message that they have read."""

    version: int = 0
    message: int = 0

    def joined(self, other: "Seen") -> "Seen":
        return Seen(max(self.version, other.version), max(self.message, other.message))


class SeenMarks:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def get(self, player_id: str, game_id: str) -> Seen:
        with Session(self._engine) as session:
            row = session.get(SeenRow, (player_id, game_id))
            return Seen(row.version, row.message) if row else Seen()

    def save(self, marks: Mapping[tuple[str, str], Seen]) -> None:
        """Each key is a player's id and a game's."""
        with self._writing.begin() as connection:
            values = [(player_id, *seen, game_id) for (player_id, game_id), seen in marks.items()]
            connection.exec_driver_sql(_RAISE_MARK, values)
