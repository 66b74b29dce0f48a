"""What a player has seen of a game, and what they have missed."""

from typing import Annotated

from fastapi import Form, Request, Response

from app.store.seen_marks import Seen
from app.web.dependencies import CurrentRoom, CurrentVisitor, registry_of
from app.web.pages.responses import done
from app.web.routing import page_router

router = page_router("/g/{id}")

Mark = Annotated[int, Form(ge=0)]


@router.post("/seen")
async def note_seen(
    request: Request, room: CurrentRoom, visitor: CurrentVisitor, version: Mark = 0, message: Mark = 0
) -> Response:
    registry_of(request).seen.note(room.actor(visitor), Seen(version, message))
    return done()
