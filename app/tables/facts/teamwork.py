"""Facts about how the players' moves built on each other."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from app.rules.cards import Card, Service
from app.rules.city import City, Tile
from app.rules.events import Built, Exchanged, Swapped
from app.rules.grid import Area
from app.tables.facts.course import Course


@dataclass(frozen=True, slots=True)
class HelpedOthers:
    """One seat's service reached this many zones of other seats, which needed it and earned their reward."""

    seat: int
    card: Card
    helped: tuple[int, ...]
    rewards: int


@dataclass(frozen=True, slots=True)
class BusiestService:
    """No service reached more zones that needed it and earned their reward, whoever built them."""

    seat: int
    card: Card
    rewards: int


@dataclass(frozen=True, slots=True)
class HandedOver:
    """One seat put a card on the exchange pile, and another built it and earned its reward."""

    giver: int
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class RewardRun:
    """This many cards in a row earned their reward. A card that has no reward does not break the run."""

    cards: int


TeamFact = HelpedOthers | BusiestService | HandedOver | RewardRun


def team_facts(course: Course) -> Iterator[tuple[float, TeamFact]]:
    builds = [built for built, _ in course.each(Built)]
    served = _seats_served(course)
    services = [(each.seat, each.card, served[each.area]) for each in builds if each.area in served]
    helping = [
        HelpedOthers(seat, card, tuple(sorted(set(others))), len(others))
        for seat, card, seats in services
        if (others := [each for each in seats if each != seat])
    ]
    if helping:
        best = max(helping, key=lambda each: each.rewards)
        yield 0.4 + 0.35 * best.rewards, best
    if busy := [BusiestService(seat, card, len(seats)) for seat, card, seats in services if len(seats) > 1]:
        busiest = max(busy, key=lambda each: each.rewards)
        yield 0.3 * busiest.rewards, busiest
    for handed in _handed_over(course):
        yield 0.6 + 0.15 * handed.card.stage, handed
    runs = [len(list(run)) for earned, run in groupby(each.rewarded for each in builds if each.card.reward) if earned]
    if (longest := max(runs, default=0)) > 2:
        yield min(longest / 14, 1.2), RewardRun(longest)


def _first_to_reach(city: City, service: Service, area: Area) -> Tile:
    def reach_of(tile: Tile) -> Area:
        return city.district_of(tile.area).area if tile.card.reaches_district else city.beside(tile.area)

    return next(tile for tile in city.tiles if tile.card.service is service and reach_of(tile) & area)


def _seats_served(course: Course) -> dict[Area, list[int]]:
    """By a service's place, the seat of each reward that needed it. Where several reach, the oldest has the credit."""
    served = defaultdict(list)
    for built, move in course.each(Built):
        for service in set(built.card.condition.from_the_map) if built.rewarded else ():
            served[_first_to_reach(move.before.city, service, built.area).area].append(built.seat)
    return served


def _handed_over(course: Course) -> Iterator[HandedOver]:
    givers: dict[str, int] = {}
    for event in (event for move in course.moves for event in move.events):
        match event:
            case Exchanged(seat, card):
                givers[card.id] = seat
            case Swapped(seat, cards):
                givers |= {card.id: seat for card in cards}
            case Built(seat, card, rewarded=True) if givers.get(card.id, seat) != seat:
                yield HandedOver(givers[card.id], seat, card)
