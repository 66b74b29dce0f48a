"""Everything that comes in the box."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from app.rules.big_tiles.box import NO_BOX, Box
from app.rules.boards import Board, Position
from app.rules.cards import Cards
from app.rules.commissions.printed import Commission
from app.rules.game_options import GameOptions
from app.rules.supply import Supply
from app.rules.tracks import Limits


@dataclass(frozen=True, slots=True)
class Scenario:
    name: str
    money: int
    # If the layout is empty, the deal draws `boards` boards and arranges them.
    layout: tuple[Position, ...]
    boards: int
    # The kinds of special card in use, by their names in `SPECIALS`.
    specials: tuple[str, ...] = ()
    # In free play, the group also picks the number of boards and the special cards. The other scenarios are played in
    # order.
    free: bool = False

    @property
    def is_arranged(self) -> bool:
        return not self.layout


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Pack:
    name: str
    limits: Limits
    supply: Supply
    boards: Mapping[str, Board]
    scenarios: Mapping[str, Scenario]
    cards: Cards
    specials: Cards = ()
    box: Box = NO_BOX
    # Level 1 comes first.
    levels: Cards = ()
    # The chapters' names, and the commissions in the order of the journey.
    chapters: tuple[str, ...] = ()
    commissions: Mapping[str, Commission] = field(default_factory=dict)

    def commission_of(self, options: GameOptions) -> Commission | None:
        return self.commissions[options.commission] if options.commission else None

    def scenario_of(self, options: GameOptions) -> Scenario:
        """A commission takes the place of a scenario."""
        if own := self.commission_of(options):
            return Scenario(own.name, own.money, own.layout, len(own.layout), own.specials)
        return self.scenarios[options.scenario]

    def commission_after(self, commission: str) -> Commission | None:
        return dict(zip(self.commissions, list(self.commissions.values())[1:], strict=False)).get(commission)

    def after(self, scenario: str) -> str | None:
        """The scenario that follows this one. Free play is not in the sequence."""
        path = [id for id, each in self.scenarios.items() if not each.free]
        return dict(pairwise(path)).get(scenario)
