"""The packs that players have uploaded."""

from sqlalchemy import Engine, delete
from sqlmodel import Session, col, select

from app.store.records import UploadedPack
from app.store.schema.games import KeptPackRow, PackRow

PACKS_OF_A_PLAYER = 10


class UploadedPacks:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def keep(self, player_id: str, pack: UploadedPack, text: str) -> None:
        """Stores a player's pack in place of any of the same name.

        If the player has too many, its oldest is dropped.
        """
        with Session(self._writing) as session, session.begin():
            session.merge(PackRow(hash=pack.hash, text=text))
            others = [row for row in _rows(session, player_id) if row.name != pack.name][: PACKS_OF_A_PLAYER - 1]
            gone = col(KeptPackRow.pack_hash).not_in([row.pack_hash for row in others])
            session.exec(delete(KeptPackRow).where(col(KeptPackRow.player) == player_id, gone))
            session.add(KeptPackRow(player=player_id, pack_hash=pack.hash, name=pack.name, at=pack.at))

    def packs_of(self, player_id: str) -> list[UploadedPack]:
        with Session(self._engine) as session:
            return [UploadedPack(row.pack_hash, row.name, row.at) for row in _rows(session, player_id)]

    def text_of(self, player_id: str, pack_hash: str) -> str | None:
        kept = select(PackRow.text).join(KeptPackRow).where(KeptPackRow.player == player_id, PackRow.hash == pack_hash)
        with Session(self._engine) as session:
            return session.exec(kept).first()


def _rows(session: Session, player_id: str) -> list[KeptPackRow]:
    """Returns the player's packs, the newest first."""
    rows = select(KeptPackRow).where(KeptPackRow.player == player_id).order_by(col(KeptPackRow.at).desc())
    return list(session.exec(rows))
