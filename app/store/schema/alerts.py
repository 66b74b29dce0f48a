"""Subscriptions to alerts, and what became of the alerts so far.

An alert that waits is not stored, because it follows from its game.
"""

from sqlmodel import Field, SQLModel


class AlertStateRow(SQLModel, table=True):
    """The table has one row."""

    __tablename__ = "alert_state"

    id: int = Field(primary_key=True)
    # No game whose last change is older than this has an alert waiting.
    settled_until: float | None = None
    # The server's VAPID keys, as PEM. They are made when first needed. New ones would end every subscription.
    private_key: str | None = None
    public_key: str | None = None


class PushSubscriptionRow(SQLModel, table=True):
    """The endpoint and the keys are stored as they are, because each push needs them."""

    __tablename__ = "push_subscription"

    device: str = Field(primary_key=True)
    endpoint: str = Field(index=True, unique=True)
    p256dh: str
    auth: str
    language: str
    used_at: float


class SentAlertRow(SQLModel, table=True):
    """The last alert of its kind that needs no more sending: it was delivered, refused for good, or not needed."""

    __tablename__ = "sent_alert"

    game_id: str = Field(foreign_key="game.id", primary_key=True, ondelete="CASCADE")
    event: str = Field(primary_key=True)
    # This is empty for the webhook.
    device: str = Field(primary_key=True)
    # The first of the seats that the alert was for.
    seat: int = Field(primary_key=True)
    version: int
    # See `Alert.about`.
    about: str
    at: float


class AlertFailureRow(SQLModel, table=True):
    __tablename__ = "alert_failure"

    id: int | None = Field(default=None, primary_key=True)
    at: float
    channel: str
    event: str
    # The start of the game's id. The row outlives the game.
    game: str | None
    cause: str
    status: int | None
    is_final: bool
