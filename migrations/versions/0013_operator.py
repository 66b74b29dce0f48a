"""The operator's links and sessions."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, String

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "operator_key",
        Column("hash", String, primary_key=True),
        Column("is_session", Boolean, nullable=False),
        Column("expires_at", Float, nullable=False),
    )
