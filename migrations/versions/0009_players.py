"""Players, who may have several devices. Each device so far becomes a player whose id is the device's hash."""

from alembic import op
from sqlalchemy import Column, String

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.execute("DROP INDEX ix_seat_grant_device")
    for table in ("seat_grant", "kept_pack"):
        op.execute(f"ALTER TABLE {table} RENAME COLUMN device TO player")
    op.create_index("ix_seat_grant_player", "seat_grant", ["player"])
    op.create_table(
        "player",
        Column("id", String, primary_key=True),
        Column("name", String),
        Column("colour", String),
        Column("language", String),
    )
    op.create_table(
        "device", Column("hash", String, primary_key=True), Column("player", String, nullable=False, index=True)
    )
