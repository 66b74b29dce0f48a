"""The kinds of card and of service, and the bounds that a condition sets. Cards, clauses and goals all use them."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Kind(StrEnum):
    RESIDENTIAL = auto()
    COMMERCIAL = auto()
    INDUSTRIAL = auto()
    UTILITY = auto()
    SERVICE = auto()
    UNIQUE = auto()
    ROLE = auto()
    POLICY = auto()
    NEWS = auto()
    BIG_TILE = auto()
    PROMISE = auto()
    LEVEL = auto()


class Service(StrEnum):
    HEALTH = auto()
    EDUCATION = auto()
    TRANSPORT = auto()
    FIRE = auto()
    POLICE = auto()
    PARKS = auto()


@dataclass(frozen=True, slots=True)
class Bounds:
    """Where a marker must stand. Both ends are included; None leaves that end open."""

    min: int | None = None
    max: int | None = None

    def __contains__(self, value: int) -> bool:
        return (self.min is None or value >= self.min) and (self.max is None or value <= self.max)
