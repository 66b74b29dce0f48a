"""The page of each commission, and that of each scenario's levels. Each starts its game."""

from typing import Annotated

from fastapi import Form, HTTPException, Request, Response

from app.packs.reading import standard_pack
from app.rules.commissions.inheriting import inherited_city
from app.rules.game_options import GameOptions
from app.tables.errors import TableError
from app.tables.tokens import Visitor
from app.web.dependencies import CurrentVisitor, with_device_cookie
from app.web.pages.forms import outcome_of
from app.web.pages.new_game import fresh_form, progress_of, start_game
from app.web.pages.responses import READ
from app.web.password import is_locked
from app.web.routing import page_router
from app.web.views.setup.journey import CommissionPage, LevelsPage
from app.web.views.setup.new_game import NewGameForm
from app.web.views.table.goals import brief_of

router = page_router()

SentForm = Annotated[NewGameForm, Form()]


async def _commission(
    request: Request, visitor: Visitor, id: str, form: NewGameForm, error: TableError | None = None
) -> Response:
    pack = standard_pack()
    commission = pack.commissions.get(id)
    if not commission or not (brief := brief_of(pack, commission)):
        raise HTTPException(404)
    status, problem = outcome_of(error)
    standing = (await progress_of(request, visitor)).commissions.get(id)
    shown = CommissionPage(id, brief, inherited_city(commission), standing, form, is_locked(request), problem)
    return with_device_cookie(request, shown.response(status))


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
    pack, progress = standard_pack(), await progress_of(request, visitor)
    if scenario not in pack.scenarios:
        raise HTTPException(404)
    offered = {"scenario": scenario, "level": min(progress.level_to_try(scenario), len(pack.levels))}
    form = sent or (await fresh_form(request, visitor)).model_copy(update=offered)
    status, problem = outcome_of(error)
    shown = LevelsPage(dict(pack.scenarios), pack.levels, progress.ladder(scenario), form, is_locked(request), problem)
    return with_device_cookie(request, shown.response(status))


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
