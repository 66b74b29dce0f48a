"""The page of each commission, and that of each scenario's levels. Each starts its game."""

from dataclasses import replace
from typing import Annotated

from fastapi import Form, HTTPException, Request, Response

from app.packs.reading import standard_pack
from app.rules.commissions.inheriting import inherited_city
from app.rules.game_options import GameOptions
from app.tables.errors import TableError
from app.tables.progress import Progress
from app.tables.tokens import Visitor
from app.web.dependencies import CurrentVisitor, with_device_cookie
from app.web.pages.forms import outcome_of
from app.web.pages.new_game import fresh_form, progress_of, start_game
from app.web.pages.responses import READ
from app.web.password import is_locked
from app.web.routing import page_router
from app.web.views.setup.journey import CommissionPage, LevelsPage, raised_scores
from app.web.views.setup.new_game import NewGameForm
from app.web.views.table.goals import brief_of

router = page_router()

SentForm = Annotated[NewGameForm, Form()]


def commission_view(id: str, progress: Progress, form: NewGameForm) -> CommissionPage:
    pack = standard_pack()
    commission = pack.commissions.get(id)
    if not commission or not (brief := brief_of(pack, commission)):
        raise HTTPException(404)
    return CommissionPage(id, brief, inherited_city(commission), progress.commissions.get(id), form)


def levels_view(progress: Progress, form: NewGameForm) -> LevelsPage:
    pack = standard_pack()
    if form.scenario not in pack.scenarios:
        raise HTTPException(404)
    scores = raised_scores(pack.levels, pack.scenarios[form.scenario])
    return LevelsPage(dict(pack.scenarios), pack.levels, progress.ladder(form.scenario), scores, form)


def offered_level(progress: Progress, scenario: str) -> int:
    return min(progress.level_to_try(scenario), len(standard_pack().levels))


def _shown(request: Request, view: CommissionPage | LevelsPage, error: TableError | None) -> Response:
    status, problem = outcome_of(error)
    return with_device_cookie(request, replace(view, locked=is_locked(request), problem=problem).response(status))


async def _commission(
    request: Request, visitor: Visitor, id: str, form: NewGameForm, error: TableError | None = None
) -> Response:
    return _shown(request, commission_view(id, await progress_of(request, visitor), form), error)


@router.api_route("/commissions/{commission}", methods=READ)
async def commission_page(request: Request, visitor: CurrentVisitor, commission: str) -> Response:
    return await _commission(request, visitor, commission, await fresh_form(request, visitor))


@router.post("/commissions/{commission}")
async def start_commission(request: Request, visitor: CurrentVisitor, commission: str, form: SentForm) -> Response:
    try:
        return await start_game(request, form, GameOptions(commission=commission))
    except TableError as error:
        return await _commission(request, visitor, commission, form, error)


async def _levels(
    request: Request, visitor: Visitor, scenario: str, sent: NewGameForm | None = None, error: TableError | None = None
) -> Response:
    progress = await progress_of(request, visitor)
    offered = {"scenario": scenario, "level": offered_level(progress, scenario)}
    form = sent or (await fresh_form(request, visitor)).model_copy(update=offered)
    return _shown(request, levels_view(progress, form), error)


@router.api_route("/levels/{scenario}", methods=READ)
async def levels_page(request: Request, visitor: CurrentVisitor, scenario: str) -> Response:
    return await _levels(request, visitor, scenario)


@router.post("/levels/{scenario}")
async def start_level(request: Request, visitor: CurrentVisitor, scenario: str, form: SentForm) -> Response:
    form = form.model_copy(update={"scenario": scenario})
    try:
        return await start_game(request, form, form.options)
    except TableError as error:
        return await _levels(request, visitor, scenario, form, error)
