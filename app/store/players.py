"""Players, and the devices that belong to them."""

from dataclasses import dataclass

from sqlalchemy import Engine
from sqlmodel import Session

from app.store.schema.players import DeviceRow, PlayerRow


@dataclass(frozen=True, slots=True)
class Player:
    """One person. A field is None until it has been chosen."""

    id: str
    name: str | None = None
    colour: str | None = None
    language: str | None = None


class Players:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def id_at(self, device: str) -> str:
        with Session(self._engine) as session:
            row = session.get(DeviceRow, device)
            return row.player if row else device

    def get(self, player_id: str) -> Player:
        with Session(self._engine) as session:
            row = session.get(PlayerRow, player_id)
            return Player(row.id, row.name, row.colour, row.language) if row else Player(player_id)
