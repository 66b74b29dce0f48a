"""Construction cards (1, 5)."""

from dataclasses import dataclass
from enum import StrEnum, auto

from app.rules.shapes import Shape
from app.rules.tracks import Effects, Track

STAGES = (1, 2, 3)


class Kind(StrEnum):
    RESIDENTIAL = auto()
    COMMERCIAL = auto()
    INDUSTRIAL = auto()
    UTILITY = auto()
    SERVICE = auto()


ZONES = (Kind.RESIDENTIAL, Kind.COMMERCIAL, Kind.INDUSTRIAL)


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


@dataclass(frozen=True, slots=True)
class Condition:
    """All of its parts must hold."""

    services: tuple[Service, ...] = ()
    zones: tuple[tuple[Kind, int], ...] = ()
    tracks: tuple[tuple[Track, Bounds], ...] = ()


@dataclass(frozen=True, slots=True)
class Reward:
    money: int = 0
    effects: Effects = ()


@dataclass(frozen=True, slots=True)
class Card:
    """One physical card. A zone card has no shape: it takes a tile from the supply."""

    id: str
    name: str
    stage: int
    kind: Kind
    service: Service | None = None
    utility: Track | None = None
    shape: Shape | None = None
    cost: int = 0
    effects: Effects = ()
    condition: Condition = Condition()
    reward: Reward | None = None

    def __hash__(self) -> int:
        return hash(self.id)


Cards = tuple[Card, ...]


def find(cards: Cards, card_id: str) -> Card | None:
    for card in cards:
        if card.id == card_id:
            return card
    return None


def without(cards: Cards, gone: Card) -> Cards:
    return tuple([card for card in cards if card.id != gone.id])
