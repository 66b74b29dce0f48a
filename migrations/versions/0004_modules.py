"""The Big Tiles modules that a game is played with."""

from alembic import op
from sqlalchemy import Column, String

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("game", Column("modules", String, nullable=False, server_default="[]"))
