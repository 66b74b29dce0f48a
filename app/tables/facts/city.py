"""Facts about the city as a whole."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from app.rules.cards import Card
from app.rules.events import Built, NuisancesDeducted, PromiseJudged, Staffed
from app.rules.tracks import HAPPINESS_SPAN
from app.tables.facts.course import Course


@dataclass(frozen=True, slots=True)
class FirstTile:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class FullestDistrict:
    """No district holds more tiles. Its number counts from 1."""

    number: int
    tiles: int
    is_full: bool


@dataclass(frozen=True, slots=True)
class TopHappiness:
    """Happiness first stood at the top of its track in this milestone."""

    milestone: int


@dataclass(frozen=True, slots=True)
class CleanCity:
    """The final scoring took nothing off for pollution, traffic or crime."""


@dataclass(frozen=True, slots=True)
class PromisesKept:
    kept: int
    made: int


@dataclass(frozen=True, slots=True)
class StaffVotes:
    votes: int


CityFact = FirstTile | FullestDistrict | TopHappiness | CleanCity | PromisesKept | StaffVotes


def city_facts(course: Course) -> Iterator[tuple[float, CityFact]]:
    city = course.end.city
    for first, move in islice(course.each(Built), 1):
        if not move.before.city.tiles:
            yield 0.2, FirstTile(first.seat, first.card)
    districts = [
        FullestDistrict(number, len(each.kinds), not each.area & city.free)
        for number, each in enumerate(city.districts, start=1)
        if len(each.kinds) > 2
    ]
    if districts:
        fullest = max(districts, key=lambda each: (each.tiles, each.is_full))
        yield min(fullest.tiles / 12, 0.9) + 0.1 * fullest.is_full, fullest
    at_the_top = (move.after for move in course.moves if move.after.tracks.happiness == HAPPINESS_SPAN.high)
    for public in islice(at_the_top, 1):
        yield 0.95 + 0.3 * (course.end.milestone - public.milestone), TopHappiness(public.milestone)
    if any(step.before == step.after for step, _ in course.each(NuisancesDeducted)):
        yield 1.4, CleanCity()
    promises = [step.kept for step, _ in course.each(PromiseJudged)]
    if any(promises):
        yield 0.6 + 0.15 * sum(promises) + 0.2 * all(promises), PromisesKept(sum(promises), len(promises))
    if (votes := sum(step.votes for step, _ in course.each(Staffed))) > 1:
        yield min(votes / 12, 1.3), StaffVotes(votes)
