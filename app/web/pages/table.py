"""The table's page, and what it fetches to show. None of it changes a game."""

from typing import Annotated

from fastapi import Query, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from app.store.moves_json import read_move, read_moves
from app.web.dependencies import CurrentRoom, CurrentVisitor, registry_of, with_device_cookie
from app.web.pacing import paced
from app.web.pages.players import remember_at
from app.web.pages.responses import READ, CurrentView, table_view_of
from app.web.routing import page_router
from app.web.views.inputs import TemplateInput
from app.web.views.looking_back.log_pages import log_page
from app.web.views.pushes import parts_of
from app.web.views.setup.lobby import LobbyPage
from app.web.views.table.page import table_page_of
from app.web.views.table.placing import placing
from app.web.views.table.plans import plan_view
from app.web.views.table.quotes import quote
from app.web.views.table.sheets import SheetName, sheet_of

router = page_router("/g/{id}")

PageNumber = Annotated[int, Query(alias="page")]


@router.api_route("", methods=READ)
@router.api_route("/", methods=READ)
async def table_page(request: Request, room: CurrentRoom, visitor: CurrentVisitor) -> Response:
    await remember_at(request, visitor, room)
    view = await table_view_of(request, room, visitor)
    table, parts = view.table, parts_of(view)
    if table.game is None:
        shown: TemplateInput = LobbyPage(
            view.game_url, view.details.city, view.actor.may_host, view.viewer.has_webhook, parts
        )
    else:
        shown = table_page_of(view, parts, await registry_of(request).seen.by(view.actor))
    return with_device_cookie(request, shown.response())


@router.api_route("/log", methods=READ)
async def whole_log(request: Request, room: CurrentRoom, view: CurrentView, number: PageNumber = 1) -> Response:
    messages = await registry_of(request).messages_of(room)
    return (await paced(request, room, log_page(view, number, messages))).response()


@router.get("/parts")
async def poll(
    request: Request, room: CurrentRoom, visitor: CurrentVisitor, visible: bool = True, idle: bool = False
) -> Response:
    """All that the socket would push, for a page that has none."""
    room.presence.polled(visitor, visible, idle)
    return HTMLResponse("".join(parts_of(await table_view_of(request, room, visitor)).values()))


@router.get("/sheets/{name}")
async def sheet(view: CurrentView, name: SheetName) -> Response:
    """What a dialog shows, fetched as it opens to keep pushes small."""
    return sheet_of(view, name).response()


@router.get("/placements")
async def placements(
    request: Request, room: CurrentRoom, view: CurrentView, card: str, plan: str | None = None
) -> Response:
    return JSONResponse(await paced(request, room, placing(view, card, None if plan is None else read_moves(plan))))


@router.get("/plan")
async def planned(view: CurrentView, moves: str, since: int | None = None) -> Response:
    return JSONResponse(plan_view(view, read_moves(moves), since))


@router.get("/quote")
async def quoted(view: CurrentView, move: str, seat: int | None = None) -> Response:
    return quote(view, read_move(move), seat).response()
