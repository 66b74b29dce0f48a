"""Players and their devices.

A device is known by the hash of its cookie. Until it has a row here, it is a player of its own, whose id is that hash.
"""

from sqlmodel import Field, SQLModel


class PlayerRow(SQLModel, table=True):
    __tablename__ = "player"

    id: str = Field(primary_key=True)
    name: str | None
    colour: str | None
    language: str | None


class DeviceRow(SQLModel, table=True):
    __tablename__ = "device"

    hash: str = Field(primary_key=True)
    player: str = Field(index=True)
