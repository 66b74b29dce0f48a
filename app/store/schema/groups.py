"""Groups, with their members. A game names its group in its own row."""

from sqlmodel import Field, SQLModel


class GroupRow(SQLModel, table=True):
    __tablename__ = "player_group"

    id: str = Field(primary_key=True)
    name: str
    # The key of the link by which people join. It is stored as it is, because members are shown it again.
    link: str = Field(index=True, unique=True)
    # The founder.
    player: str
    # It shows that a member has given the server's password, and cannot be made or checked without the server's key.
    password_proof: str | None
    # The last time that it was changed, or that one of its games was deleted. An empty group expires after it.
    active_at: float


class MemberRow(SQLModel, table=True):
    __tablename__ = "group_member"

    group_id: str = Field(foreign_key="player_group.id", primary_key=True, ondelete="CASCADE")
    player: str = Field(primary_key=True, index=True)
    # Forms name a member by this, because a player's id is never put into a page.
    id: str
    joined_at: float


class InvitationRow(SQLModel, table=True):
    """A player sat at the table that a group was made from, and has not yet said whether they join."""

    __tablename__ = "group_invitation"

    group_id: str = Field(foreign_key="player_group.id", primary_key=True, ondelete="CASCADE")
    player: str = Field(primary_key=True)


class GroupNoticeRow(SQLModel, table=True):
    """The player has yet to acknowledge that they were removed from the group, or have become its founder."""

    __tablename__ = "group_notice"

    group_id: str = Field(foreign_key="player_group.id", primary_key=True, ondelete="CASCADE")
    player: str = Field(primary_key=True, index=True)
    kind: str
    # It is the name at that time, because a removed member learns nothing more of the group.
    group_name: str
    at: float


class KeptWinRow(SQLModel, table=True):
    """A group's win whose game has been deleted. The columns are those of `store/results.py`."""

    __tablename__ = "group_kept_win"

    id: str = Field(primary_key=True)
    group_id: str = Field(foreign_key="player_group.id", index=True, ondelete="CASCADE")
    city: str
    started_at: float
    scenario: str | None
    level: int | None
    commission: str | None
    score: int
    rating: str | None
    reason: str
    winning_score: int | None
    stars: int | None
    hints: bool
    bots: bool
    rewind: bool
    known_deal: bool
