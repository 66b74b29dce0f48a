"""Groups and their members. Each method is one transaction."""

import time

from sqlalchemy import Engine, delete, func, update
from sqlmodel import Session, col, select

from app.store.group_notices import note_change
from app.store.records import Group, Member
from app.store.schema.games import GameRow
from app.store.schema.groups import GroupRow, InvitationRow, KeptWinRow, MemberRow


class Groups:
    def __init__(self, engine: Engine, writing: Engine) -> None:
        self._engine, self._writing = engine, writing

    def get(self, group_id: str) -> Group | None:
        with Session(self._engine) as session:
            return read_group(session, group_id)

    def with_link(self, link: str) -> Group | None:
        with Session(self._engine) as session:
            return read_group(session, session.exec(select(GroupRow.id).where(GroupRow.link == link)).first())

    def of_player(self, player_id: str) -> list[Group]:
        """They come in the order in which the player joined them."""
        ids = select(MemberRow.group_id).where(MemberRow.player == player_id).order_by(col(MemberRow.joined_at))
        with Session(self._engine) as session:
            return [group for group_id in session.exec(ids).all() if (group := read_group(session, group_id))]

    def count(self) -> int:
        with Session(self._engine) as session:
            return session.exec(select(func.count()).select_from(GroupRow)).one()

    def save(self, group: Group, by: str | None = None) -> None:
        """Writes the whole group. One that has no members left is deleted, and its games stay with their players.

        `by` is the player who has changed it, and who therefore need not be told.
        """
        with Session(self._writing) as session, session.begin():
            if not group.members:
                session.exec(update(GameRow).where(col(GameRow.group_id) == group.id).values(group_id=None))
                session.exec(delete(GroupRow).where(col(GroupRow.id) == group.id))
                return
            if before := read_group(session, group.id):
                note_change(session, before, group, by)
            session.merge(
                GroupRow(
                    id=group.id,
                    name=group.name,
                    link=group.link,
                    player=group.founder,
                    password_proof=group.password_proof,
                    active_at=time.time(),
                )
            )
            for table in (MemberRow, InvitationRow):
                session.exec(delete(table).where(col(table.group_id) == group.id))
            session.add_all(MemberRow.model_validate(each, update={"group_id": group.id}) for each in group.members)
            session.add_all(InvitationRow(group_id=group.id, player=player_id) for player_id in group.invited)

    def save_password_proof(self, player_id: str, proof: str) -> None:
        """Writes it to every group of the player."""
        theirs = select(MemberRow.group_id).where(MemberRow.player == player_id)
        with Session(self._writing) as session, session.begin():
            session.exec(update(GroupRow).where(col(GroupRow.id).in_(theirs)).values(password_proof=proof))

    def expire(self, before: float) -> None:
        """Deletes the groups that have no game and no win, and have not been active since the given time."""
        games, wins = (select(table.id).where(table.group_id == GroupRow.id) for table in (GameRow, KeptWinRow))
        with Session(self._writing) as session, session.begin():
            session.exec(delete(GroupRow).where(col(GroupRow.active_at) < before, ~games.exists(), ~wins.exists()))


def read_group(session: Session, group_id: str | None) -> Group | None:
    if group_id is None or (row := session.get(GroupRow, group_id)) is None:
        return None
    rows = session.exec(select(MemberRow).where(MemberRow.group_id == group_id).order_by(col(MemberRow.joined_at)))
    members = tuple(Member(each.id, each.player, each.joined_at) for each in rows)
    invited = frozenset(session.exec(select(InvitationRow.player).where(InvitationRow.group_id == group_id)))
    return Group(
        id=row.id,
        name=row.name,
        link=row.link,
        founder=row.player,
        members=members,
        # A player has rows of both kinds once they have added a device that had been invited.
        invited=invited - {member.player for member in members},
        password_proof=row.password_proof,
    )
