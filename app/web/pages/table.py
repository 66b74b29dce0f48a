"""The table's page, and what it fetches to show. None of it changes a game."""

from typing import Annotated, Literal

from fastapi import Query, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from app.store.moves_json import read_move, read_moves
from app.web.dependencies import CurrentRoom, CurrentVisitor, with_device_cookie
from app.web.pacing import paced
from app.web.pages.responses import READ, CurrentView, table_view_of
from app.web.routing import page_router
from app.web.templating import page
from app.web.views.looking_back.log_pages import log_page
from app.web.views.pushes import parts_of
from app.web.views.table import figures
from app.web.views.table.placing import placing
from app.web.views.table.plans import plan_view
from app.web.views.table.quotes import quote

router = page_router("/g/{id}")

PageNumber = Annotated[int, Query(alias="page")]


@router.api_route("", methods=READ)
@router.api_route("/", methods=READ)
async def table_page(request: Request, view: CurrentView) -> Response:
    template = "table.html" if view.started else "lobby.html"
    return with_device_cookie(request, page(template, view=view, figures=figures, parts=parts_of(view)))


@router.api_route("/log", methods=READ)
async def whole_log(request: Request, room: CurrentRoom, view: CurrentView, number: PageNumber = 1) -> Response:
    return page("log.html", view=view, log=await paced(request, room, log_page(view, number)))


@router.get("/parts")
async def poll(request: Request, room: CurrentRoom, visitor: CurrentVisitor, visible: bool = True) -> Response:
    """All that the socket would push, for a page that has none."""
    room.presence.polled(visitor, visible)
    return HTMLResponse("".join(parts_of(await table_view_of(request, room, visitor)).values()))


@router.get("/sheets/{name}")
async def sheet(view: CurrentView, name: Literal["stock", "districts", "rewind", "abandon", "export"]) -> Response:
    """What a dialog shows, fetched as it opens to keep pushes small."""
    return page(f"sheets/{name}.html", view=view, figures=figures)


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
    return page("quote.html", view=view, figures=figures, quote=quote(view, read_move(move), seat))
