"""The workshop's drafts, and their undo steps."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, String

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "draft",
        Column("id", String, primary_key=True),
        Column("player", String, nullable=False, index=True),
        Column("version", Integer, nullable=False),
        Column("changed_at", Float, nullable=False),
        *(Column(name, String, nullable=False) for name in ("hash", "name")),
        *(Column(name, Integer, nullable=False) for name in ("cards", "boards", "faults")),
        Column("text", String, nullable=False),
    )
    op.create_table(
        "draft_step",
        Column("draft_id", String, ForeignKey("draft.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("is_undone", Boolean, nullable=False),
        *(Column(name, String, nullable=False) for name in ("sentence", "figures")),
        Column("start", Integer, nullable=False),
        *(Column(name, String, nullable=False) for name in ("removed", "inserted")),
    )
