"""What a commission's goals are worth, in points. Each part of a goal costs points for as long as it is not met."""

from typing import NamedTuple

from app.bots.evaluation.big_tiles import leisure_cells, promise_chance
from app.bots.evaluation.tracks import TrackValues, happiness_after_shortages
from app.rules.big_tiles.box import Goal, Measure, Sort
from app.rules.big_tiles.gardens import park_groups
from app.rules.big_tiles.influence import built
from app.rules.cards import STAGES, Card, Kind
from app.rules.city import City
from app.rules.commissions.printed import Part, Tally
from app.rules.commissions.progress import measured
from app.rules.ending import turns_left
from app.rules.state import Public
from app.rules.tracks import NUISANCES, Track

# What each step towards a bound is worth, in a goal that wins the game. No move saves a turn.
_STEP: dict[Measure | Tally, float] = {
    Measure.TRACK: 4.1,
    Measure.TREASURY: 2.9,
    Measure.TILES: 6.7,
    Measure.IN_ONE_DISTRICT: 6.0,
    Measure.ON_THE_SHORE: 2.8,
    Measure.DISTRICTS_WITH: 7.0,
    Measure.DIFFERENT_SERVICES: 5.2,
    Measure.STAGE_THREE: 5.6,
    Measure.BIG_TILES: 20.0,
    Tally.SCORE: 1.2,
    Tally.TURNS: 0.0,
    Tally.REWARDS: 4.5,
    Tally.MISSED_REWARDS: 7.0,
    Tally.POLICIES: 17.0,
    Tally.FREE_CELLS: 1.3,
    Tally.VOTES: 1.0,
    Tally.PROMISES_KEPT: 15.0,
    Tally.GARDENS: 17.0,
    Tally.NOISE: 10.0,
}
# These can be put right later, so they count for less while there is time.
_REVERSIBLE = frozenset({Measure.TRACK, Measure.TREASURY, Tally.FREE_CELLS})
# A further star counts this share of the first. A promise that has to be kept counts this share of its star.
FURTHER_STAR = 0.13
PROMISE_SHARE = 0.5
# A milestone takes about this many turns.
TURNS_FOR_A_BOARD = 16
# A tile that is only prepared for counts as this share of one that stands.
PREPARED = 0.5


class Aim(NamedTuple):
    part: Part
    # The star that it serves, from 1.
    star: int
    step: float
    # The figure never falls, so each step up uses some of what an upper bound allows.
    only_rises: bool

    def worth(self, value: float) -> float:
        """A last step counts twice, because only it meets the bound."""
        low, high = self.part.bounds.min, self.part.bounds.max
        lack = max(0.0 if low is None else low - value, 0.0 if high is None else value - high, 0.0)
        if self.only_rises and high is not None:
            # Once a bound is passed for good, the star is gone and nothing more can be lost.
            return -self.step * (high + 3 if value > high else value)
        return -self.step * (lack + min(1.0, lack))

    def is_ruined_by(self, value: float) -> bool:
        """Whether the figure loses the game at once."""
        return self.star == 1 and self.only_rises and self.part.bounds.max is not None and value > self.part.bounds.max


class GoalValues:
    """Outside a commission it has no aims, and everything is worth 0."""

    def __init__(self, public: Public) -> None:
        self._public = public
        self._is_race = bool(public.goals and public.goals.is_race)
        elapsed = _elapsed(public)
        self.aims: list[Aim] = []
        for star, parts in enumerate(public.goals.stars if public.goals else (), start=1):
            share = 1.0 if star == 1 else FURTHER_STAR
            for part in parts:
                self._add(part, star, share, elapsed)
                if part.measure is Tally.PROMISES_KEPT and star == 1:
                    for goal in (goal for card in public.big.promises if card.pledge for goal in card.pledge.goals):
                        self._add(goal, star, share * PROMISE_SHARE, elapsed)
        # The sorts of Big Tile that are still asked for, and those of them without which the game is lost.
        wanted = [(aim.part.sort, aim.star) for aim in self._unmet(public) if isinstance(aim.part, Goal)]
        self.wanted_sorts = {sort for sort, _ in wanted if sort}
        self.needed_sorts = {sort for sort, star in wanted if sort and star == 1}
        self.shore_kinds = {
            kind
            for aim in self._unmet(public)
            if isinstance(aim.part, Goal) and aim.part.measure is Measure.ON_THE_SHORE and aim.part.bounds.min
            for kind in aim.part.kinds
        }

    def _add(self, part: Part, star: int, share: float, elapsed: float) -> None:
        urgency = 0.55 + 1.6 * elapsed * elapsed if part.measure in _REVERSIBLE else 0.8 + 0.8 * elapsed
        if step := _STEP[part.measure] * share * (max(1.0, urgency) if self._is_race else urgency):
            self.aims.append(Aim(part, star, step, part.measure in (Tally.MISSED_REWARDS, Tally.NOISE)))

    def _unmet(self, public: Public) -> list[Aim]:
        return [aim for aim in self.aims if measured(public, aim.part) not in aim.part.bounds]

    def own_parts(self) -> list[Aim]:
        """The aims that a star names itself, which leaves out those of promises."""
        stars = self._public.goals.stars if self._public.goals else ()
        return [aim for aim in self.aims if aim.part in stars[aim.star - 1]]

    def step_of(self, measure: Measure | Tally) -> float:
        """What a step is worth to all unmet goals with this measure."""
        return sum([aim.step for aim in self._unmet(self._public) if aim.part.measure is measure], 0.0)

    def standing(self, public: Public, track_values: TrackValues) -> list[float]:
        """Each aim's figure as the end would find it, with a part of a step for one that is prepared."""
        return [self._figure(public, aim.part, track_values) for aim in self.aims]

    def worth(self, standing: list[float]) -> float:
        worth = 0.0
        for aim, value in zip(self.aims, standing, strict=True):
            worth += aim.worth(value)
        return worth

    def _figure(self, public: Public, part: Part, track_values: TrackValues) -> float:
        value, tracks = measured(public, part), public.tracks
        if public.result:
            return value
        if part.measure is Tally.PROMISES_KEPT:
            chances = 0.0
            for card in public.big.promises:
                chances += promise_chance(public, card, track_values)
            return chances
        if part.measure is Tally.SCORE and not self._is_race:
            nuisances = sum([tracks[each] for each in NUISANCES])
            return value + happiness_after_shortages(tracks) * track_values.scorings - nuisances
        if part.measure is Tally.GARDENS:
            return value + PREPARED * _garden_begun(public)
        if isinstance(part, Goal) and part.sort:
            return value + PREPARED * _prepared(public, part.sort)
        if isinstance(part, Goal) and not self._is_race:
            if part.track is Track.HAPPINESS:
                return happiness_after_shortages(tracks)
            if part.measure is Measure.TREASURY:
                return value - abs(tracks.employment)
        return value

    def card_steps(self, card: Card) -> list[tuple[int, int, int]]:
        """The aims that the card could move, by index, and how far: without its reward, and with it."""
        steps = [(index, *_steps(self._public, aim.part, card)) for index, aim in enumerate(self.aims)]
        return [each for each in steps if each[1] or each[2]]

    def site_gain(self, city: City, after: City) -> float:
        """What a new tile does for the goals that depend on where it lies."""
        gain = 0.0
        for aim in self.aims:
            if aim.part.measure in (Measure.IN_ONE_DISTRICT, Measure.ON_THE_SHORE, Measure.DISTRICTS_WITH, Tally.NOISE):
                was, now = (measured(self._public._replace(city=each), aim.part) for each in (city, after))
                gain += aim.worth(now) - aim.worth(was)
        return gain


def _elapsed(public: Public) -> float:
    """The share of the game that is over."""
    plots, left = public.city.plots, turns_left(public)
    if left is None:
        lacking = sum([max(0, 2 - len(each.kinds)) for each in public.city.districts])
        left = TURNS_FOR_A_BOARD * sum([not plot.developed for plot in plots]) + lacking
    return public.counts.turns / max(1, public.counts.turns + left)


def _steps(public: Public, part: Part, card: Card) -> tuple[int, int]:
    if not isinstance(part, Goal):
        is_zone = int(card.reward is not None)
        match part.measure:
            case Tally.SCORE:
                return _steps(public, Goal(Measure.TRACK, part.bounds, track=Track.HAPPINESS), card)
            case Tally.REWARDS:
                return 0, is_zone
            case Tally.MISSED_REWARDS:
                return is_zone, 0
            case Tally.POLICIES:
                return (int(card.kind is Kind.POLICY),) * 2
        return 0, 0
    gains = [clause.gain for clause in card.clauses if not card.lasts]
    match part.measure:
        case Measure.TRACK:
            effects = [*card.effects, *[each for gain in gains for each in gain.effects]]
            own = sum([steps for track, steps in effects if track is part.track])
            reward = card.reward.effects if card.reward else ()
            return own, own + sum([steps for track, steps in reward if track is part.track])
        case Measure.TREASURY:
            own = sum([gain.money for gain in gains]) - card.cost
            return own, own + (card.reward.money if card.reward else 0)
        case Measure.DIFFERENT_SERVICES:
            counts = bool(card.service) and all(each.service is not card.service for each, _ in public.city.tiles)
        case Measure.STAGE_THREE:
            counts = card.stage == STAGES[-1] and card.kind is not Kind.POLICY
        case _:
            counts = card.kind in part.kinds
    return int(counts), int(counts)


def _prepared(public: Public, sort: Sort) -> float:
    """How many more tiles of the sort have a place that meets their needs."""
    if sort is Sort.LEISURE:
        return bool(leisure_cells(public))
    if sort is Sort.STATUE:
        statues, cells = built(public.city, Sort.STATUE), public.big.figures.garden_cells
        waiting = sum([each.bit_count() >= cells and not each & statues for each in park_groups(public.city)])
        return 1.4 * waiting + 1.2 * _garden_begun(public)
    return 0.0


def _garden_begun(public: Public) -> float:
    """The share of a garden that the largest smaller group of parks makes, if it has room to become one."""
    city, needed = public.city, public.big.figures.garden_cells
    begun = [
        cells
        for group in park_groups(city)
        if (cells := group.bit_count()) < needed < cells + (city.district_of(group).area & city.free).bit_count()
    ]
    return max(begun, default=0) / needed
