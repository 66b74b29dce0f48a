"""Everything that comes in the box."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.rules.boards import Board, Position
from app.rules.cards import Cards
from app.rules.supply import Supply
from app.rules.tracks import Limits


@dataclass(frozen=True, slots=True)
class Scenario:
    name: str
    money: int
    # Without a layout of its own, the deal draws so many boards and arranges them.
    layout: tuple[Position, ...]
    boards: int


@dataclass(frozen=True, slots=True)
class Pack:
    name: str
    limits: Limits
    supply: Supply
    boards: Mapping[str, Board]
    scenarios: Mapping[str, Scenario]
    cards: Cards
