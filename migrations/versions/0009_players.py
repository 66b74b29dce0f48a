"""Players, who may have several devices. Each device so far becomes a player whose id is the device's hash."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, String

revision = "0009"
down_revision = "0008"

# A player gets the name and the colour of their seat in their latest game. Of several seats there, one that they have
# not merely taken as well comes first. A tutorial's seat has a name that the player did not choose.
_PLAYERS = """
INSERT INTO player (id, name, colour, is_language_fixed, changed_at)
SELECT player, CASE WHEN NOT tutorial THEN name END,
    CASE position WHEN 1 THEN 'teal' WHEN 2 THEN 'pink' WHEN 3 THEN 'orange' ELSE 'violet' END, 0, created_at
FROM (
    SELECT player, name, position, tutorial, created_at, row_number() OVER (
        PARTITION BY player
        ORDER BY tutorial, created_at DESC, (SELECT count(*) FROM seat_grant WHERE seat_id = seat.id), position
    ) AS place
    FROM seat_grant JOIN seat ON seat.id = seat_id JOIN game ON game.id = game_id
)
WHERE place = 1
"""
_DEVICES = """
INSERT INTO device (hash, player, handle, at)
SELECT player, player, lower(hex(randomblob(16))), min(created_at)
FROM seat_grant JOIN seat ON seat.id = seat_id JOIN game ON game.id = game_id
GROUP BY player
"""


def upgrade() -> None:
    op.execute("DROP INDEX ix_seat_grant_device")
    for table in ("seat_grant", "kept_pack"):
        op.execute(f"ALTER TABLE {table} RENAME COLUMN device TO player")
    op.create_index("ix_seat_grant_player", "seat_grant", ["player"])
    op.create_table(
        "player",
        Column("id", String, primary_key=True),
        Column("name", String),
        Column("colour", String, nullable=False),
        Column("language", String),
        Column("is_language_fixed", Boolean, nullable=False),
        Column("changed_at", Float, nullable=False),
    )
    op.create_table(
        "device",
        Column("hash", String, primary_key=True),
        Column("player", String, index=True),
        Column("handle", String, nullable=False),
        Column("user_agent", String),
        Column("at", Float, nullable=False),
    )
    op.create_table(
        "device_link",
        Column("player", String, primary_key=True),
        Column("secret_hash", String, nullable=False, index=True, unique=True),
        Column("expires_at", Float, nullable=False),
        Column("device", String),
    )
    op.execute(_PLAYERS)
    op.execute(_DEVICES)
