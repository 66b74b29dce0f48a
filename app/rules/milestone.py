"""Ending a milestone (7), the last one included (8)."""

from collections.abc import Callable
from dataclasses import replace

from app.rules.city import City, District
from app.rules.developing import board_price, frontier
from app.rules.ending import RUINED_SKYLINE, end_game, is_last_turn, is_open_ended, is_won, must_end
from app.rules.events import (
    BoardDue,
    EmploymentCharged,
    Event,
    Events,
    Gained,
    HappinessScored,
    Lapsed,
    NuisancesDeducted,
    PoliciesDiscarded,
    Scored,
    ScoringStep,
    ShortagesFelt,
)
from app.rules.exchanging import exchangeable
from app.rules.refusals import IllegalMove, Refusal
from app.rules.results import Reason
from app.rules.specials.clauses import Point
from app.rules.specials.gains import collect
from app.rules.specials.policies import policies_in
from app.rules.state import Change, Phase, Public, Step
from app.rules.tracks import NUISANCES, Track, is_unhappy, moved, shortages

TILES_FOR_THE_END = 2


def tiles_needed(city: City) -> int:
    """Each district needs one tile, or two once all boards are developed."""
    return TILES_FOR_THE_END if city.fully_developed else 1


def districts_short(city: City) -> list[tuple[District, int]]:
    """Each district that holds up the milestone, and how many tiles it lacks."""
    needed = tiles_needed(city)
    return [(d, needed - len(d.kinds)) for d in city.districts if len(d.kinds) < needed]


def milestone_refusal(public: Public) -> IllegalMove | None:
    if is_won(public) or (is_open_ended(public) and not must_end(public)):
        return IllegalMove(Refusal.NO_MORE_MILESTONES)
    tiles = tiles_needed(public.city)
    short = [str(number) for number, each in enumerate(public.city.districts, start=1) if len(each.kinds) < tiles]
    holding_up = public.figure(Point.DISTRICTS_EXCUSED, len(short))
    if holding_up.value and not must_end(public):
        return IllegalMove(Refusal.DISTRICTS_NEED_TILES, holding_up.adjustments, districts=" ".join(short), tiles=tiles)
    return None


def is_last(public: Public) -> bool:
    return public.city.fully_developed or must_end(public) or is_won(public) or is_last_turn(public)


def end_milestone(public: Public) -> Change:
    if refusal := milestone_refusal(public):
        raise refusal
    return begin_scoring(public)


def begin_scoring(public: Public) -> Change:
    """Scores the milestone, unless an extension has a choice that comes first."""
    for extension in public.extensions:
        if asked := extension.ask_before_scoring(public):
            return asked
    return score_milestone(public)


def score_milestone(public: Public) -> Change:
    """What ending the milestone brings, whether or not the districts allow it yet."""
    seat, is_the_last = public.active_seat, is_last(public)
    excused = public.figure(Point.DISTRICTS_EXCUSED, len(districts_short(public.city))).adjustments
    steps: list[ScoringStep] = []
    for extension in public.extensions:
        public, added = extension.before_scoring(public)
        steps += added
    public, gained = collect(public, seat, public.in_force.at(Point.ON_MILESTONE, seat))
    steps += [event for event in gained if isinstance(event, Gained)]
    lapsed: Events = ()
    for scorer in _EVERY_MILESTONE:
        public, step, ending = scorer(public)
        steps.append(step)
        if ending and not is_won(public):
            break
    else:
        for extension in public.extensions:
            public, added = extension.after_scoring(public, is_the_last)
            steps += added
        if not is_the_last:
            public, lapsed = _lapse(public)
        public, step, ending = (_deduct_nuisances if is_the_last else _price_next_board)(public)
        steps.append(step)
    scored = Scored(seat, public.milestone, tuple(steps), excused)
    public = public._replace(start_seat=seat, scorings=(*public.scorings, scored))
    if ending:
        return end_game(public, ending, (scored, *lapsed))
    public, discarded = _open_next(public)
    return public, (scored, *lapsed, *discarded)


def past_scoring(public: Public) -> Public:
    """If a scoring waits for a choice, this is the position after it, with the answer that a forecast assumes."""
    return score_milestone(public)[0] if public.pending[0].before_scoring else public


def _lapse(public: Public) -> Change:
    """Ends the policies, which hold until step 7.3 is done. Under the milder rule, the news ends too."""
    in_force = public.in_force
    ending = in_force.policies + (in_force.news if public.options.mild_news else ())
    if not ending:
        return public, ()
    kept = replace(in_force, policies=(), news=() if public.options.mild_news else in_force.news)
    return public._replace(in_force=kept), (Lapsed(ending),)


def _open_next(public: Public) -> Change:
    """Queues steps 7.4 to 7.6. A policy that is still held is discarded, and its holder draws a free replacement."""
    seat, seats = public.active_seat, len(public.hands)
    pending = [Step(seat, Phase.DEVELOP)]
    events: list[Event] = []
    for holder in ((seat + offset) % seats for offset in range(seats)):
        policies = policies_in(public.hands[holder])
        pending += [Step(holder, Phase.SWAP), *[Step(holder, Phase.DRAW, after_milestone=True)] * len(policies)]
        events += [PoliciesDiscarded(holder, policies)] if policies else []
    hands = tuple(map(exchangeable, public.hands)) if events else public.hands
    return public._replace(hands=hands, pending=(*pending, Step(seat, Phase.TURN))), tuple(events)


_Outcome = tuple[Public, ScoringStep, Reason | None]


def _feel_shortages(public: Public) -> _Outcome:
    short = shortages(public.tracks)
    loss = public.figure(Point.SHORTAGE, -sum(value for _, value in short))
    tracks, _ = moved(public.tracks, ((Track.HAPPINESS, -loss.value),), public.limits)
    step = ShortagesFelt(short, public.tracks.happiness, tracks.happiness, loss.adjustments)
    return public._replace(tracks=tracks), step, Reason.UNHAPPY if is_unhappy(tracks) else None


def _score_happiness(public: Public) -> _Outcome:
    """Happiness is not reset, so it scores again next time."""
    points = public.figure(Point.SCORE, public.tracks.happiness, least=None)
    skyline = public.skyline + points.value
    step = HappinessScored(public.skyline, skyline, points.adjustments)
    return public._replace(skyline=skyline), step, Reason.SKYLINE if skyline <= RUINED_SKYLINE else None


def _charge_employment(public: Public) -> _Outcome:
    employment = public.tracks.employment
    for extension in public.extensions:
        employment -= extension.extra_jobs(public)
    price, adjustments = public.figure(Point.EMPLOYMENT_BILL, abs(employment))
    if is_won(public):
        # A city that has won pays what it can.
        price = min(price, public.treasury)
    step = EmploymentCharged(employment, price, public.treasury, adjustments)
    if price > public.treasury:
        return public, step, Reason.BANKRUPT
    return public._replace(treasury=public.treasury - price), step, None


def _price_next_board(public: Public) -> _Outcome:
    price, adjustments = board_price(public, min(frontier(public.city), key=lambda plot: plot.cost))
    return public, BoardDue(price, public.treasury, adjustments), Reason.BANKRUPT if price > public.treasury else None


def _deduct_nuisances(public: Public) -> _Outcome:
    """The deduction lowers the score, but it never loses the game as a ruined skyline does."""
    nuisances = tuple((track, public.tracks[track]) for track in NUISANCES)
    skyline = public.skyline - sum(value for _, value in nuisances)
    step = NuisancesDeducted(nuisances, public.skyline, skyline)
    return public._replace(skyline=skyline), step, Reason.PILES_EMPTY if must_end(public) else Reason.FINISHED


_EVERY_MILESTONE: tuple[Callable[[Public], _Outcome], ...] = (
    _feel_shortages,
    _score_happiness,
    _charge_employment,
)
