"""The tab on which bots try a draft."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from app.packs.reading import standard_pack
from app.rules.cards import HAND_SIZE
from app.rules.pack import Scenario
from app.tables.tokens import digest
from app.tables.workshop import trials as limits
from app.tables.workshop.batches import Batch, Status
from app.tables.workshop.drafts import Draft
from app.tables.workshop.trials import Trial, Trials
from app.web.language import N_, _
from app.web.views.workshop import trial_results as results
from app.web.views.workshop.frame import DraftPage, draft_url
from app.web.wording.amounts import amount
from app.web.wording.names import pack_name

BOT_NAMES = {"greedy": N_("Newcomer (quick)"), "planner": N_("Planner (slow)")}

_FAILURES = {
    Status.HUNG: N_(
        "In game %(game)s, a bot thought about one move for over %(seconds)s seconds, so the batch was ended. "
        "The pack may offer too many choices, or the server may be very busy."
    ),
    Status.ENDLESS: N_(
        "Game %(game)s had not ended after %(moves)s moves, so the batch was ended. "
        "Look for cards that let a turn be repeated at no cost."
    ),
    Status.CRASHED: N_(
        "A bot broke down in game %(game)s, so the batch was ended. "
        "That is a fault in Skyline Table, and the server’s log names it. The other bot may manage."
    ),
}


class BatchForm(NamedTuple):
    """The form's fields. An empty scenario means the pack's first."""

    scenario: str
    players: int
    bot: str
    games: int


USUAL = BatchForm("", 2, "greedy", 200)


class Heading(NamedTuple):
    scenario: str
    players: int
    bot: str


class Previous(NamedTuple):
    wins: results.Wins | None
    # A batch under other conditions is not compared. Its heading is shown instead.
    heading: Heading | None
    comparison: results.Comparison | None


class Figures(NamedTuple):
    wins: results.Wins | None
    standard_wins: results.Wins | None
    comparison: results.Comparison | None
    spread: results.Spread | None
    standard_spread: results.Spread | None
    bars: list[results.Bar]
    losses: list[results.Loss]
    early_losses: int
    advice: str | None
    cards: results.CardUses


class BatchView(NamedTuple):
    choice: BatchForm
    heading: Heading
    status: Status
    played: int
    failure: str | None
    is_outdated: bool
    # The name of the standard pack's scenario, if that is not set up like the draft's.
    other_scenario: str | None
    previous: Previous | None
    # None until a game has ended.
    figures: Figures | None


class TrialState(NamedTuple):
    batch: BatchView | None
    # Whether the server is running any batch, and the address of its tab if it is this player's, on another draft.
    is_busy: bool
    busy_at: str | None
    minutes: int
    enough_games: int = results.ENOUGH_GAMES
    # Jinja would format a constant only once, in the language of the first visitor.
    confidence: float = 0.95
    seldom: float = results.SELDOM
    mostly: float = results.MOSTLY


@dataclass(frozen=True)
class TrialParts(DraftPage):
    template = "workshop/trial_state.html"
    state: TrialState


@dataclass(frozen=True)
class TrialTab(TrialParts):
    template = "workshop/trial.html"
    # For each field of the form, its values with their words.
    options: dict[str, dict[Any, object]]
    choice: BatchForm
    problem: str | None


def options_for(scenarios: Mapping[str, Scenario], choice: BatchForm) -> dict[str, dict[Any, object]]:
    return {
        "scenario": {id: pack_name(each.name) for id, each in scenarios.items()},
        "players": {seats: seats for seats in HAND_SIZE},
        "bot": {bot: _(name) for bot, name in BOT_NAMES.items()},
        "games": {games: games for games in sorted({20, 50, 100, USUAL.games, limits.MOST_GAMES, choice.games})},
    }


def _heading(batch: Batch) -> Heading:
    return Heading(batch.scenario_name, batch.conditions.players, _(BOT_NAMES[batch.conditions.bot]))


def _failure(batch: Batch) -> str | None:
    if batch.status not in _FAILURES:
        return None
    figures = {"game": batch.played + 1, "seconds": limits.MOVE_SECONDS, "moves": amount(limits.MOST_MOVES)}
    whose = " " + _("That game was the standard pack’s, not the draft’s.") if batch.is_at_standard else ""
    return _(_FAILURES[batch.status]) % figures + whose


def _previous(batch: Batch, earlier: list[Batch]) -> Previous | None:
    """A change is judged by the last batch under the same conditions, so that one goes before a more recent one."""
    if alike := next((each for each in earlier if each.conditions == batch.conditions), None):
        theirs = alike.tally.results
        return Previous(results.wins_in(theirs), None, results.compared(batch.tally.results, theirs))
    return Previous(results.wins_in(earlier[0].tally.results), _heading(earlier[0]), None) if earlier else None


def _figures(batch: Batch, draft: Draft) -> Figures:
    own, standard = batch.tally.results, batch.standard
    return Figures(
        wins=results.wins_in(own),
        standard_wins=results.wins_in(standard),
        comparison=results.compared(own, standard),
        spread=results.spread_of(own),
        standard_spread=results.spread_of(standard),
        bars=results.bars_of(own, standard),
        losses=results.losses_of(own, standard),
        early_losses=batch.tally.early_losses,
        advice=results.advice_for(own),
        cards=results.card_uses(batch.tally, batch.cards, draft.contents),
    )


def _batch_view(batch: Batch, earlier: list[Batch], draft: Draft) -> BatchView:
    return BatchView(
        choice=BatchForm(*batch.conditions, batch.games),
        heading=_heading(batch),
        status=batch.status,
        played=batch.played,
        failure=_failure(batch),
        is_outdated=batch.text_hash != digest(draft.text),
        other_scenario=standard_pack().scenarios[batch.standard_scenario].name if batch.differs_from_standard else None,
        previous=_previous(batch, earlier),
        figures=_figures(batch, draft) if batch.played else None,
    )


def trial_state(trials: Trials, trial: Trial, draft: Draft) -> TrialState:
    batches, running = trials.batches_of(trial), trials.running
    is_elsewhere = running != trial and running is not None and running.player_id == trial.player_id
    return TrialState(
        batch=_batch_view(batches[0], batches[1:], draft) if batches else None,
        is_busy=running is not None,
        busy_at=f"{draft_url(running.draft_id)}/trial" if running and is_elsewhere else None,
        minutes=limits.BATCH_MINUTES,
    )
