"""Districts that can no longer get the tiles that they need (7, 8), and the moves that would bring that about.

Only public knowledge is used. A dead end does not lose the game by itself, because empty piles end it too.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from app.rules.boards import street_between
from app.rules.cards import Card, Cards, Kind, without
from app.rules.city import City
from app.rules.developing import pay_for_board
from app.rules.ending import is_last_turn, is_won, needs_second_tiles, turns_left
from app.rules.filling import Filling, Wants
from app.rules.grid import Area
from app.rules.hazards import NoRoom
from app.rules.leftovers import Leftovers, bears_on_tiles
from app.rules.milestone import TILES_FOR_THE_END, past_scoring
from app.rules.moves import Develop, Move
from app.rules.shapes import neighbours
from app.rules.specials.clauses import Point
from app.rules.specials.news import break_news
from app.rules.state import Public
from app.rules.turn import foresee


class Goal(NamedTuple):
    """Every district needs this many tiles: now, or by the end of a `later` milestone."""

    tiles: int
    later: bool


def goals(public: Public) -> list[Goal]:
    """The nearer goal comes first. There is none once the game is bound to end however the map looks."""
    if public.result or is_won(public) or not any(public.piles) or is_last_turn(public):
        return []
    is_last = public.city.fully_developed
    first = [] if is_last or public.awaits_board else [Goal(1, later=False)]
    return first + [Goal(TILES_FOR_THE_END, later=not is_last)] * needs_second_tiles(public)


def open_border(city: City) -> Area:
    """The land that a face-down board may join, because no street or water is known to lie between."""
    return city.grid.area(
        other
        for plot in city.plots
        if not plot.developed
        for cell in plot.land()
        if {cell[0] - plot.origin[0], cell[1] - plot.origin[1]} & {0, plot.size - 1}
        for other in neighbours(cell)
        if city.grid.holds(other) and street_between(cell, other) not in city.streets
    )


class DeadEndSearch:
    """What is left in a position, held against the districts of a city that may be one tile behind it."""

    def __init__(self, public: Public, city: City, filling: Filling) -> None:
        self.public, self._city, self._filling = public, city, filling
        self.goals = {goal: Leftovers(public, city, goal.later) for goal in goals(public) if self.wants(goal)}

    def wants(self, goal: Goal, settled: int | None = None) -> Wants:
        """The district `settled` is left out."""
        lacking = {number: goal.tiles - len(each.kinds) for number, each in enumerate(self._city.districts)}
        return {number: tiles for number, tiles in lacking.items() if tiles > 0 and number != settled}

    def may_grow(self, goal: Goal, number: int) -> bool:
        return goal.later and bool(self._city.districts[number].area & self._open_border)

    def dead_ends(self, settled: int | None = None) -> list[NoRoom]:
        found: list[NoRoom] = []
        districts = self._city.districts
        for goal, left in self.goals.items():
            named = _land_of(found, self._city)
            wants = {n: tiles for n, tiles in self.wants(goal, settled).items() if not districts[n].area & named}
            if not self._filling.shortfalls(wants, left.pool):
                continue
            # A district that may join new land is judged alone, because it may never need what the others do.
            growing = [number for number in wants if self.may_grow(goal, number)]
            groups = [{number: wants[number]} for number in growing]
            for group in (*groups, {number: tiles for number, tiles in wants.items() if number not in growing}):
                for numbers in self._filling.shortfalls(group, left.pool):
                    found.append(self._explained(goal, {number: wants[number] for number in numbers}))
        return found

    def _explained(self, goal: Goal, wants: Wants) -> NoRoom:
        left, in_force, share = self.goals[goal], self.public.in_force, self._filling.share
        sources = filter(bears_on_tiles, in_force.levels + in_force.buildings + in_force.policies + in_force.news)
        return NoRoom(
            tuple(wants),
            goal.tiles,
            is_contested=len(wants) > 1,
            closed_by=tuple([card for card in sources if share(wants, left.without(card)) is not None]),
            ways_out=ways_out(hope.cards for hope in left.hopes if share(wants, hope.pool) is not None),
            may_grow=any(self.may_grow(goal, number) for number in wants),
        )

    @cached_property
    def _open_border(self) -> Area:
        return open_border(self._city)


def ways_out(hopes: Iterable[Cards]) -> Cards:
    """The cards that would each be enough. If none is, those that would be enough together."""
    working = list(hopes)
    alone = [cards for cards in working if len(cards) == 1]
    return tuple(dict.fromkeys([card for cards in alone or working for card in cards]))


def with_excuses(public: Public, found: Sequence[NoRoom]) -> list[NoRoom]:
    """Marks the dead ends if a special card lets some seat end a milestone in spite of them all."""
    if found and turns_left(public) is not None:
        found = [each._replace(ends_anyway=True) for each in found]
    count = max(1, sum(not each.may_grow for each in found))
    for seat in range(len(public.hands) if found else 0):
        left, adjustments = public.in_force.figure(Point.DISTRICTS_EXCUSED, seat, count)
        if not left:
            return [each._replace(excused_by=tuple([one.source for one in adjustments])) for each in found]
    return list(found)


def dead_ends(public: Public) -> list[NoRoom]:
    return with_excuses(public, DeadEndSearch(public, public.city, Filling(public.city)).dead_ends())


def blocking(public: Public) -> list[NoRoom]:
    """The dead ends that keep a milestone from being ended, as things stand."""
    return [each for each in dead_ends(public) if each.is_blocking]


def worse_than(before: Sequence[NoRoom], after: Sequence[NoRoom]) -> list[NoRoom]:
    """The dead ends that are new, and those that have lost their last way out."""

    def is_known(new: NoRoom) -> bool:
        return any(
            set(new.districts) & set(old.districts)
            and (old.is_final or not new.is_final)
            and (new.may_grow or not old.may_grow)
            for old in before
        )

    return [each for each in after if not is_known(each)]


def dead_ends_after(public: Public, move: Move) -> list[NoRoom]:
    """The dead ends that a legal move is sure to bring. It must not be a draw from a stage pile, or buy a board."""
    after, _ = foresee(public, move)
    return _brought(public, past_scoring(after))


def dead_ends_on_board(public: Public, move: Develop) -> list[NoRoom]:
    """The dead ends that a board brings whatever streets it has. Its back shows its water, and streets only take room.

    The streets decide how the districts will be numbered, so the indexes in the answer mean nothing to a player.
    """
    paid, plot, _ = pay_for_board(public, move)
    after = paid._replace(city=paid.city.with_board(plot, frozenset()))
    known = _land_of(blocking(public), public.city)
    return [each for each in blocking(after) if not _land_of([each], after.city) & known]


def dead_ends_in_pile(public: Public, stage: int) -> list[tuple[Card, list[NoRoom]]]:
    """Each news card in the pile that would bring a dead end if it were drawn now, with those dead ends."""
    found = []
    for card in public.piles[stage - 1]:
        if card.kind is Kind.NEWS and any(map(bears_on_tiles, (card, *public.in_force.news))):
            piles = tuple([without(pile, card) for pile in public.piles])
            if brought := _brought(public, break_news(public._replace(piles=piles), card)[0]):
                found.append((card, brought))
    return found


def _brought(public: Public, after: Public) -> list[NoRoom]:
    found = blocking(after)
    return worse_than(blocking(public), found) if found else []


def _land_of(found: Sequence[NoRoom], city: City) -> Area:
    return sum({city.districts[number].area for each in found for number in each.districts})
