"""What the home page offers next, its map of the journey, and the pages of a commission and of the levels."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from app.rules.boards import Plot
from app.rules.cards import Card, Cards
from app.rules.city import City
from app.rules.commissions.printed import STARS, Commission
from app.rules.levels.level_rules import levels_in_force, winning_score
from app.rules.pack import Pack, Scenario
from app.tables.progress import Progress, Standing
from app.web.views.groups.members import LineUp
from app.web.views.inputs import TemplateInput
from app.web.views.setup.lobby_commission import plots_of
from app.web.views.setup.new_game import NewGameForm
from app.web.views.table.goals import Brief


class Stop(NamedTuple):
    """A commission on the map of the journey."""

    id: str
    name: str
    number: int
    plots: tuple[Plot, ...]
    standing: Standing | None


class Chapter(NamedTuple):
    name: str
    stops: list[Stop]


class LevelOffer(NamedTuple):
    scenario_id: str
    scenario: Scenario
    level: Card


class Journey(NamedTuple):
    chapters: list[Chapter]
    stars: int
    all_stars: int
    next_commission: Stop | None
    next_level: LevelOffer | None
    # The scenario whose levels the map links to.
    levels_of: str

    @property
    def has_helped_win(self) -> bool:
        return any(stop.standing and stop.standing.best.helps for chapter in self.chapters for stop in chapter.stops)


def _stop(commission: Commission, number: int, progress: Progress) -> Stop:
    return Stop(commission.id, commission.name, number, plots_of(commission), progress.commissions.get(commission.id))


def journey_of(pack: Pack, progress: Progress) -> Journey:
    stops = {id: _stop(each, number, progress) for number, (id, each) in enumerate(pack.commissions.items(), start=1)}
    chapters = [
        Chapter(name, [stop for id, stop in stops.items() if pack.commissions[id].chapter == number])
        for number, name in enumerate(pack.chapters, start=1)
    ]
    commission, level = progress.next_commission(pack), progress.next_level(pack)
    return Journey(
        chapters,
        stars=sum(map(progress.stars_in, stops)),
        all_stars=STARS * len(stops),
        next_commission=stops[commission.id] if commission else None,
        next_level=LevelOffer(level.scenario, pack.scenarios[level.scenario], pack.levels[level.level - 1])
        if level
        else None,
        levels_of=level.scenario if level else next(iter(pack.scenarios)),
    )


@dataclass(frozen=True)
class CommissionPage(TemplateInput):
    template = "commission.html"
    id: str
    brief: Brief
    # The city as it will start, with only its inherited boards face up.
    city: City
    standing: Standing | None
    form: NewGameForm
    locked: bool = False
    problem: str | None = None
    # A group's page has this in place of the form's names.
    line_up: LineUp | None = None


class RaisedScore(NamedTuple):
    together: int
    alone: int


def raised_scores(levels: Cards, scenario: Scenario) -> dict[int, RaisedScore]:
    """The score that wins, at each level that changes it. Free play has none, because its boards are chosen later."""
    scores = [
        RaisedScore(*[winning_score(levels_in_force(levels, level, seats), scenario.boards) for seats in (2, 1)])
        for level in range(0 if scenario.free else len(levels) + 1)
    ]
    return {level: score for level, (below, score) in enumerate(pairwise(scores), start=1) if score != below}


@dataclass(frozen=True)
class LevelsPage(TemplateInput):
    template = "levels.html"
    scenarios: dict[str, Scenario]
    levels: Cards
    ladder: dict[int, Standing]
    raised_scores: dict[int, RaisedScore]
    form: NewGameForm
    locked: bool = False
    problem: str | None = None
    # A group's page has this in place of the form's names.
    line_up: LineUp | None = None
