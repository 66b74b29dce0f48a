"""Facts about how near the game came to being lost."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest
from operator import itemgetter

from app.rules.ending import SCORED_ENDINGS, is_won
from app.rules.events import BoardDue
from app.rules.results import Reason, Result
from app.rules.tracks import HAPPINESS_SPAN
from app.tables.facts.course import Course


@dataclass(frozen=True, slots=True)
class TightBudget:
    """After this milestone the treasury could only just pay for the cheapest board."""

    milestone: int
    price: int
    treasury: int


@dataclass(frozen=True, slots=True)
class LowHappiness:
    """The lowest that happiness stood after any move, in a game that was not lost to it."""

    milestone: int
    happiness: int


@dataclass(frozen=True, slots=True)
class NarrowWin:
    points_to_spare: int
    winning_score: int


@dataclass(frozen=True, slots=True)
class LastCards:
    """The residence won the game with this many cards left in the piles. With none, the game would have ended."""

    cards: int


CloseCall = TightBudget | LowHappiness | NarrowWin | LastCards


def closest_call(course: Course) -> list[tuple[float, CloseCall]]:
    """A game that the rules lost has none, because what lost it came closer still."""
    result = course.end.result
    if result and (result.won or result.reason is Reason.ABANDONED):
        return nlargest(1, _close_calls(course, result), key=itemgetter(0))
    return []


def _close_calls(course: Course, result: Result) -> Iterator[tuple[float, CloseCall]]:
    """Each weighs more the less there was to spare."""
    for due, move in course.each(BoardDue):
        if due.price and 0 <= (money := due.treasury - due.price) <= 2:
            yield 1.15 - 0.2 * money, TightBudget(move.before.milestone, due.price, due.treasury)
    if course.moves:
        lowest = min(course.moves, key=lambda move: move.after.tracks.happiness).after
        if 0 < (steps := lowest.tracks.happiness - HAPPINESS_SPAN.low) <= 3:
            yield 1.8 - 0.3 * steps, LowHappiness(lowest.milestone, lowest.tracks.happiness)
    needed = result.winning_score
    if needed is not None and result.won and result.reason in SCORED_ENDINGS and (points := result.score - needed) <= 3:
        yield 1.8 - 0.2 * points, NarrowWin(points, needed)
    if result.reason is Reason.RESIDENCE:
        cards = next(move.after for move in course.moves if is_won(move.after)).cards_to_draw
        if 0 < cards <= 8:
            yield 1.8 - 0.1 * cards, LastCards(cards)
