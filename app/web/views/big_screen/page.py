"""The frames of a big screen's page: for a lobby, for a game, and for a link that shows nothing."""

from dataclasses import dataclass
from http import HTTPStatus

from fastapi import Response
from markupsafe import Markup

from app.rules.setup import specials_of
from app.tables.tokens import grouped
from app.web.art.terrain import Frame
from app.web.urls import url
from app.web.views.inputs import TemplateInput
from app.web.views.table.map import map_frame
from app.web.views.table_view import TableView

RETRY_SECONDS = 10


def screen_path(key: str) -> str:
    return f"/tv/{grouped(key)}"


@dataclass(frozen=True)
class LobbyOnScreen(TemplateInput):
    template = "big_screen/lobby.html"
    screen_url: str
    parts: dict[str, Markup]


@dataclass(frozen=True)
class TableOnScreen(TemplateInput):
    template = "big_screen/table.html"
    screen_url: str
    city: str
    frame: Frame
    seats: list[int]
    has_landmarks: bool
    modules: tuple[str, ...]
    parts: dict[str, Markup]


def screen_page_of(view: TableView, key: str, parts: dict[str, Markup]) -> TemplateInput:
    screen_url = url(screen_path(key))
    if view.table.game is None:
        return LobbyOnScreen(screen_url, parts)
    return TableOnScreen(
        screen_url=screen_url,
        city=view.details.city,
        frame=map_frame(view.public),
        seats=list(range(len(view.seats))),
        has_landmarks="unique" in specials_of(view.table.pack, view.table.setup),
        modules=view.public.options.modules,
        parts=parts,
    )


@dataclass(frozen=True)
class DarkScreen(TemplateInput):
    template = "big_screen/dark.html"
    message: str
    tries_again: bool


def dark_screen(status: int, message: str) -> Response:
    """Nobody is there to reload a television, so it tries again by itself unless its link is void."""
    tries_again = status != HTTPStatus.NOT_FOUND
    response = DarkScreen(message, tries_again).response(status)
    if tries_again:
        response.headers["Refresh"] = str(RETRY_SECONDS)
    return response
