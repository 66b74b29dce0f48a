"""What a run of games came to. The fields of `Summary` are the output of `skyline simulate --json`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median

from app.rules.cards import Cards
from app.rules.commissions.printed import STARS
from app.rules.results import Result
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


@dataclass(slots=True)
class Tally:
    """Counts games as they end, without keeping their moves."""

    results: list[Result] = field(default_factory=list)
    held: Counter[str] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    early_losses: int = 0

    def add(self, record: Record) -> None:
        self.results.append(record.result)
        self.held.update(record.held)
        self.played.update(record.played)
        self.early_losses += not record.result.won and record.milestone == 1


def summarise(cards: Cards, records: Sequence[Record], seconds: float) -> Summary:
    tally = Tally()
    for record in records:
        tally.add(record)
    stars = Counter(record.result.stars for record in records)
    return Summary(
        games=len(records),
        wins=sum(record.result.won for record in records),
        median_score=median(record.result.score for record in records),
        lost_before_first_milestone=tally.early_losses,
        moves=sum(len(record.moves) for record in records),
        seconds=round(seconds, 3),
        endings=dict(Counter(record.result.reason.value for record in records).most_common()),
        cards={card.id: CardUse(tally.held[card.id], tally.played[card.id]) for card in cards},
        stars=None if None in stars else [stars[count] for count in range(STARS + 1)],
    )
