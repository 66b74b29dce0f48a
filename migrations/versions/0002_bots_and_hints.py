"""Bot seats, their reasons, and hints."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, String, false, text, true

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("game", Column("hints_allowed", Boolean, nullable=False, server_default=true()))
    op.add_column("game", Column("hints_used", Integer, nullable=False, server_default=text("0")))
    op.add_column("game", Column("bots_paused", Boolean, nullable=False, server_default=false()))
    op.add_column("seat", Column("bot", Boolean, nullable=False, server_default=false()))
    op.add_column("log", Column("why", String))
