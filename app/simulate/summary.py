"""What a run of games came to. Its fields are the output of `skyline simulate --json`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from app.rules.cards import Cards
from app.rules.commissions.printed import STARS
from app.simulate.playing import Record


@dataclass(frozen=True, slots=True)
class CardUse:
    """The number of games in which a card was held, and in which it was played."""

    held: int
    played: int


@dataclass(frozen=True, slots=True)
class Summary:
    games: int
    wins: int
    median_score: float
    # A loss in the first milestone's scoring is counted here too.
    lost_before_first_milestone: int
    moves: int
    seconds: float
    endings: dict[str, int]
    cards: dict[str, CardUse]
    # In a commission, the number of games that earned 0, 1, 2 and 3 stars.
    stars: list[int] | None = None


def summarise(cards: Cards, records: Sequence[Record], seconds: float) -> Summary:
    held = Counter(card for record in records for card in record.held)
    played = Counter(card for record in records for card in record.played)
    stars = Counter(record.result.stars for record in records)
    return Summary(
        games=len(records),
        wins=sum(record.result.won for record in records),
        median_score=median(record.result.score for record in records),
        lost_before_first_milestone=sum(not r.result.won and r.milestone == 1 for r in records),
        moves=sum(len(record.moves) for record in records),
        seconds=round(seconds, 3),
        endings=dict(Counter(record.result.reason.value for record in records).most_common()),
        cards={card.id: CardUse(held[card.id], played[card.id]) for card in cards},
        stars=None if None in stars else [stars[count] for count in range(STARS + 1)],
    )
