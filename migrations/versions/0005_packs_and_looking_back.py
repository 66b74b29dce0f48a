"""Packs that devices bring, the tutorial, challenges, par and reviews."""

import secrets
from base64 import b32encode

from alembic import op
from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, String, text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for name in ("own_pack", "tutorial", "rewound_before"):
        op.add_column("game", Column(name, Boolean, nullable=False, server_default="0"))
    for name in ("challenge", "par", "review"):
        op.add_column("game", Column(name, String))
    op.add_column("game", Column("to_beat", Integer))
    connection = op.get_bind()
    for (game,) in connection.execute(text("SELECT id FROM game")).all():
        key = b32encode(secrets.token_bytes(20)).decode().lower()[:26]
        connection.execute(text("UPDATE game SET challenge = :key WHERE id = :id"), {"key": key, "id": game})
    op.create_index("ix_game_challenge", "game", ["challenge"], unique=True)
    op.create_index("ix_game_pack_hash", "game", ["pack_hash"])
    op.create_index("ix_game_started_at", "game", ["started_at"])
    op.create_table(
        "kept_pack",
        Column("device", String, primary_key=True),
        Column("pack_hash", String, ForeignKey("pack.hash"), primary_key=True, index=True),
        Column("name", String, nullable=False),
        Column("at", Float, nullable=False),
    )
