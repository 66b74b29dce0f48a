"""Facts about what was left at the end. They weigh little, but even a game without a move has three of them."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.rules.cards import Card
from app.tables.facts.course import Course


@dataclass(frozen=True, slots=True)
class NeverBuilt:
    """No card in a hand promised more money as its reward."""

    seat: int
    card: Card
    money: int


@dataclass(frozen=True, slots=True)
class MoneyLeft:
    money: int


@dataclass(frozen=True, slots=True)
class LandLeft:
    """The cells without a tile, on all boards, developed or not."""

    cells: int


@dataclass(frozen=True, slots=True)
class CardsLeft:
    """The cards in the three stage piles."""

    cards: int


Leftover = NeverBuilt | MoneyLeft | LandLeft | CardsLeft


def leftovers(course: Course) -> Iterator[tuple[float, Leftover]]:
    end = course.end
    held = [
        NeverBuilt(seat, card, card.reward.money)
        for seat, hand in enumerate(end.hands)
        for card in hand
        if card.reward and card.reward.money > 0
    ]
    if held:
        yield 0.15, max(held, key=lambda each: each.money)
    undeveloped = sum(len(plot.land()) for plot in end.city.plots if not plot.developed)
    yield 0.1, LandLeft(end.city.free.bit_count() + undeveloped)
    yield 0.05, MoneyLeft(end.treasury)
    yield 0, CardsLeft(end.cards_to_draw)
