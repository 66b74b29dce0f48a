"""Trying a draft with bots. Whoever may play a draft may try it, because that changes nothing."""

import asyncio
from typing import Annotated

from fastapi import Depends, Form, Request, Response

from app.packs.reading import read_pack
from app.rules.cards import HAND_SIZE
from app.tables.errors import TableError
from app.tables.workshop.batches import Conditions
from app.tables.workshop.drafts import Draft
from app.tables.workshop.trials import MOST_GAMES, Trial
from app.web.dependencies import CurrentVisitor, rate_limits_of, registry_of
from app.web.language import _
from app.web.pages.forms import outcome_of
from app.web.pages.players import player_id_of
from app.web.pages.responses import READ, Text
from app.web.pages.workshop.access import CurrentDraft, draft_router, frame_of, to_draft
from app.web.password import admit
from app.web.rate_limits import Rate
from app.web.routing import RequestRefused
from app.web.views.workshop.trials import BOT_NAMES, USUAL, BatchForm, TrialParts, TrialTab, options_for, trial_state

router = draft_router()

# A batch counts toward its rate once more for each of these that it runs, so no address can keep the bots to itself.
SECONDS_THAT_COUNT = 30


async def trial_of(request: Request, visitor: CurrentVisitor, draft: CurrentDraft) -> Trial:
    return Trial(draft.id, player_id_of(request, visitor))


CurrentTrial = Annotated[Trial, Depends(trial_of)]


async def _tab(
    request: Request, draft: Draft, trial: Trial, choice: BatchForm | None = None, error: TableError | None = None
) -> Response:
    """The form shows `choice`, or else that of the latest batch."""
    scenarios = (await asyncio.to_thread(read_pack, draft.text)).scenarios if draft.is_playable else {}
    frame, (status, problem) = await frame_of(request, draft, "trial"), outcome_of(error)
    state = trial_state(registry_of(request).trials, trial, draft)
    choice = choice or (state.batch.choice if state.batch else USUAL)
    return TrialTab(frame, state, options_for(scenarios, choice), choice, problem).response(status)


@router.api_route("/trial", methods=READ)
async def trial_tab(request: Request, draft: CurrentDraft, trial: CurrentTrial) -> Response:
    return await _tab(request, draft, trial)


@router.get("/trial/state")
async def trial_parts(request: Request, draft: CurrentDraft, trial: CurrentTrial) -> Response:
    """The page polls this while any batch is running."""
    frame = await frame_of(request, draft, "trial")
    return TrialParts(frame, trial_state(registry_of(request).trials, trial, draft)).response()


@router.post("/trial")
async def start_batch(
    request: Request,
    draft: CurrentDraft,
    trial: CurrentTrial,
    scenario: Text = "",
    players: Annotated[int, Form()] = USUAL.players,
    bot: Text = USUAL.bot,
    games: Annotated[int, Form()] = USUAL.games,
) -> Response:
    def count(seconds: float) -> None:
        rates.spend(request.scope, Rate.BATCHES, 1 + int(seconds / SECONDS_THAT_COUNT))

    if players not in HAND_SIZE or bot not in BOT_NAMES or not 1 <= games <= MOST_GAMES:
        message = _("A batch has 1 to %(games)s games for 1 to %(players)s players, and its bot is greedy or planner.")
        raise RequestRefused(422, "bad_batch", message % {"games": MOST_GAMES, "players": max(HAND_SIZE)})
    rates = rate_limits_of(request)
    try:
        admit(request)
        pack = await asyncio.to_thread(read_pack, text := draft.playable_text())
        rates.spend(request.scope, Rate.BATCHES, 0)
        conditions = Conditions(scenario or next(iter(pack.scenarios)), players, bot)
        registry_of(request).trials.start(trial, text, pack, conditions, games, count)
    except TableError as error:
        return await _tab(request, draft, trial, BatchForm(scenario, players, bot, games), error)
    return to_draft(draft, "/trial#batch")


@router.post("/trial/stop")
async def stop_batch(request: Request, draft: CurrentDraft, trial: CurrentTrial) -> Response:
    await registry_of(request).trials.stop(trial)
    return to_draft(draft, "/trial")
