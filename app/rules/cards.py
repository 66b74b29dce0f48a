"""Cards (1, 5, 9)."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.big_tiles.printed import Blueprint, Pledge
from app.rules.kinds import Bounds, Kind, Service
from app.rules.shapes import Shape
from app.rules.specials.clauses import Clause, Point
from app.rules.tracks import Effects, Track

# These describe a card too, so code that uses cards takes them from here.
__all__ = ["Bounds", "Kind", "Service"]

STAGES = (1, 2, 3)


ZONES = (Kind.RESIDENTIAL, Kind.COMMERCIAL, Kind.INDUSTRIAL)
BUILDINGS = (*ZONES, Kind.UTILITY, Kind.SERVICE, Kind.UNIQUE)
# By the names that set-ups use, in the order in which the scenarios add them.
SPECIALS = {"unique": Kind.UNIQUE, "roles": Kind.ROLE, "policies": Kind.POLICY, "news": Kind.NEWS}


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


class Adjusted(NamedTuple):
    """What a clause did, so that the table can name it. A clause that bends a rule has no figures."""

    source: "Card"
    clause: Clause
    before: int = 0
    after: int = 0


Adjustments = tuple[Adjusted, ...]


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
    clauses: tuple[Clause, ...] = ()
    art: str = ""
    # A Big Tile and a promise are never held, but are named, priced and shown like any card.
    blueprint: Blueprint | None = None
    pledge: Pledge | None = None
    # The rest is never printed: specials in force set it, as the card is played.
    far_reaching: bool = False
    may_be_second: bool = False
    off_shore: bool = False
    smallest_tile: int = 0
    adjustments: Adjustments = ()

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def reaches_district(self) -> bool:
        """A stage I service reaches what shares an edge with it; a later one, its whole district."""
        return self.stage > 1 or self.far_reaching

    @property
    def lasts(self) -> bool:
        return any(clause.point is not Point.ONCE for clause in self.clauses)


Cards = tuple[Card, ...]


def find(cards: Cards, card_id: str) -> Card | None:
    for card in cards:
        if card.id == card_id:
            return card
    return None


def without(cards: Cards, gone: Card) -> Cards:
    return tuple([card for card in cards if card.id != gone.id])
