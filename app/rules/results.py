"""How a game came out (8)."""

from dataclasses import dataclass
from enum import StrEnum, auto

WINNING_SCORE = 31


class Reason(StrEnum):
    FINISHED = auto()
    PILES_EMPTY = auto()
    RESIDENCE = auto()
    BANKRUPT = auto()
    STUCK = auto()
    UNHAPPY = auto()
    SKYLINE = auto()
    ABANDONED = auto()


# These endings win the game whatever the score.
OUTRIGHT_WINS = (Reason.RESIDENCE,)


class Rating(StrEnum):
    DYING = auto()
    UNIMPORTANT = auto()
    AMBITIOUS = auto()
    BUSY = auto()
    SHOWCASE = auto()
    BOOM = auto()
    GRAND = auto()
    HEAVENLY = auto()


LOWEST_SCORE = {
    Rating.UNIMPORTANT: 0,
    Rating.AMBITIOUS: 11,
    Rating.BUSY: 21,
    Rating.SHOWCASE: WINNING_SCORE,
    Rating.BOOM: 41,
    Rating.GRAND: 51,
    Rating.HEAVENLY: 61,
}


def rating_of(score: int) -> Rating:
    reached = [rating for rating, lowest in LOWEST_SCORE.items() if score >= lowest]
    return reached[-1] if reached else Rating.DYING


@dataclass(frozen=True, slots=True)
class Result:
    """A game that was lost at once has no rating."""

    score: int
    rating: Rating | None
    reason: Reason

    @property
    def won(self) -> bool:
        return self.reason in OUTRIGHT_WINS or (self.rating is not None and self.score >= WINNING_SCORE)
