"""What the page routes have in common."""

import re
from collections.abc import Awaitable, Callable
from typing import Annotated
from urllib.parse import quote, urlsplit

from fastapi import Depends, Form, Request, Response
from fastapi.responses import RedirectResponse

from app.tables.copies import show_deal
from app.tables.exports import export_of
from app.tables.keys import Visitor, digest, new_key
from app.tables.problems import TableError
from app.tables.room import Room
from app.tables.table import Table
from app.web.admission import admit
from app.web.rates import Rate
from app.web.scenes.scene import Scene, viewer_of
from app.web.templating import page, url
from app.web.visitors import AtRoom, Who, device_key, hall_of, remembering
from app.web.wording.problems import status_of, what_is_wrong

READ = ["GET", "HEAD"]

# A form's fields.
Number = Annotated[int, Form()]
Text = Annotated[str, Form()]
Switch = Annotated[bool, Form()]


async def scene_of(request: Request, room: AtRoom, visitor: Who) -> Scene:
    return Scene(room, viewer_of(request, visitor))


Seen = Annotated[Scene, Depends(scene_of)]


def to_table(table: Table) -> Response:
    return RedirectResponse(url(f"/g/{table.details.id}"), 303)


def done() -> Response:
    """What has changed reaches this page as it reaches all others: by its socket, or by its polling."""
    return Response(status_code=204)


def came_from(request: Request, address: str | None = None) -> str:
    """The page that a form was sent from, as a path of this site."""
    try:
        parts = urlsplit(address or request.headers.get("referer", ""))
    except ValueError:
        return url("/")
    is_ours = parts.path.startswith(url("/")) and not parts.path.startswith(("//", "/\\"))
    # A page that answered a form cannot be opened again by its address.
    path = re.sub(r"/(unlock|tutorial|language|rematch|branch|export)$", "/", parts.path)
    return parts._replace(scheme="", netloc="", path=path).geturl() if is_ours else url("/")


def page_with(problem: TableError | None, template: str, **context: object) -> Response:
    """A form's page, with what was wrong with the form."""
    status, words = (status_of(problem), what_is_wrong(problem)) if problem else (200, None)
    return page(template, status, problem=words, **context)


async def open_table(request: Request, make: Callable[[str], Awaitable[Table] | Table], *rates: Rate) -> Response:
    """Makes a table for this device, which may be here for the first time, and takes it there."""
    admit(request, Rate.GAMES, *rates)
    key = device_key(request) or new_key()
    made = make(digest(key))
    room = await hall_of(request).open(made if isinstance(made, Table) else await made)
    return remembering(request, to_table(room.table), key)


def download(content: bytes | str, media_type: str, name: str, extension: str) -> Response:
    """The name may be a player's, so only its letters and digits are kept."""
    stem = "-".join(re.findall(r"\w+", name)) or "skyline"
    disposition = f"attachment; filename*=utf-8''{quote(stem)}.{extension}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})


async def exported(room: Room, visitor: Visitor) -> Response:
    table = await room.act(visitor, show_deal)
    return download(export_of(table), "application/json", table.details.city, "json")
