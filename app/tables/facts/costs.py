"""Facts about what the city lost along the way. They weigh most when the game was lost for want of it."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.rules.cards import Card
from app.rules.events import (
    Built,
    EmploymentCharged,
    Exchanged,
    HappinessScored,
    NuisancesDeducted,
    PolicyPlayed,
    ShortagesFelt,
    Swapped,
)
from app.rules.results import Reason
from app.rules.tracks import Track
from app.tables.facts.course import Course


@dataclass(frozen=True, slots=True)
class DecidingNuisance:
    """The worst nuisance alone took at least as many points as the city lacked."""

    track: Track
    points: int
    lacking: int


@dataclass(frozen=True, slots=True)
class DecidingCard:
    """This card took happiness from `before` to the bottom of its track."""

    seat: int
    card: Card
    before: int


@dataclass(frozen=True, slots=True)
class Dearest:
    """No tile cost more."""

    seat: int
    card: Card
    money: int


@dataclass(frozen=True, slots=True)
class WorstMilestone:
    """At no milestone did unhappiness take more points off the skyline."""

    milestone: int
    points: int


@dataclass(frozen=True, slots=True)
class ShortagesCost:
    happiness: int


@dataclass(frozen=True, slots=True)
class EmploymentCost:
    """The sum of the employment bills that were paid."""

    money: int


@dataclass(frozen=True, slots=True)
class ExchangesCost:
    """The sum that exchanges and swaps cost."""

    money: int


Cost = DecidingNuisance | DecidingCard | Dearest | WorstMilestone | ShortagesCost | EmploymentCost | ExchangesCost


def costs(course: Course) -> Iterator[tuple[float, Cost]]:
    if (result := course.end.result) is None:
        return
    fell_short = result.rating is not None and result.points_short > 0
    for deducted, _ in course.each(NuisancesDeducted):
        track, points = max(deducted.nuisances, key=lambda each: each[1])
        # A commission's goal may have been missed in other ways too.
        if fell_short and result.stars is None and points >= (lacking := result.points_short):
            yield 2, DecidingNuisance(track, points, lacking)
    if result.reason is Reason.UNHAPPY:
        before, events, _ = course.moves[-1]
        if isinstance(played := events[0], Built | PolicyPlayed):
            yield 2, DecidingCard(played.seat, played.card, before.tracks.happiness)

    def weight(amount: int, is_the_cause: bool) -> float:
        return 0.9 + amount / 20 if is_the_cause else min(amount / 20, 0.7)

    lacked_happiness = fell_short or result.reason in (Reason.UNHAPPY, Reason.SKYLINE)
    lacked_money = result.reason in (Reason.BANKRUPT, Reason.STUCK)
    if bought := [
        Dearest(each.seat, each.card, each.card.cost) for each, _ in course.each(Built) if each.card.cost > 2
    ]:
        dearest = max(bought, key=lambda each: each.money)
        yield weight(dearest.money, lacked_money), dearest
    scorings = [
        WorstMilestone(move.before.milestone, step.before - step.after) for step, move in course.each(HappinessScored)
    ]
    if (worst := max(scorings, key=lambda each: each.points, default=None)) and worst.points > 0:
        yield weight(4 * worst.points, lacked_happiness), worst
    if (happiness := sum(step.before - step.after for step, _ in course.each(ShortagesFelt))) > 1:
        yield weight(happiness, lacked_happiness), ShortagesCost(happiness)
    if (money := sum(step.price for step, _ in course.each(EmploymentCharged) if step.price <= step.treasury)) > 1:
        yield weight(money, lacked_money), EmploymentCost(money)
    exchanges = sum(each.price for each, _ in course.each(Exchanged))
    swaps = sum(each.price for each, _ in course.each(Swapped))
    if (money := exchanges + swaps) > 1:
        yield weight(money, lacked_money), ExchangesCost(money)
