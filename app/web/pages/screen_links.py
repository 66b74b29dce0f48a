"""The link for a big screen, which any seated player may make, see and revoke.

The link moves on with the group, so the page of a finished game acts on the game that they play now.
"""

from typing import Annotated

from fastapi import Depends, Request, Response

from app.tables.room import Room
from app.tables.setup.rematches import later_rooms
from app.tables.tokens import Visitor
from app.web.dependencies import CurrentRoom, CurrentVisitor, rate_limits_of, registry_of
from app.web.pages.responses import table_view_of
from app.web.rate_limits import Rate
from app.web.routing import page_router
from app.web.views.big_screen.sheet import screen_sheet

router = page_router("/g/{id}/big-screen")


async def _rooms_of_the_group(request: Request, room: CurrentRoom, visitor: CurrentVisitor) -> list[Room]:
    is_seated = room.table.seats_of(visitor)
    return [room, *(await later_rooms(registry_of(request), room.table, visitor) if is_seated else ())]


Rooms = Annotated[list[Room], Depends(_rooms_of_the_group)]


async def _sheet(request: Request, rooms: list[Room], visitor: Visitor) -> Response:
    """A link that has stayed behind at an earlier game is shown too, so that it can be revoked."""
    keys = [key for room in rooms if (key := await registry_of(request).screen_links.key_of(room))]
    return screen_sheet(await table_view_of(request, rooms[0], visitor), keys[-1] if keys else None).response()


@router.get("")
async def show_link(request: Request, rooms: Rooms, visitor: CurrentVisitor) -> Response:
    return await _sheet(request, rooms, visitor)


@router.post("")
async def make_link(request: Request, rooms: Rooms, visitor: CurrentVisitor) -> Response:
    # Each new link adds a line to the chat.
    rate_limits_of(request).spend(request.scope, Rate.CHAT)
    await registry_of(request).screen_links.make(rooms[-1], visitor)
    return await _sheet(request, rooms, visitor)


@router.post("/revoke")
async def revoke_link(request: Request, rooms: Rooms, visitor: CurrentVisitor) -> Response:
    await registry_of(request).screen_links.revoke(rooms, visitor)
    return await _sheet(request, rooms, visitor)
