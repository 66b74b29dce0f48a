"""Facts about one card."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from app.rules.cards import Card, Reward
from app.rules.events import Built, Gained, PolicyPlayed, RoleChosen, Scored, Staffing
from app.rules.state import Phase
from app.rules.tracks import Effects, Track
from app.tables.facts.course import Course


@dataclass(frozen=True, slots=True)
class BestPaid:
    """No card brought in more, counting its reward and all its gains."""

    seat: int
    card: Card
    money: int


@dataclass(frozen=True, slots=True)
class Happiest:
    """No card brought more happiness, counting its effects, its reward and all its gains."""

    seat: int
    card: Card
    happiness: int


@dataclass(frozen=True, slots=True)
class LongestHeld:
    """Of the cards that were built, none was passed over in more of its holder's turns."""

    seat: int
    card: Card
    turns: int


CardFact = BestPaid | Happiest | LongestHeld


def card_facts(course: Course) -> Iterator[tuple[float, CardFact]]:
    yields = list(_yields(course))
    if paid := [BestPaid(seat, card, money) for seat, card, money, _ in yields if money > 0]:
        best = max(paid, key=lambda each: each.money)
        yield best.money / 6, best
    if liked := [Happiest(seat, card, happiness) for seat, card, _, happiness in yields if happiness > 1]:
        happiest = max(liked, key=lambda each: each.happiness)
        yield happiest.happiness / 6, happiest
    if held := [each for each in _waits(course) if each.turns > 2]:
        longest = max(held, key=lambda each: each.turns)
        yield min(longest.turns / 20, 1), longest


def _happiness_in(effects: Effects) -> int:
    return sum(steps for track, steps in effects if track is Track.HAPPINESS)


def _yields(course: Course) -> Iterator[tuple[int, Card, int, int]]:
    """Each card that a seat played, with all the money and happiness that it brought."""
    gains = [gained for gained, _ in course.each(Gained)]
    for event in (event for move in course.moves for event in move.events):
        if isinstance(event, Built | PolicyPlayed | RoleChosen) and not event.card.blueprint:
            card = event.card
            reward = card.reward if isinstance(event, Built) and event.rewarded and card.reward else Reward()
            own = [each.gain for each in gains if each.source.id == card.id]
            effects = sum((gain.effects for gain in own), card.effects + reward.effects)
            yield event.seat, card, reward.money + sum(gain.money for gain in own), _happiness_in(effects)


def _waits(course: Course) -> Iterator[LongestHeld]:
    """The count starts again when a card leaves a hand. To end a milestone is not to pass a card over."""
    turns: Counter[str] = Counter()
    for before, events, after in course.moves:
        if before.phase is Phase.TURN and not isinstance(events[0], Scored | Staffing):
            turns.update(card.id for card in before.hand if card in after.hands[before.active_seat])
        for event in events:
            if isinstance(event, Built):
                yield LongestHeld(event.seat, event.card, turns[event.card.id])
        for card in after.exchange:
            del turns[card.id]
