"""The operator's links and sessions."""

from sqlmodel import Field, SQLModel


class OperatorKeyRow(SQLModel, table=True):
    """The hash of a link's key or of a session's cookie. No backup holds these rows."""

    __tablename__ = "operator_key"

    hash: str = Field(primary_key=True)
    is_session: bool
    expires_at: float
