"""Which game each big screen's key shows. Each method is one transaction."""

from collections.abc import Sequence

from sqlalchemy import Engine, delete
from sqlmodel import Session, col, select

from app.store.schema.games import ScreenLinkRow


class ScreenLinks:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def game_with(self, key: str) -> str | None:
        with Session(self._engine) as session:
            return session.exec(select(ScreenLinkRow.game_id).where(ScreenLinkRow.key == key)).first()

    def key_of(self, game_id: str) -> str | None:
        with Session(self._engine) as session:
            link = _link_of(session, game_id)
            return link.key if link else None

    def add(self, game_id: str, key: str) -> bool:
        """Returns False, and changes nothing, if the game has a key already."""
        with Session(self._writing) as session, session.begin():
            if _link_of(session, game_id):
                return False
            session.add(ScreenLinkRow(key=key, game_id=game_id))
            return True

    def remove(self, game_ids: Sequence[str]) -> bool:
        """Returns whether any of the games had a key."""
        with Session(self._writing) as session, session.begin():
            return bool(session.exec(delete(ScreenLinkRow).where(col(ScreenLinkRow.game_id).in_(game_ids))).rowcount)

    def move(self, game_id: str, next_id: str) -> bool:
        """Gives a game's key to the next game, unless that has one. Returns whether a key was moved."""
        with Session(self._writing) as session, session.begin():
            if _link_of(session, next_id) or not (link := _link_of(session, game_id)):
                return False
            link.game_id = next_id
            return True


def _link_of(session: Session, game_id: str) -> ScreenLinkRow | None:
    return session.exec(select(ScreenLinkRow).where(ScreenLinkRow.game_id == game_id)).first()
