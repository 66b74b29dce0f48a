"""Alerts: subscriptions to Web Push, the alerts that were sent, and those that failed."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, String

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "alert_state",
        Column("id", Integer, primary_key=True),
        Column("settled_until", Float),
        Column("private_key", String),
        Column("public_key", String),
    )
    op.create_table(
        "push_subscription",
        Column("device", String, primary_key=True),
        Column("endpoint", String, nullable=False, index=True, unique=True),
        Column("p256dh", String, nullable=False),
        Column("auth", String, nullable=False),
        Column("language", String, nullable=False),
        Column("used_at", Float, nullable=False),
    )
    op.create_table(
        "sent_alert",
        Column("game_id", String, ForeignKey("game.id", ondelete="CASCADE"), primary_key=True),
        Column("event", String, primary_key=True),
        Column("device", String, primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("about", String, nullable=False),
        Column("at", Float, nullable=False),
    )
    op.create_table(
        "alert_failure",
        Column("id", Integer, primary_key=True),
        Column("at", Float, nullable=False),
        Column("channel", String, nullable=False),
        Column("event", String, nullable=False),
        Column("game", String),
        Column("cause", String, nullable=False),
        Column("status", Integer),
        Column("is_final", Boolean, nullable=False),
    )
