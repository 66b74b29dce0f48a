"""A game's choice of special cards, and the layout that its group arranged."""

from alembic import op
from sqlalchemy import Boolean, Column, String, false

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("game", Column("specials", String))
    op.add_column("game", Column("layout", String))
    op.add_column("game", Column("mild_news", Boolean, nullable=False, server_default=false()))
