"""The packs that devices have uploaded."""

from sqlalchemy import Engine, delete
from sqlmodel import Session, col, select

from app.store.records import UploadedPack
from app.store.schema import KeptPackRow, PackRow

PACKS_OF_A_DEVICE = 10


class UploadedPacks:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def keep(self, device: str, pack: UploadedPack, text: str) -> None:
        """Stores a device's pack in place of any of the same name.

        If the device has too many, its oldest is dropped.
        """
        with Session(self._writing) as session, session.begin():
            session.merge(PackRow(hash=pack.hash, text=text))
            others = [row for row in _rows(session, device) if row.name != pack.name][: PACKS_OF_A_DEVICE - 1]
            gone = col(KeptPackRow.pack_hash).not_in([row.pack_hash for row in others])
            session.exec(delete(KeptPackRow).where(col(KeptPackRow.device) == device, gone))
            session.add(KeptPackRow(device=device, pack_hash=pack.hash, name=pack.name, at=pack.at))

    def packs_of(self, device: str) -> list[UploadedPack]:
        with Session(self._engine) as session:
            return [UploadedPack(row.pack_hash, row.name, row.at) for row in _rows(session, device)]

    def text_of(self, device: str, pack_hash: str) -> str | None:
        kept = select(PackRow.text).join(KeptPackRow).where(KeptPackRow.device == device, PackRow.hash == pack_hash)
        with Session(self._engine) as session:
            return session.exec(kept).first()


def _rows(session: Session, device: str) -> list[KeptPackRow]:
    """Returns the device's packs, the newest first."""
    rows = select(KeptPackRow).where(KeptPackRow.device == device).order_by(col(KeptPackRow.at).desc())
    return list(session.exec(rows))
