"""Packs, games, seats, the log and the chat."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, String

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table("pack", Column("hash", String, primary_key=True), Column("text", String, nullable=False))
    op.create_table(
        "game",
        Column("id", String, primary_key=True),
        Column("city", String, nullable=False),
        Column("scenario", String, nullable=False),
        Column("money", Integer, nullable=False),
        Column("deal", String, nullable=False),
        Column("known_deal", Boolean, nullable=False),
        Column("rules_version", Integer, nullable=False),
        Column("pack_hash", String, ForeignKey("pack.hash"), nullable=False),
        Column("token_hash", String),
        Column("invite", String, index=True, unique=True),
        Column("play_for_absent", Boolean, nullable=False),
        Column("created_at", Float, nullable=False),
        Column("started_at", Float),
        Column("rematch_id", String),
        Column("score", Integer),
        Column("rating", String),
        Column("reason", String),
    )
    op.create_table(
        "seat",
        Column("id", String, primary_key=True),
        Column("game_id", String, ForeignKey("game.id"), nullable=False, index=True),
        Column("position", Integer, nullable=False),
        Column("name", String, nullable=False),
        Column("host", Boolean, nullable=False),
        Column("secret_hash", String, index=True, unique=True),
    )
    op.create_table(
        "seat_grant",
        Column("seat_id", String, ForeignKey("seat.id", ondelete="CASCADE"), primary_key=True),
        Column("device", String, primary_key=True, index=True),
    )
    op.create_table(
        "log",
        Column("game_id", String, ForeignKey("game.id"), primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("parent", Integer, nullable=False),
        Column("deed", String, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("by_seat", Integer, nullable=False),
        Column("format", Integer, nullable=False),
        Column("move", String),
        Column("at", Float, nullable=False),
    )
    op.create_table(
        "message",
        Column("game_id", String, ForeignKey("game.id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("kind", String, nullable=False),
        Column("author", String, nullable=False),
        Column("text", String, nullable=False),
        Column("at", Float, nullable=False),
    )
