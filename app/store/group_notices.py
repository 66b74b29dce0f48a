"""What a player is told once about a group: that they were removed, or have become its founder."""

import time
from enum import StrEnum, auto
from typing import NamedTuple

from sqlalchemy import Engine, delete
from sqlmodel import Session, col, select

from app.store.records import Group
from app.store.schema.groups import GroupNoticeRow


class NoticeKind(StrEnum):
    REMOVED = auto()
    FOUNDER = auto()


class GroupNotice(NamedTuple):
    group_id: str
    group_name: str
    kind: NoticeKind
    at: float


class GroupNotices:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def of_player(self, player_id: str, most: int) -> list[GroupNotice]:
        """The latest comes first."""
        found = select(GroupNoticeRow).filter_by(player=player_id).order_by(col(GroupNoticeRow.at).desc()).limit(most)
        with Session(self._engine) as session:
            return [GroupNotice(it.group_id, it.group_name, NoticeKind(it.kind), it.at) for it in session.exec(found)]

    def dismiss(self, player_id: str, group_id: str) -> None:
        with Session(self._writing) as session, session.begin():
            session.exec(delete(GroupNoticeRow).filter_by(player=player_id, group_id=group_id))

    def expire(self, before: float) -> None:
        with Session(self._writing) as session, session.begin():
            session.exec(delete(GroupNoticeRow).where(col(GroupNoticeRow.at) < before))


def note_change(session: Session, before: Group, after: Group, by: str | None) -> None:
    """Call this in the transaction that saves the group. It also drops the notices that are no longer true."""
    outdated = set(after.players) - set(before.players)
    due = dict.fromkeys(set(before.players) - set(after.players) - {by}, NoticeKind.REMOVED)
    if after.founder != before.founder:
        outdated.add(before.founder)
        due[after.founder] = NoticeKind.FOUNDER
    session.exec(delete(GroupNoticeRow).filter_by(group_id=after.id).where(col(GroupNoticeRow.player).in_(outdated)))
    for player_id, kind in due.items():
        row = GroupNoticeRow(group_id=after.id, player=player_id, kind=kind, group_name=after.name, at=time.time())
        session.merge(row)
