"""Games that are played over days: who is due, and what has been proposed."""

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, String

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("game", Column("over_days", Boolean, nullable=False, server_default="0"))
    # Only a replay can tell who is due in the games so far, so the server fills that in after it has started.
    op.add_column("game", Column("first_due", String))
    op.add_column("log", Column("due", String))
    op.create_table(
        "proposals",
        Column("game_id", String, ForeignKey("game.id", ondelete="CASCADE"), primary_key=True),
        Column("format", Integer, nullable=False),
        Column("body", String, nullable=False),
    )
    op.create_table(
        "voter",
        Column("game_id", String, ForeignKey("game.id", ondelete="CASCADE"), primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("player", String, primary_key=True),
    )
