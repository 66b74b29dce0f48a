"""What a finished game shows: its score, its facts, how the result came about, and the games that may follow."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import LRUCache, cached
from markupsafe import Markup

from app.rules.cards import Card
from app.rules.commissions.printed import COMMISSION
from app.rules.events import Deducted, HappinessScored, NuisancesDeducted, VotesCounted
from app.rules.results import Rating, Reason, Result
from app.rules.state import Public
from app.rules.tracks import Effects
from app.tables.facts.choosing import Fact, most_telling
from app.tables.facts.course import course_of
from app.tables.setup.create import next_commission, next_level, next_scenario
from app.tables.table import Table
from app.web.views.groups.at_table import GroupTie, group_tie
from app.web.views.inputs import TemplateInput
from app.web.views.table_view import TableView
from app.web.wording.ending import explanation_of
from app.web.wording.facts import WordedFact, fact_words


class ScoreSum(NamedTuple):
    milestones: list[int]
    excess_happiness: int
    nuisances: Effects
    votes: VotesCounted | None
    # The points that each level took in all.
    deductions: dict[Card, int]


def score_sum(public: Public) -> ScoreSum:
    steps = [step for scored in public.scorings for step in scored.steps]
    milestones = [step.after - step.before for step in steps if isinstance(step, HappinessScored)]
    nuisances = next((step.nuisances for step in steps if isinstance(step, NuisancesDeducted)), ())
    votes = next((step for step in steps if isinstance(step, VotesCounted)), None)
    counted = sum(milestones) - sum(value for _, value in nuisances) + (votes.after - votes.before if votes else 0)
    deductions = Counter[Card]()
    for step in steps:
        if isinstance(step, Deducted):
            deductions[step.source] += step.before - step.after
    return ScoreSum(milestones, public.skyline - counted + deductions.total(), nuisances, votes, +deductions)


class NextScenario(NamedTuple):
    id: str
    name: str


class Ending(NamedTuple):
    deal: str
    known_deal: bool
    rewound: bool
    # The pack's name, if somebody brought it.
    own_pack: str | None
    hints_used: int
    bot_moves: int
    to_beat: int | None
    won: bool
    is_commission: bool
    is_abandoned: bool
    is_seated: bool
    has_next_game: bool
    onward: NextScenario | None
    level: Card | None
    next_level: Card | None


def _onward(table: Table) -> NextScenario | None:
    """A commission is followed by the next commission, and a scenario by the next scenario."""
    if commission := next_commission(table):
        return NextScenario(COMMISSION, commission.name)
    following = next_scenario(table)
    return NextScenario(following[0], following[1].name) if following else None


def ending_of(view: TableView) -> Ending:
    """This is the only view that holds the deal, and it raises unless the game is over."""
    table, details, result = view.table, view.details, view.table.finished
    is_abandoned, has_next_game = result.reason is Reason.ABANDONED, view.next_game is not None
    onward = None if has_next_game or is_abandoned else _onward(table)
    return Ending(
        deal=details.deal,
        known_deal=details.known_deal,
        rewound=table.rewound,
        own_pack=table.pack.name if details.own_pack else None,
        hints_used=details.hints_used,
        bot_moves=sum(entry.line.by_bot for entry in table.started.in_force),
        to_beat=details.to_beat,
        won=result.won,
        is_commission=result.stars is not None,
        is_abandoned=is_abandoned,
        is_seated=bool(view.mine),
        has_next_game=has_next_game,
        onward=onward,
        level=table.level,
        next_level=None if has_next_game else next_level(table),
    )


def _game_and_last_line(view: TableView) -> Hashable:
    return view.details.id, view.table.started.entries[-1].line


@cached(LRUCache(64), key=_game_and_last_line)
def facts_of(view: TableView) -> tuple[Fact, ...]:
    """They are remembered, because finding them replays the game."""
    return most_telling(course_of(view.table.started))


class Rank(NamedTuple):
    """A rating's place among all ratings, counted from 1 for the lowest."""

    number: int
    total: int


def rank_of(result: Result) -> Rank | None:
    """An expansion victory is not ranked by its score."""
    if result.rating is None or result.reason is Reason.RESIDENCE:
        return None
    return Rank(list(Rating).index(result.rating) + 1, len(Rating))


@dataclass(frozen=True)
class OverPrompt(TemplateInput):
    template = "prompts/over.html"
    game_url: str
    result: Result
    rank: Rank | None
    explanation: list[Markup]
    sum: ScoreSum
    facts: list[WordedFact]
    ending: Ending
    group: GroupTie


def over_prompt(view: TableView) -> OverPrompt:
    public, result = view.public, view.table.finished
    return OverPrompt(
        game_url=view.game_url,
        result=result,
        rank=rank_of(result),
        explanation=explanation_of(result, public, view.details.city, view.names),
        sum=score_sum(public),
        facts=[fact_words(fact, view.names) for fact in facts_of(view)],
        ending=ending_of(view),
        group=group_tie(view),
    )
