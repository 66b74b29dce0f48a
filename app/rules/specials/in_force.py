"""The special cards that apply just now, and what they make of a figure."""

from dataclasses import dataclass, field
from typing import NamedTuple

from app.rules.cards import Adjusted, Adjustments, Card, Cards
from app.rules.specials.clauses import Clause, Point

Sourced = tuple[tuple[Card, Clause], ...]


class Figure(NamedTuple):
    """A price or a score, and what the special cards in force did to it."""

    value: int
    adjustments: Adjustments = ()


@dataclass(frozen=True, slots=True)
class InForce:
    buildings: Cards = ()
    # The roles that have been chosen so far, by seat.
    roles: Cards = ()
    policies: Cards = ()
    # At most one news card is in force.
    news: Cards = ()
    # The game's level and all below it, lowest first. A level's `stage` is its number.
    levels: Cards = ()
    # These two cache answers that a search asks for thousands of times.
    _at: dict[tuple[Point, int], Sourced] = field(default_factory=dict, init=False, compare=False, repr=False)
    played: dict[tuple[Card, int], Card] = field(default_factory=dict, init=False, compare=False, repr=False)

    def __bool__(self) -> bool:
        return bool(self.roles or self.buildings or self.policies or self.news or self.levels)

    def sources(self, seat: int) -> Cards:
        """The cards in force, in the order in which they act on this seat's move."""
        return (*self.levels, *self.buildings, *self.roles[seat : seat + 1], *self.policies, *self.news)

    def at(self, point: Point, seat: int) -> Sourced:
        if (found := self._at.get((point, seat))) is None:
            found = tuple([(card, each) for card in self.sources(seat) for each in card.clauses if each.point is point])
            self._at[point, seat] = found
        return found

    def bending(self, point: Point, seat: int) -> Adjustments:
        return tuple([Adjusted(source, clause) for source, clause in self.at(point, seat)])

    def figure(self, point: Point, seat: int, value: int, least: int | None = 0) -> Figure:
        """Applies the clauses at a point to a value. The result is never below `least`, so no cost is negative."""
        adjustments: Adjustments = ()
        for source, clause in self.at(point, seat):
            after = value + clause.by if least is None else max(least, value + clause.by)
            if after != value:
                adjustments += (Adjusted(source, clause, value, after),)
            value = after
        return Figure(value, adjustments)
