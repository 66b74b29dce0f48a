"""What a player has seen of a game, and what they have missed."""

import time
from typing import Annotated

from fastapi import Form, Query, Request, Response

from app.store.seen_marks import Seen
from app.web.dependencies import CurrentRoom, CurrentVisitor, registry_of
from app.web.pages.responses import done
from app.web.routing import page_router
from app.web.views.table.missed import last_absence, missed_since

router = page_router("/g/{id}")

Mark = Annotated[int, Form(ge=0)]


@router.post("/seen")
async def note_seen(
    request: Request, room: CurrentRoom, visitor: CurrentVisitor, version: Mark = 0, message: Mark = 0
) -> Response:
    registry_of(request).seen.note(room.actor(visitor), Seen(version, message))
    return done()


@router.get("/missed")
async def missed(
    request: Request,
    room: CurrentRoom,
    visitor: CurrentVisitor,
    version: Annotated[int | None, Query(ge=0)] = None,
    message: Annotated[int, Query(ge=0)] = 0,
    again: bool = False,
) -> Response:
    """Shows what came after the given marks, or without any, what the others last did.

    Unless it is asked for `again`, it leaves out what the player has seen on another device.
    """
    actor = room.actor_or_spectator(visitor)
    seen = last_absence(actor.table, actor.seats) if version is None else Seen(version, message)
    if not again and (stored := await registry_of(request).seen.by(actor)):
        seen = seen.joined(stored)
    return missed_since(room.table, seen, actor.seats, time.time()).response()
