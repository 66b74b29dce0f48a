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

# By the number of players.
HAND_SIZE = {1: 7, 2: 5, 3: 4, 4: 3}
MOST_CARDS_DEALT = max(seats * cards for seats, cards in HAND_SIZE.items())

ZONES = (Kind.RESIDENTIAL, Kind.COMMERCIAL, Kind.INDUSTRIAL)
BUILDINGS = (*ZONES, Kind.UTILITY, Kind.SERVICE, Kind.UNIQUE)
# The kinds of special card, by their names in a game's options. The scenarios add them in this order.
SPECIALS = {"unique": Kind.UNIQUE, "roles": Kind.ROLE, "policies": Kind.POLICY, "news": Kind.NEWS}


@dataclass(frozen=True, slots=True)
class Condition:
    """What a zone needs in order to earn its reward. All parts of a condition must hold."""

    services: tuple[Service, ...] = ()
    zones: tuple[tuple[Kind, int], ...] = ()
    tracks: tuple[tuple[Track, Bounds], ...] = ()
    # A special card has ruled that each of these services reaches the zone, or does not, whatever the map says.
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
    """What a clause did, so that a page can name its source. If the clause changed no figure, both figures are 0."""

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
    # The clauses are a special card's rules. `art` names a unique building's picture, or another special card's icon.
    clauses: tuple[Clause, ...] = ()
    art: str = ""
    # A Big Tile and a promise are never held, but are named, priced and shown like any card.
    blueprint: Blueprint | None = None
    pledge: Pledge | None = None
    # The remaining fields are never printed. The special cards in force set them as the card is played.
    far_reaching: bool = False
    may_be_second: bool = False
    off_shore: bool = False
    smallest_tile: int = 0
    adjustments: Adjustments = ()

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def reaches_district(self) -> bool:
        """A stage I service reaches the tiles that share an edge with it. A later one reaches its whole district."""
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
