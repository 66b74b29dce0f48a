"""How far a city is from a commission's goals."""

from typing import NamedTuple

from app.rules.big_tiles import promises
from app.rules.big_tiles.airport import noise
from app.rules.big_tiles.box import Goal, Measure
from app.rules.big_tiles.gardens import gardens
from app.rules.commissions.printed import Part, Star, Tally
from app.rules.milestone import score_milestone
from app.rules.results import Reason
from app.rules.state import Public

# These never fall during a game, so an upper limit that is passed cannot be met again.
_ONLY_RISE = frozenset({Tally.TURNS, Tally.REWARDS, Tally.MISSED_REWARDS, Tally.POLICIES, Tally.NOISE, *Measure}) - {
    Measure.TRACK,
    Measure.TREASURY,
    Measure.DISTRICTS_WITH,
}
# This is more than any bill.
_LOAN = 1000


def measured(public: Public, part: Part) -> int:
    """The figure as it stands. The score is the skyline so far."""
    if isinstance(part, Goal):
        return promises.measured(public, part)
    match part.measure:
        case Tally.SCORE:
            return public.skyline
        case Tally.TURNS:
            return public.counts.turns
        case Tally.REWARDS:
            return public.counts.rewards
        case Tally.MISSED_REWARDS:
            return public.counts.missed_rewards
        case Tally.POLICIES:
            return public.counts.policies
        case Tally.FREE_CELLS:
            return public.city.free.bit_count()
        case Tally.VOTES:
            return public.big.votes
        case Tally.PROMISES_KEPT:
            return sum(promises.progress(public, card).kept for card in public.big.promises)
        case Tally.GARDENS:
            return len(gardens(public.city, public.big))
        case Tally.NOISE:
            return noise(public.city)


def holds(public: Public, star: Star) -> bool:
    return all(measured(public, part) in part.bounds for part in star)


def is_out_of_reach(public: Public, part: Part) -> bool:
    return part.bounds.max is not None and part.measure in _ONLY_RISE and measured(public, part) > part.bounds.max


def as_judged(public: Public) -> Public:
    """The city as it would be judged if the commission ended now: after a final scoring, unless it is a race."""
    if public.result or not public.goals or public.goals.is_race:
        return public
    last = public._replace(goals=public.goals._replace(turns=public.counts.turns))
    scored, _ = score_milestone(last)
    if scored.result and scored.result.reason is Reason.BANKRUPT:
        # An unpaid bill stops the scoring. The figures are wanted all the same, so the treasury may go below 0 here.
        scored, _ = score_milestone(last._replace(treasury=last.treasury + _LOAN))
        return scored._replace(treasury=scored.treasury - _LOAN)
    return scored


class PartProgress(NamedTuple):
    part: Part
    value: int
    is_out_of_reach: bool
    # The figure before the scoring, which is the one that the tracks show.
    unscored: int

    @property
    def met(self) -> bool:
        return self.value in self.part.bounds


class StarProgress(NamedTuple):
    # Stars are counted from 1.
    star: int
    parts: tuple[PartProgress, ...]
    # Once the game is over, this says whether the star was earned.
    met: bool

    @property
    def is_out_of_reach(self) -> bool:
        return any(part.is_out_of_reach for part in self.parts)


def _part_progress(public: Public, judged: Public, part: Part) -> PartProgress:
    return PartProgress(part, measured(judged, part), is_out_of_reach(public, part), measured(public, part))


def star_progress(public: Public) -> tuple[StarProgress, ...]:
    """Each star, with its figures as they would be judged now. There are none outside a commission."""
    if not public.goals:
        return ()
    judged, is_lost = as_judged(public), bool(public.result and not public.result.won)
    return tuple(
        StarProgress(
            number,
            tuple([_part_progress(public, judged, part) for part in star]),
            met=not is_lost and holds(judged, star),
        )
        for number, star in enumerate(public.goals.stars, start=1)
    )
