"""Groups, the group that a game belongs to, and since when a player has had their colour."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, String

revision = "0011"
down_revision = "0010"


def _group_id(*, primary_key: bool) -> Column[str]:
    group = ForeignKey("player_group.id", ondelete="CASCADE")
    return Column("group_id", String, group, primary_key=primary_key, nullable=False, index=not primary_key)


def upgrade() -> None:
    op.add_column("game", Column("group_id", String))
    op.create_index("ix_game_group_id", "game", ["group_id"])
    op.add_column("game", Column("practice", Boolean, nullable=False, server_default="0"))
    # Earlier games did not say where they came from. A tutorial and a branch have a known deal, and an import has
    # moves that are older than its table.
    op.execute(
        "UPDATE game SET practice = 1"
        " WHERE known_deal OR EXISTS (SELECT 1 FROM log WHERE game_id = game.id AND version = 1 AND at < created_at)"
    )
    op.create_table(
        "player_group",
        Column("id", String, primary_key=True),
        Column("name", String, nullable=False),
        Column("link", String, nullable=False, index=True, unique=True),
        Column("player", String, nullable=False),
        Column("password_proof", String),
        Column("active_at", Float, nullable=False),
    )
    op.create_table(
        "group_member",
        _group_id(primary_key=True),
        Column("player", String, primary_key=True, index=True),
        Column("id", String, nullable=False),
        Column("joined_at", Float, nullable=False),
    )
    op.create_table("group_invitation", _group_id(primary_key=True), Column("player", String, primary_key=True))
    op.create_table(
        "group_kept_win",
        Column("id", String, primary_key=True),
        _group_id(primary_key=False),
        Column("city", String, nullable=False),
        Column("started_at", Float, nullable=False),
        Column("scenario", String),
        Column("level", Integer),
        Column("commission", String),
        Column("score", Integer, nullable=False),
        Column("rating", String),
        Column("reason", String, nullable=False),
        Column("winning_score", Integer),
        Column("stars", Integer),
        *(Column(name, Boolean, nullable=False) for name in ("hints", "bots", "rewind", "known_deal")),
    )
    op.create_table(
        "group_notice",
        _group_id(primary_key=True),
        Column("player", String, primary_key=True, index=True),
        Column("kind", String, nullable=False),
        Column("group_name", String, nullable=False),
        Column("at", Float, nullable=False),
    )
    op.add_column("player", Column("colour_since", Float, nullable=False, server_default="0"))
