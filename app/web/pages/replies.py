"""What the page routes have in common."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.responses import RedirectResponse

from app.tables.table import Table
from app.web.scenes.scene import Scene, viewer_of
from app.web.templating import url
from app.web.visitors import AtRoom, Who

READ = ["GET", "HEAD"]


async def scene_of(request: Request, room: AtRoom, visitor: Who) -> Scene:
    return Scene(room, viewer_of(request, visitor))


Seen = Annotated[Scene, Depends(scene_of)]


def to_table(table: Table) -> Response:
    return RedirectResponse(url(f"/g/{table.details.id}"), 303)


def done() -> Response:
    """What has changed reaches this page as it reaches all others: by its socket, or by its polling."""
    return Response(status_code=204)
