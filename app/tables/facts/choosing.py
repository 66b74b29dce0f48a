"""Picks the facts that the ending tells.

Each topic offers its facts with a weight. About 1 is a good game's usual best, and 2 is what decided the game.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from app.tables.facts.cards import CardFact, card_facts
from app.tables.facts.city import CityFact, city_facts
from app.tables.facts.close_calls import CloseCall, closest_call
from app.tables.facts.costs import Cost, costs
from app.tables.facts.course import Course
from app.tables.facts.leftovers import Leftover, leftovers
from app.tables.facts.teamwork import TeamFact, team_facts

FACTS_TOLD = 3
# A fact loses this much weight for each one of its topic that is told already.
SAME_TOPIC = 0.6

Fact = CardFact | TeamFact | CloseCall | Cost | CityFact | Leftover

_TOPICS: tuple[Callable[[Course], Iterable[tuple[float, Fact]]], ...] = (
    team_facts,
    card_facts,
    closest_call,
    costs,
    city_facts,
    leftovers,
)


class Candidate(NamedTuple):
    weight: float
    topic: int
    fact: Fact


def candidates(course: Course) -> list[Candidate]:
    return [Candidate(weight, topic, fact) for topic, find in enumerate(_TOPICS) for weight, fact in find(course)]


def _repeats(fact: Fact, told: Fact) -> bool:
    card, other = getattr(fact, "card", None), getattr(told, "card", None)
    return type(fact) is type(told) or bool(card and other and card.id == other.id)


def most_telling(course: Course) -> tuple[Fact, ...]:
    """The weightiest facts. No card and no type comes twice, and different topics are preferred."""
    left = candidates(course)
    told: list[Candidate] = []
    while left and len(told) < FACTS_TOLD:
        topics = [each.topic for each in told]
        told.append(best := max(left, key=lambda each: each.weight - SAME_TOPIC * topics.count(each.topic)))
        left = [each for each in left if not _repeats(each.fact, best.fact)]
    return tuple(each.fact for each in told)
