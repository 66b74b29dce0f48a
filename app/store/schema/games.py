"""Games, with their packs, seats, logs and chat."""

from sqlalchemy import Index, text
from sqlmodel import Field, SQLModel

# Matches the log lines that rule a game out for a record: rewinds and bots' moves. SQLite uses the partial index
# only if a query repeats this condition word for word.
HELPED = text("(deed = 'rewind' OR why IS NOT NULL)")


class PackRow(SQLModel, table=True):
    """A game keeps the pack that it began with, so that rebalancing never touches it."""

    __tablename__ = "pack"

    hash: str = Field(primary_key=True)
    text: str


class GameRow(SQLModel, table=True):
    __tablename__ = "game"

    id: str = Field(primary_key=True)
    city: str
    # JSON: the fields of `GameOptions`. One that is missing has its default.
    options: str
    deal: str
    known_deal: bool
    rules_version: int
    pack_hash: str = Field(foreign_key="pack.hash", index=True)
    token_hash: str | None
    invite: str | None = Field(index=True, unique=True)
    play_for_absent: bool
    created_at: float
    started_at: float | None = Field(index=True)
    rematch_id: str | None
    resumed_from: str | None = Field(index=True)
    score: int | None
    rating: str | None
    reason: str | None
    winning_score: int | None
    stars: int | None
    hints_allowed: bool
    hints_used: int
    # JSON: a list of versions.
    hinted: str
    bots_paused: bool
    own_pack: bool
    tutorial: bool
    rewound_before: bool
    challenge: str | None = Field(index=True, unique=True)
    to_beat: int | None
    # JSON: the pack's hash and the options that `to_beat` was made with.
    to_beat_with: str | None
    par: str | None
    review: str | None
    # JSON: {pack_hash, layout, boards}.
    new_land: str | None
    # It is no foreign key, because a table in memory may still write the id of a group that has just been deleted.
    group_id: str | None = Field(index=True)
    practice: bool
    over_days: bool
    # JSON: the seats that are due while the log has no line. See `LogRow.due`.
    first_due: str | None


class KeptPackRow(SQLModel, table=True):
    """An uploaded pack, which stays on offer to the player who uploaded it."""

    __tablename__ = "kept_pack"

    player: str = Field(primary_key=True)
    pack_hash: str = Field(foreign_key="pack.hash", primary_key=True, index=True)
    name: str
    at: float


class ScreenLinkRow(SQLModel, table=True):
    """The key that shows a game on a big screen. It is stored as it is, because players are shown it again."""

    __tablename__ = "screen_link"

    key: str = Field(primary_key=True)
    game_id: str = Field(foreign_key="game.id", index=True, unique=True)


class SeatRow(SQLModel, table=True):
    __tablename__ = "seat"

    id: str = Field(primary_key=True)
    game_id: str = Field(foreign_key="game.id", index=True)
    position: int
    name: str
    host: bool
    secret_hash: str | None = Field(index=True, unique=True)
    bot: bool
    changed_hands_at: float | None
    follows: str | None


class GrantRow(SQLModel, table=True):
    """A player holds a seat."""

    __tablename__ = "seat_grant"

    seat_id: str = Field(foreign_key="seat.id", primary_key=True, ondelete="CASCADE")
    player: str = Field(primary_key=True, index=True)


class LogRow(SQLModel, table=True):
    """Log rows are only ever appended. With the game's row and its pack, they are enough to rebuild the game."""

    __tablename__ = "log"
    __table_args__ = (Index("ix_log_helped", "game_id", sqlite_where=HELPED),)

    game_id: str = Field(foreign_key="game.id", primary_key=True)
    version: int = Field(primary_key=True)
    parent: int
    # A `LineKind`. The column keeps the name that released databases have.
    deed: str
    seat: int
    by_seat: int
    format: int
    move: str | None
    at: float
    why: str | None
    # JSON: {without, changed_hands}.
    consent: str | None
    # JSON: the seats that are due after this line. It saves a list of games their replays, and only the last line's is
    # read. It is the one value of a row that may be written later, when a replay finds it missing or wrong.
    due: str | None


class MessageRow(SQLModel, table=True):
    __tablename__ = "message"

    game_id: str = Field(foreign_key="game.id", primary_key=True)
    number: int = Field(primary_key=True)
    kind: str
    author: str
    text: str
    at: float
