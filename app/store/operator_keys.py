"""The hashes of the links and sessions that open the operator's page. Each method is one transaction."""

from typing import NamedTuple

from sqlalchemy import Engine, delete
from sqlmodel import Session, col, select

from app.store.schema.operator import OperatorKeyRow

LINK_SECONDS = 10 * 60
SESSION_SECONDS = 60 * 60


class Ended(NamedTuple):
    sessions: int
    links: int


class OperatorKeys:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def add_link(self, link_hash: str, now: float) -> None:
        """Also deletes the links and sessions that have expired."""
        with Session(self._writing) as session, session.begin():
            session.exec(delete(OperatorKeyRow).where(col(OperatorKeyRow.expires_at) <= now))
            session.add(OperatorKeyRow(hash=link_hash, is_session=False, expires_at=now + LINK_SECONDS))

    def has_link(self, link_hash: str, now: float) -> bool:
        with Session(self._engine) as session:
            return _in_force(session, link_hash, now, is_session=False) is not None

    def start_session(self, link_hash: str, session_hash: str, now: float) -> bool:
        """Spends the link. Returns False, and changes nothing, if the link does not work."""
        with Session(self._writing) as session, session.begin():
            if not (link := _in_force(session, link_hash, now, is_session=False)):
                return False
            session.delete(link)
            session.add(OperatorKeyRow(hash=session_hash, is_session=True, expires_at=now + SESSION_SECONDS))
            return True

    def session_end(self, session_hash: str, now: float) -> float | None:
        """Returns the time at which the session expires, or None if there is no such session now."""
        with Session(self._engine) as session:
            found = _in_force(session, session_hash, now, is_session=True)
            return found.expires_at if found else None

    def end_session(self, session_hash: str) -> None:
        with Session(self._writing) as session, session.begin():
            session.exec(delete(OperatorKeyRow).where(col(OperatorKeyRow.hash) == session_hash))

    def end_all(self, now: float) -> Ended:
        """Returns how many of the sessions and links still worked."""
        with Session(self._writing) as session, session.begin():
            are_sessions = session.exec(select(OperatorKeyRow.is_session).where(OperatorKeyRow.expires_at > now)).all()
            session.exec(delete(OperatorKeyRow))
            return Ended(sessions=are_sessions.count(True), links=are_sessions.count(False))


def _in_force(session: Session, key_hash: str, now: float, *, is_session: bool) -> OperatorKeyRow | None:
    row = session.get(OperatorKeyRow, key_hash)
    return row if row and row.is_session == is_session and row.expires_at > now else None
