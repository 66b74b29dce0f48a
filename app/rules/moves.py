"""What a player can do. Each move's fields are its JSON form."""

from dataclasses import dataclass, field
from typing import Literal

from app.rules.shapes import Cell


@dataclass(frozen=True, slots=True)
class Develop:
    """Pay for a face-down board and turn it over."""

    board: str
    type: Literal["develop"] = field(default="develop", kw_only=True)


@dataclass(frozen=True, slots=True)
class Build:
    """Play a card, with its tile on these cells."""

    card: str
    cells: tuple[Cell, ...]
    type: Literal["build"] = field(default="build", kw_only=True)


@dataclass(frozen=True, slots=True)
class Exchange:
    """Spend the turn on putting one card on the exchange pile."""

    card: str
    type: Literal["exchange"] = field(default="exchange", kw_only=True)


@dataclass(frozen=True, slots=True)
class EndMilestone:
    """Score the milestone, or the game."""

    type: Literal["end_milestone"] = field(default="end_milestone", kw_only=True)


@dataclass(frozen=True, slots=True)
class Swap:
    """After a milestone, put these cards on the exchange pile. An empty list keeps the hand."""

    cards: tuple[str, ...]
    type: Literal["swap"] = field(default="swap", kw_only=True)


@dataclass(frozen=True, slots=True)
class Draw:
    """Take the top card of a stage pile, or a card of the exchange pile."""

    pile: int | None = None
    card: str | None = None
    type: Literal["draw"] = field(default="draw", kw_only=True)

    def __post_init__(self) -> None:
        if (self.pile is None) == (self.card is None):
            raise ValueError("a draw names either a pile or a card")


@dataclass(frozen=True, slots=True)
class Policy:
    """Play a policy as the turn's card."""

    card: str
    type: Literal["policy"] = field(default="policy", kw_only=True)


@dataclass(frozen=True, slots=True)
class Choose:
    """Keep a role or a promise that is on offer, or send staff."""

    option: str
    type: Literal["choose"] = field(default="choose", kw_only=True)


@dataclass(frozen=True, slots=True)
class BigTile:
    """Build a Big Tile on these cells."""

    tile: str
    cells: tuple[Cell, ...]
    type: Literal["big_tile"] = field(default="big_tile", kw_only=True)

    @property
    def card(self) -> str:
        return self.tile


@dataclass(frozen=True, slots=True)
class Pass:
    """Let the last turn go by, once the grand residence has won the game."""

    type: Literal["pass"] = field(default="pass", kw_only=True)


Move = Develop | Build | Exchange | EndMilestone | Swap | Draw | Policy | Choose | BigTile | Pass
