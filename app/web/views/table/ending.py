"""What a finished game shows: the sum of its score, how the result came about, and the games that may follow."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.events import HappinessScored, NuisancesDeducted, ScoringStep, VotesCounted
from app.rules.pack import Scenario
from app.rules.results import Reason, Result
from app.rules.state import Public
from app.rules.tracks import Effects
from app.tables.setup.create import next_scenario
from app.web.views.inputs import TemplateInput
from app.web.views.table_view import TableView


class ScoreSum(NamedTuple):
    milestones: list[int]
    excess_happiness: int
    nuisances: Effects
    votes: VotesCounted | None


def score_sum(public: Public) -> ScoreSum:
    steps = [step for scored in public.scorings for step in scored.steps]
    milestones = [step.after - step.before for step in steps if isinstance(step, HappinessScored)]
    nuisances = next((step.nuisances for step in steps if isinstance(step, NuisancesDeducted)), ())
    votes = next((step for step in steps if isinstance(step, VotesCounted)), None)
    counted = sum(milestones) - sum(value for _, value in nuisances) + (votes.after - votes.before if votes else 0)
    return ScoreSum(milestones, public.skyline - counted, nuisances, votes)


class NextScenario(NamedTuple):
    id: str
    scenario: Scenario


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
    is_abandoned: bool
    is_seated: bool
    has_next_game: bool
    onward: NextScenario | None


def ending_of(view: TableView) -> Ending:
    """This is the only view that holds the deal, and it raises unless the game is over."""
    table, details, result = view.table, view.details, view.table.finished
    is_abandoned, has_next_game = result.reason is Reason.ABANDONED, view.next_game is not None
    onward = None if has_next_game or is_abandoned else next_scenario(table)
    return Ending(
        deal=details.deal,
        known_deal=details.known_deal,
        rewound=table.rewound,
        own_pack=table.pack.name if details.own_pack else None,
        hints_used=details.hints_used,
        bot_moves=sum(entry.line.by_bot for entry in table.started.in_force),
        to_beat=details.to_beat,
        won=result.won,
        is_abandoned=is_abandoned,
        is_seated=bool(view.mine),
        has_next_game=has_next_game,
        onward=NextScenario(*onward) if onward else None,
    )


@dataclass(frozen=True)
class OverPrompt(TemplateInput):
    template = "prompts/over.html"
    game_url: str
    city: str
    names: tuple[str, ...]
    # The name of the player who was to move.
    name: str
    result: Result
    sum: ScoreSum
    # The last step of the last scoring, which is the one that ruined a bankrupt city.
    last: ScoringStep | None
    votes: int
    treasury: int
    ending: Ending


def over_prompt(view: TableView) -> OverPrompt:
    public = view.public
    return OverPrompt(
        game_url=view.game_url,
        city=view.details.city,
        names=view.names,
        name=view.names[public.active_seat],
        result=view.table.finished,
        sum=score_sum(public),
        last=public.scorings[-1].steps[-1] if public.scorings else None,
        votes=public.big.votes,
        treasury=public.treasury,
        ending=ending_of(view),
    )
