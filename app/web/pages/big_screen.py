"""The page for a big screen. Its key is all that it needs, and it neither reads nor sets a player's cookie."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse

from app.tables.errors import Problem, TableError
from app.tables.tokens import Visitor, screen_key_in
from app.web.dependencies import room_on_screen
from app.web.pages.responses import READ, table_view_of
from app.web.rate_limits import SCREENS_OF_A_TABLE
from app.web.routing import BigScreenRoute
from app.web.views.big_screen.page import screen_page_of
from app.web.views.big_screen.parts import ScreenParts
from app.web.views.pushes import parts_of
from app.web.views.table_view import TableView

router = APIRouter(prefix="/tv/{key}", route_class=BigScreenRoute)


async def _view_of_nobody(request: Request, key: str) -> TableView:
    return await table_view_of(request, await room_on_screen(request, key), Visitor())


ScreenView = Annotated[TableView, Depends(_view_of_nobody)]


@router.api_route("", methods=READ)
@router.api_route("/", methods=READ)
async def screen_page(view: ScreenView, key: str) -> Response:
    if view.room.screens >= SCREENS_OF_A_TABLE:
        raise TableError(Problem.TOO_MANY_SCREENS, most=SCREENS_OF_A_TABLE)
    return screen_page_of(view, screen_key_in(key), parts_of(view, ScreenParts)).response()


@router.get("/parts")
async def poll(view: ScreenView) -> Response:
    """All that the socket would push, for a screen that has none."""
    return HTMLResponse("".join(parts_of(view, ScreenParts).values()))
