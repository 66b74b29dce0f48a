"""What happened, as data. The pages put it into words, in each viewer's language."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.boards import Plot
from app.rules.cards import Adjustments, Card, Cards
from app.rules.grid import Area
from app.rules.results import Result
from app.rules.specials.clauses import Clause, Gain
from app.rules.tracks import Effects, Track


@dataclass(frozen=True, slots=True)
class Developed:
    seat: int
    plot: Plot
    price: int
    adjustments: Adjustments = ()


@dataclass(frozen=True, slots=True)
class Built:
    seat: int
    # This is the card as it was played, with its adjustments.
    card: Card
    area: Area
    rewarded: bool
    # Happiness beyond the top of its track, which went to the skyline.
    excess: int


@dataclass(frozen=True, slots=True)
class Exchanged:
    seat: int
    card: Card
    price: int
    adjustments: Adjustments = ()


@dataclass(frozen=True, slots=True)
class Swapped:
    seat: int
    cards: Cards
    price: int
    adjustments: Adjustments = ()


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    card: Card
    # None means the exchange pile.
    pile: int | None


@dataclass(frozen=True, slots=True)
class NothingToDraw:
    seat: int


@dataclass(frozen=True, slots=True)
class RoleChosen:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class PolicyPlayed:
    seat: int
    card: Card
    excess: int


@dataclass(frozen=True, slots=True)
class PoliciesDiscarded:
    """These policies were still in the seat's hand when a milestone ended."""

    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class NewsDrawn:
    seat: int
    card: Card
    in_force: bool
    replaced: Cards = ()


@dataclass(frozen=True, slots=True)
class Lapsed:
    """These cards are no longer in force. Policies end with a milestone, and so does news under the milder rule."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Gained:
    """A special card or a level was triggered and brought a gain, which may be a drawback."""

    seat: int
    source: Card
    gain: Gain
    excess: int


@dataclass(frozen=True, slots=True)
class PromisesOffered:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class PromiseMade:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class NoRoomFor:
    """A Big Tile that had to be placed at once stays in the box."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class Staffing:
    """The milestone is ending, and this seat sends its staff."""

    seat: int


@dataclass(frozen=True, slots=True)
class Staffed:
    citizens: int
    tourist: bool
    votes: int
    money: int


@dataclass(frozen=True, slots=True)
class TramArrived:
    """The tram brought a citizen. `before` and `after` are the employment marker."""

    before: int
    after: int


@dataclass(frozen=True, slots=True)
class PollutionSummed:
    industry: int
    noise: int
    gardens: int
    recycled: int
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class PromiseJudged:
    card: Card
    kept: bool
    votes: int


@dataclass(frozen=True, slots=True)
class VotesCounted:
    """Votes became points. `before` and `after` are the skyline."""

    votes: int
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class ShortagesFelt:
    """Step 7.1. `before` and `after` are the happiness marker."""

    shortages: Effects
    before: int
    after: int
    adjustments: Adjustments = ()


@dataclass(frozen=True, slots=True)
class HappinessScored:
    """Step 7.2. `before` and `after` are the skyline."""

    before: int
    after: int
    adjustments: Adjustments = ()


@dataclass(frozen=True, slots=True)
class EmploymentCharged:
    """Step 7.3. Each citizen sent as staff lowers `employment` by one. The price may be more than the treasury."""

    employment: int
    price: int
    treasury: int
    adjustments: Adjustments = ()


@dataclass(frozen=True, slots=True)
class BoardDue:
    """Step 7.4, with the price of the cheapest board on offer. The price may be more than the treasury holds."""

    price: int
    treasury: int
    adjustments: Adjustments = ()


@dataclass(frozen=True, slots=True)
class NuisancesDeducted:
    """The deduction at the end of the game (8). `before` and `after` are the skyline."""

    nuisances: Effects
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Deducted:
    """A level's deduction after step 7.3. `before` and `after` are the skyline."""

    source: Card
    clause: Clause
    # How many districts, tiles, cards or steps the clause found, including those that it leaves free.
    count: int
    before: int
    after: int
    # The districts that failed an inspection, and the tiles that cost the points or lie there. Both are indexes.
    districts: tuple[int, ...] = ()
    tiles: tuple[int, ...] = ()
    # The nuisances that stood highest.
    tracks: tuple[Track, ...] = ()


class Consequences(NamedTuple):
    """What a tile's place changes at every milestone from now on."""

    noise: int = 0
    doubled_industry: int = 0
    gardens: int = 0
    # Each level whose next deduction the tile changes, and the points that this gains or loses.
    points: tuple[tuple[Card, int], ...] = ()


ModuleStep = Staffed | TramArrived | PollutionSummed | PromiseJudged | VotesCounted
BoxedStep = ShortagesFelt | HappinessScored | EmploymentCharged | BoardDue | NuisancesDeducted
ScoringStep = BoxedStep | ModuleStep | Gained | Deducted


@dataclass(frozen=True, slots=True)
class Scored:
    """A milestone's steps, up to the one that lost the game, if one did."""

    seat: int
    milestone: int
    steps: tuple[ScoringStep, ...]
    # The special cards that let the milestone end although a district was short of tiles.
    adjustments: Adjustments = ()


@dataclass(frozen=True, slots=True)
class Ended:
    seat: int
    result: Result


SpecialEvent = RoleChosen | PolicyPlayed | PoliciesDiscarded | NewsDrawn | Lapsed | Gained
ModuleEvent = PromisesOffered | PromiseMade | NoRoomFor | Passed | Staffing
Event = ModuleEvent | Developed | Built | Exchanged | Swapped | Drew | NothingToDraw | Scored | Ended | SpecialEvent
Events = tuple[Event, ...]


def reveals(event: Event) -> bool:
    """Whether the event showed the players something that was hidden."""
    return isinstance(event, Developed | NewsDrawn | PromisesOffered) or (
        isinstance(event, Drew) and event.pile is not None
    )
