"""The extension that puts a game's levels in force, and applies those of their clauses that no special card has."""

from dataclasses import dataclass, replace

from app.rules.cards import Adjusted, Card, Cards
from app.rules.city import Tile
from app.rules.events import Consequences, Gained, ScoringStep
from app.rules.extensions import Extension, Shuffle, SiteRule
from app.rules.grid import Area
from app.rules.levels.deductions import DEDUCTIONS, deduction, points_due
from app.rules.levels.sites import SITE_RULES
from app.rules.pack import Pack
from app.rules.results import WINNING_SCORE
from app.rules.specials.clauses import Clause, Gain, Point
from app.rules.state import Public, State
from app.rules.tracks import UTILITIES, Effects, Tracks, moved

# A city of this many boards or fewer needs the boxed score at every level.
SMALL_CITY = 2


def levels_in_force(levels: Cards, level: int, seats: int) -> Cards:
    """The pack's levels up to this one, with the figures for this number of players."""
    return tuple(
        replace(each, clauses=tuple(_for_table(clause, seats) for clause in each.clauses)) for each in levels[:level]
    )


def _for_table(clause: Clause, seats: int) -> Clause:
    alone, usual = clause.alone, replace(clause, alone=None)
    if alone is None or seats > 1:
        return usual
    return replace(usual, after=alone) if clause.after else replace(usual, by=alone)


def winning_score(levels: Cards, boards: int) -> int:
    """A larger city scores more milestones, so a level asks for more points with each further board."""
    more = sum(clause.by for level in levels for clause in level.clauses if clause.point is Point.WINNING_SCORE)
    return WINNING_SCORE + more * max(0, boards - SMALL_CITY)


@dataclass(frozen=True)
class LevelRules(Extension[Public, State]):
    levels: Cards

    def _clauses(self) -> list[tuple[Card, Clause]]:
        return [(level, clause) for level in self.levels for clause in level.clauses]

    def set_up(self, state: State, pack: Pack, shuffle: Shuffle) -> State:
        """A game that asks for no score asks for none at any level."""
        public = state.public
        score = None if public.winning_score is None else winning_score(self.levels, len(public.city.plots))
        in_force = replace(public.in_force, levels=self.levels)
        return state._replace(public=public._replace(in_force=in_force, winning_score=score))

    def site_rules(self) -> tuple[SiteRule, ...]:
        return tuple(
            SITE_RULES[clause.point](Adjusted(level, clause))
            for level, clause in self._clauses()
            if clause.point in SITE_RULES
        )

    def after_scoring(self, public: Public, is_last: bool) -> tuple[Public, list[ScoringStep]]:
        steps: list[ScoringStep] = []
        for level, clause in self._clauses():
            if clause.point in DEDUCTIONS and points_due(public, clause):
                steps.append(deducted := deduction(public, level, clause))
                public = public._replace(skyline=deducted.after)
            elif clause.point is Point.SURPLUS_LOST and not is_last and (lost := _surplus(public.tracks, clause)):
                steps.append(Gained(public.active_seat, level, Gain(effects=lost), excess=0))
                public = public._replace(tracks=moved(public.tracks, lost, public.limits)[0])
        return public._replace(tiles_scored=len(public.city.tiles)), steps

    def consequences(self, public: Public, card: Card, area: Area) -> Consequences | None:
        built = public._replace(city=public.city.with_tile(Tile(card, area)))
        saved = [
            (level, points_due(public, clause) - points_due(built, clause))
            for level, clause in self._clauses()
            if clause.point in DEDUCTIONS
        ]
        return Consequences(points=tuple([each for each in saved if each[1]]))


def _surplus(tracks: Tracks, clause: Clause) -> Effects:
    """The steps that take power, water and garbage down to what the clause lets a city keep."""
    return tuple([(each, clause.after - tracks[each]) for each in UTILITIES if tracks[each] > clause.after])
