"""Players and their devices.

A device is known by the hash of its cookie. Until it has a row here, it is a player of its own, whose id is that hash.

Two names of columns have a meaning in every table. `player` holds a player's id, and is rewritten when two players
become one. `device` holds a device's hash, and its row is deleted when the device leaves its player.
"""

from sqlmodel import Field, SQLModel


class PlayerRow(SQLModel, table=True):
    __tablename__ = "player"

    id: str = Field(primary_key=True)
    name: str | None = None
    colour: str
    # Where two players have the same colour, it goes to the one who has had it for longer.
    colour_since: float = 0
    language: str | None = None
    is_language_fixed: bool = False
    changed_at: float


class DeviceRow(SQLModel, table=True):
    __tablename__ = "device"

    hash: str = Field(primary_key=True)
    # None means that the device was removed. The row stays, because the hash may be the id of its former player.
    player: str | None = Field(index=True)
    # Pages name the device by this.
    handle: str
    # It is None until the device's first visit after an upgrade.
    user_agent: str | None
    # The time at which it was added or removed.
    at: float


class DeviceLinkRow(SQLModel, table=True):
    """A link that adds a device. A player has at most one."""

    __tablename__ = "device_link"

    player: str = Field(primary_key=True)
    secret_hash: str = Field(index=True, unique=True)
    expires_at: float
    # The device that has used the link. It is kept so that a second tap on that device is no error.
    device: str | None
