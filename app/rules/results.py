"""How a game came out (8)."""

from dataclasses import dataclass
from enum import StrEnum, auto

# The score that wins the boxed game. A rule asks `Public.winning_score`, because a level may raise it.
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
    # A commission ended before its city was finished.
    GOAL_MET = auto()
    GOAL_MISSED = auto()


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
    # The score that this game had to reach, or None if it asked for no score.
    winning_score: int | None = WINNING_SCORE
    # A commission earns 0 to 3 stars, and is won with the first. Any other game has None.
    stars: int | None = None

    @property
    def points_short(self) -> int:
        return 0 if self.winning_score is None else max(0, self.winning_score - self.score)

    @property
    def won(self) -> bool:
        if self.stars is not None:
            return self.stars > 0
        return self.reason in OUTRIGHT_WINS or (self.rating is not None and not self.points_short)
