"""Ending a milestone (7), the last one included (8)."""

from collections.abc import Callable

from app.rules.city import City, District
from app.rules.developing import frontier
from app.rules.ending import RUINED_SKYLINE, end_game, must_end
from app.rules.events import (
    BoardDue,
    EmploymentCharged,
    HappinessScored,
    NuisancesDeducted,
    Scored,
    ScoringStep,
    ShortagesFelt,
)
from app.rules.refusals import IllegalMove, Refusal
from app.rules.results import Reason
from app.rules.state import Change, Phase, Public, Step
from app.rules.tracks import NUISANCES, Track, is_unhappy, moved, shortages

TILES_FOR_THE_END = 2


def tiles_needed(city: City) -> int:
    """In each district: one, or two once all boards are developed."""
    return TILES_FOR_THE_END if city.fully_developed else 1


def districts_short(city: City) -> list[tuple[District, int]]:
    """Each district that holds up the milestone, and how many tiles it lacks."""
    needed = tiles_needed(city)
    return [(d, needed - len(d.kinds)) for d in city.districts if len(d.kinds) < needed]


def milestone_refusal(public: Public) -> IllegalMove | None:
    short = districts_short(public.city)
    if short and not must_end(public):
        return IllegalMove(Refusal.DISTRICTS_NEED_TILES, districts=len(short), tiles=tiles_needed(public.city))
    return None


def is_last(public: Public) -> bool:
    return public.city.fully_developed or must_end(public)


def end_milestone(public: Public) -> Change:
    if refusal := milestone_refusal(public):
        raise refusal
    return score_milestone(public)


def score_milestone(public: Public) -> Change:
    """What ending the milestone brings, whether or not the districts allow it yet."""
    seat, seats = public.active_seat, len(public.hands)
    last_step = _deduct_nuisances if is_last(public) else _price_next_board
    steps = []
    for scorer in (*_EVERY_MILESTONE, last_step):
        public, step, ending = scorer(public)
        steps.append(step)
        if ending:
            break
    scored = Scored(seat, public.milestone, tuple(steps))
    public = public._replace(start_seat=seat, scorings=(*public.scorings, scored))
    if ending:
        return end_game(public, ending, (scored,))
    swaps = [Step((seat + offset) % seats, Phase.SWAP) for offset in range(seats)]
    return public._replace(pending=(Step(seat, Phase.DEVELOP), *swaps, Step(seat, Phase.TURN))), (scored,)


_Outcome = tuple[Public, ScoringStep, Reason | None]


def _feel_shortages(public: Public) -> _Outcome:
    short = shortages(public.tracks)
    loss = ((Track.HAPPINESS, sum(value for _, value in short)),)
    tracks, _ = moved(public.tracks, loss, public.limits)
    step = ShortagesFelt(short, public.tracks.happiness, tracks.happiness)
    return public._replace(tracks=tracks), step, Reason.UNHAPPY if is_unhappy(tracks) else None


def _score_happiness(public: Public) -> _Outcome:
    """Happiness is not reset, so it scores again next time."""
    skyline = public.skyline + public.tracks.happiness
    step = HappinessScored(public.skyline, skyline)
    return public._replace(skyline=skyline), step, Reason.SKYLINE if skyline <= RUINED_SKYLINE else None


def _charge_employment(public: Public) -> _Outcome:
    price = abs(public.tracks.employment)
    step = EmploymentCharged(public.tracks.employment, price, public.treasury)
    if price > public.treasury:
        return public, step, Reason.BANKRUPT
    return public._replace(treasury=public.treasury - price), step, None


def _price_next_board(public: Public) -> _Outcome:
    price = min(plot.cost for plot in frontier(public.city))
    return public, BoardDue(price, public.treasury), Reason.BANKRUPT if price > public.treasury else None


def _deduct_nuisances(public: Public) -> _Outcome:
    """This only lowers the score: it cannot ruin the skyline."""
    nuisances = tuple((track, public.tracks[track]) for track in NUISANCES)
    skyline = public.skyline - sum(value for _, value in nuisances)
    step = NuisancesDeducted(nuisances, public.skyline, skyline)
    return public._replace(skyline=skyline), step, Reason.PILES_EMPTY if must_end(public) else Reason.FINISHED


_EVERY_MILESTONE: tuple[Callable[[Public], _Outcome], ...] = (
    _feel_shortages,
    _score_happiness,
    _charge_employment,
)
