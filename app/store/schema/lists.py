"""What a player's list of games needs beyond the games: what they own, have seen, hidden or lost to a deletion."""

from sqlmodel import Field, SQLModel


class SeatOwnerRow(SQLModel, table=True):
    """A player who held the host's seat before somebody else got at it."""

    __tablename__ = "seat_owner"

    seat_id: str = Field(foreign_key="seat.id", primary_key=True, ondelete="CASCADE")
    player: str = Field(primary_key=True)


class SeenRow(SQLModel, table=True):
    """How far a player has followed a game: the last line of its log, and the last message of its chat."""

    __tablename__ = "seen"

    player: str = Field(primary_key=True)
    game_id: str = Field(foreign_key="game.id", primary_key=True, index=True, ondelete="CASCADE")
    version: int
    message: int


class HiddenGameRow(SQLModel, table=True):
    __tablename__ = "hidden_game"

    player: str = Field(primary_key=True)
    game_id: str = Field(foreign_key="game.id", primary_key=True, index=True, ondelete="CASCADE")
    at: float


class DeletedGameRow(SQLModel, table=True):
    """What is kept of a deleted game for a while, to tell its players and to explain its links."""

    __tablename__ = "deleted_game"

    id: int | None = Field(default=None, primary_key=True)
    city: str
    # The name of the host who deleted the game, or None for the server's operator.
    host_name: str | None
    at: float


class DeletedLinkRow(SQLModel, table=True):
    """A deleted game's id, its invite, or the hash of the link to one of its seats. None of them opens anything now."""

    __tablename__ = "deleted_link"

    key: str = Field(primary_key=True)
    deleted_id: int = Field(foreign_key="deleted_game.id", index=True, ondelete="CASCADE")


class DeletionNoticeRow(SQLModel, table=True):
    """The player has yet to acknowledge that a game of theirs was deleted."""

    __tablename__ = "deletion_notice"

    player: str = Field(primary_key=True)
    deleted_id: int = Field(foreign_key="deleted_game.id", primary_key=True, index=True, ondelete="CASCADE")
