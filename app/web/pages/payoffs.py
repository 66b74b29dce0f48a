"""Where the open cards would pay. Neither route changes a game."""

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from app.store.moves_json import read_moves
from app.web.dependencies import CurrentRoom
from app.web.pacing import paced
from app.web.pages.responses import CurrentView
from app.web.routing import page_router
from app.web.views.table.district_panel import shown_district
from app.web.views.table.prospects import after_plan, card_prospects

router = page_router("/g/{id}")


@router.get("/payoffs")
async def payoffs(request: Request, room: CurrentRoom, view: CurrentView, plan: str = "[]") -> Response:
    return JSONResponse(await paced(request, room, card_prospects(view.public, read_moves(plan))))


@router.get("/district")
async def district(
    request: Request,
    room: CurrentRoom,
    view: CurrentView,
    number: int = 1,
    x: int | None = None,
    y: int | None = None,
    plan: str = "[]",
) -> Response:
    public, cell = after_plan(view.public, read_moves(plan)), None if x is None or y is None else (x, y)
    return JSONResponse(await paced(request, room, shown_district(public, view.names, number, cell)))
