"""What the page routes have in common."""

import asyncio
import re
from typing import Annotated
from urllib.parse import quote, urlsplit

import regex
from fastapi import Depends, Form, Request, Response
from fastapi.responses import RedirectResponse

from app.tables.room import Room
from app.tables.seats.shown_names import is_visible
from app.tables.tokens import Visitor
from app.tables.transfer.branches import show_deal
from app.tables.transfer.exports import export_of
from app.web.dependencies import CurrentRoom, CurrentVisitor
from app.web.urls import url
from app.web.views.table_view import TableView, viewer_of

READ = ["GET", "HEAD"]

# A form's fields.
Number = Annotated[int, Form()]
Text = Annotated[str, Form()]
Switch = Annotated[bool, Form()]
# The version of the game that the player saw. A page from an earlier release may leave it out.
SeenVersion = Annotated[int | None, Form()]


async def table_view_of(request: Request, room: CurrentRoom, visitor: CurrentVisitor) -> TableView:
    return TableView(room, viewer_of(request, visitor))


CurrentView = Annotated[TableView, Depends(table_view_of)]


def to_table(game_id: str) -> Response:
    return RedirectResponse(url(f"/g/{game_id}"), 303)


def done() -> Response:
    """Answers without a body. The change reaches this page as it reaches the others: by its socket or by polling."""
    return Response(status_code=204)


def own_path(address: str) -> str:
    """Returns the address as a path of this site, with its query. An address on another site gives the home page."""
    try:
        parts = urlsplit(address)
    except ValueError:
        return url("/")
    is_ours = parts.path.startswith(url("/")) and not parts.path.startswith(("//", "/\\"))
    return parts._replace(scheme="", netloc="").geturl() if is_ours else url("/")


def came_from(request: Request, address: str | None = None) -> str:
    """The page that a form was sent from."""
    path = own_path(address or request.headers.get("referer", ""))
    # A page that answered a form cannot be opened again by its address.
    path = re.sub(r"/workshop/(upload|\w+/copy)$", "/workshop", path)
    path = re.sub(r"(/workshop/\w+)/(play|rename|delete|undo|redo|mend|spreadsheet/apply)$", r"\1", path)
    path = re.sub(r"/me/(link|open)$", "/me", path)
    path = re.sub(r"/operator/(backup|test-alert|sign-out)$", "/operator", path)
    return re.sub(r"/(unlock|tutorial|language|rematch|branch|export)$", "/", path)


def download(content: bytes | str, media_type: str, name: str, extension: str) -> Response:
    """The name may be a player's, so only its words and emoji are kept, with the marks that join them."""
    stem = "-".join(filter(is_visible, regex.findall(r"[\w\p{Other_Symbol}\p{Emoji_Modifier}]+", name))) or "skyline"
    disposition = f"attachment; filename*=utf-8''{quote(stem)}.{extension}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})


async def exported(room: Room, visitor: Visitor) -> Response:
    table = await room.act(visitor, show_deal)
    return download(await asyncio.to_thread(export_of, table), "application/json", table.details.city, "json")
