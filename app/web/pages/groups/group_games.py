"""Starting a group's games: a commission, a level, or anything else by way of the lobby."""

from dataclasses import replace
from math import inf
from typing import Annotated

from fastapi import Form, Request, Response
from pydantic import BaseModel

from app.rules.game_options import BOXED_LAND, GameOptions
from app.tables.errors import TableError
from app.tables.groups import next_game
from app.tables.progress import Progress
from app.web.city_names import city_name
from app.web.dependencies import registry_of, with_device_cookie
from app.web.pages.forms import outcome_of
from app.web.pages.groups.access import CurrentMembership, Membership, admit_game, is_admitted_as_member, is_locked_for
from app.web.pages.groups.group_page import group_page, line_up_of
from app.web.pages.journey import commission_view, levels_view, offered_level
from app.web.pages.responses import READ, to_table
from app.web.routing import page_router
from app.web.views.setup.journey import CommissionPage, LevelsPage
from app.web.views.setup.new_game import NewGameForm

router = page_router("/groups/{group}")


class NextGameForm(BaseModel):
    member: list[str] = []
    over_days: bool = False
    known_until: float = inf
    level: int = 0
    land: str = BOXED_LAND


SentForm = Annotated[NextGameForm, Form()]


async def _start(request: Request, membership: Membership, form: NextGameForm, options: GameOptions | None) -> Response:
    admit_game(request, await is_admitted_as_member(request, membership.visitor, membership.group.id))
    wanted = next_game.NextGame(form.member, options, city_name(), form.over_days, form.known_until)
    return to_table(await next_game.start(registry_of(request), membership.group.id, membership.player, wanted))


async def _progress(request: Request, membership: Membership) -> Progress:
    return Progress.of(win.game for win in await registry_of(request).groups.wins(membership.group.id))


async def _for_the_group(
    request: Request, membership: Membership, view: CommissionPage | LevelsPage, error: TableError | None
) -> Response:
    (status, problem), line_up = outcome_of(error), await line_up_of(request, membership)
    shown = replace(view, line_up=line_up, locked=is_locked_for(request, membership.group), problem=problem)
    return with_device_cookie(request, shown.response(status))


@router.post("")
async def open_lobby(request: Request, membership: CurrentMembership, form: SentForm) -> Response:
    try:
        return await _start(request, membership, form, None)
    except TableError as error:
        return await group_page(request, membership, error=error)


async def _commission(request: Request, membership: Membership, id: str, error: TableError | None = None) -> Response:
    view = commission_view(id, await _progress(request, membership), NewGameForm())
    return await _for_the_group(request, membership, view, error)


@router.api_route("/commissions/{commission}", methods=READ)
async def commission_page(request: Request, membership: CurrentMembership, commission: str) -> Response:
    return await _commission(request, membership, commission)


@router.post("/commissions/{commission}")
async def start_commission(
    request: Request, membership: CurrentMembership, commission: str, form: SentForm
) -> Response:
    try:
        return await _start(request, membership, form, GameOptions(commission=commission))
    except TableError as error:
        return await _commission(request, membership, commission, error)


@router.api_route("/levels/{scenario}", methods=READ)
async def levels_page(request: Request, membership: CurrentMembership, scenario: str) -> Response:
    progress = await _progress(request, membership)
    view = levels_view(progress, NewGameForm(scenario=scenario, level=offered_level(progress, scenario)))
    return await _for_the_group(request, membership, view, None)


@router.post("/levels/{scenario}")
async def start_level(request: Request, membership: CurrentMembership, scenario: str, form: SentForm) -> Response:
    chosen = NewGameForm(scenario=scenario, level=form.level, land=form.land)
    try:
        return await _start(request, membership, form, chosen.options)
    except TableError as error:
        return await _for_the_group(
            request, membership, levels_view(await _progress(request, membership), chosen), error
        )
