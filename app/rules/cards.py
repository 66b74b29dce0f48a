"""Cards (1, 5, 9)."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from app.rules.shapes import Shape
from app.rules.tracks import Effects, Track

if TYPE_CHECKING:
    from app.rules.big_tiles.box import Blueprint, Pledge
    from app.rules.specials.clauses import Adjustments, Clause

STAGES = (1, 2, 3)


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


ZONES = (Kind.RESIDENTIAL, Kind.COMMERCIAL, Kind.INDUSTRIAL)
BUILDINGS = (*ZONES, Kind.UTILITY, Kind.SERVICE, Kind.UNIQUE)
# By the names that set-ups use, in the order in which the scenarios add them.
SPECIALS = {"unique": Kind.UNIQUE, "roles": Kind.ROLE, "policies": Kind.POLICY, "news": Kind.NEWS}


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
    # Services that a special card says reach, or do not, whatever the map says.
    ruled: tuple[tuple[Service, bool], ...] = ()

    @property
    def from_the_map(self) -> tuple[Service, ...]:
        """The services whose reach depends on the place."""
        return tuple([each for each in self.services if each not in dict(self.ruled)]) if self.ruled else self.services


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
    # A special card's rules; and the picture of a unique building, or the icon of another.
    clauses: tuple["Clause", ...] = ()
    art: str = ""
    # A Big Tile and a promise are never held, but are named, priced and shown like any card.
    blueprint: "Blueprint | None" = None
    pledge: "Pledge | None" = None
    # The rest is never printed: specials in force set it, as the card is played.
    far_reaching: bool = False
    may_be_second: bool = False
    off_shore: bool = False
    smallest_tile: int = 0
    adjustments: "Adjustments" = ()

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def reaches_district(self) -> bool:
        """A stage I service reaches what shares an edge with it; a later one, its whole district."""
        return self.stage > 1 or self.far_reaching

    @property
    def lasts(self) -> bool:
        return any(clause.point != "once" for clause in self.clauses)


Cards = tuple[Card, ...]


def find(cards: Cards, card_id: str) -> Card | None:
    for card in cards:
        if card.id == card_id:
            return card
    return None


def without(cards: Cards, gone: Card) -> Cards:
    return tuple([card for card in cards if card.id != gone.id])
