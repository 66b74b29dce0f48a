"""The links that show a game on a big screen."""

from alembic import op
from sqlalchemy import Column, ForeignKey, String

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "screen_link",
        Column("key", String, primary_key=True),
        Column("game_id", String, ForeignKey("game.id"), nullable=False, index=True, unique=True),
    )
