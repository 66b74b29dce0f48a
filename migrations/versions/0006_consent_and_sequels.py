"""Who agreed to a vote, where hints were asked for, and how a seat or a challenge carries over."""

from alembic import op
from sqlalchemy import Column, Float, String, text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("game", Column("hinted", String, nullable=False, server_default="[]"))
    op.add_column("game", Column("to_beat_with", String))
    op.add_column("seat", Column("changed_hands_at", Float))
    op.add_column("seat", Column("follows", String))
    op.add_column("log", Column("consent", String))
    op.create_index("ix_log_helped", "log", ["game_id"], sqlite_where=text("(deed = 'rewind' OR why IS NOT NULL)"))
    # A rematch copied the seats. One that still has the same name and place is taken to be the same player's.
    op.execute(
        """
        UPDATE seat SET follows = earlier.id
        FROM game JOIN seat AS earlier ON earlier.game_id = game.id
        WHERE game.rematch_id = seat.game_id AND earlier.name = seat.name AND earlier.position = seat.position
        """
    )
