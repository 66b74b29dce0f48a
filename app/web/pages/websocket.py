"""The page's WebSocket. The server sends parts of the page, and the page sends the held tile, pings and heartbeats."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Literal

from fastapi import WebSocket, WebSocketDisconnect, status
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from app.rules.refusals import IllegalMove
from app.rules.shapes import Cell
from app.tables.errors import TableError
from app.tables.events import TableEvent
from app.tables.room import Room
from app.tables.tokens import short
from app.web.dependencies import CurrentVisitor, rate_limits_of, room_of
from app.web.routing import RequestRefused, check_origin, count_request, page_router
from app.web.views.pushes import Shown
from app.web.views.table_view import TableView, Viewer, viewer_of

logger = logging.getLogger(__name__)
router = page_router()

# A page sends at most ten signals a second. A client that sends more is read no faster than this.
SIGNAL_SECONDS = 0.03
# The first send to a disconnected client raises `WebSocketDisconnect`, and later ones raise `RuntimeError`.
_HUNG_UP = WebSocketDisconnect, RuntimeError


class Alive(BaseModel):
    type: Literal["alive"]
    visible: bool


class Dragging(BaseModel):
    type: Literal["drag"]
    card: str | None = None
    cells: Annotated[tuple[Cell, ...], Field(max_length=64)] = ()


class Pinging(BaseModel):
    type: Literal["ping"]
    cell: Cell


_SIGNAL: TypeAdapter[Alive | Dragging | Pinging] = TypeAdapter(
    Annotated[Alive | Dragging | Pinging, Field(discriminator="type")]
)


@contextmanager
def _news_of(room: Room) -> Iterator[asyncio.Event]:
    """A flag that is set whenever something happens at the table."""
    news = asyncio.Event()

    def listener(_room: Room, _event: TableEvent) -> None:
        news.set()

    room.listeners.subscribe(listener)
    try:
        yield news
    finally:
        room.listeners.unsubscribe(listener)


@router.websocket("/g/{id}/live")
async def live(socket: WebSocket, visitor: CurrentVisitor, id: str, has: str = "") -> None:
    """`has` names the parts that came with the page, which need not be sent again."""
    try:
        count_request(socket)
        check_origin(socket)
        room = await room_of(socket, id)
    except (TableError, RequestRefused):
        return await socket.close(status.WS_1008_POLICY_VIOLATION)
    rates = rate_limits_of(socket)
    if not rates.has_socket_for(socket.scope, len(room.listeners), bool(room.table.seats_of(visitor))):
        return await socket.close(status.WS_1013_TRY_AGAIN_LATER)
    with rates.socket(socket.scope), _news_of(room) as news:
        await socket.accept()
        viewer, page = viewer_of(socket, visitor), object()
        room.presence.heard(page, visitor, visible=True)
        # A send waits on a stalled client, so each socket has a sender of its own, and holds up nobody else.
        sender = asyncio.create_task(_push(socket, room, viewer, news, Shown(has.split("."))))
        try:
            await _listen(socket, room, viewer, page)
        finally:
            sender.cancel()
            room.presence.hung_up(page, visitor)
            with suppress(TableError):
                room.pointers.hold(room.actor(visitor), None, ())


async def _push(socket: WebSocket, room: Room, viewer: Viewer, news: asyncio.Event, shown: Shown) -> None:
    """Sends the parts that the page does not show yet. A slow client skips straight to the newest."""
    with suppress(*_HUNG_UP):
        while not room.is_deleted:
            news.clear()
            try:
                fresh = shown.news(TableView(room, viewer))
            except Exception:
                # The socket is closed. Otherwise it would keep answering the heartbeats of a page that never changes.
                logger.exception("A push of game %s could not be rendered", short(room.table.details.id))
                await socket.close(status.WS_1011_INTERNAL_ERROR)
                return
            if fresh:
                await socket.send_text(fresh)
            # Without this, each waiting socket would keep its last push in memory.
            del fresh
            await news.wait()
        await socket.close(status.WS_1008_POLICY_VIOLATION)


async def _listen(socket: WebSocket, room: Room, viewer: Viewer, page: object) -> None:
    visitor = viewer.visitor
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        # A signal that makes no sense, or comes from a spectator, is dropped.
        with suppress(ValidationError, TableError, IllegalMove, *_HUNG_UP):
            match _SIGNAL.validate_json(message.get("text") or ""):
                case Alive(visible=visible):
                    room.presence.heard(page, visitor, visible)
                    await socket.send_text('{"type":"alive"}')
                case Dragging(card=card, cells=cells):
                    room.pointers.hold(room.actor(visitor), card, cells)
                case Pinging(cell=cell):
                    room.pointers.ping(room.actor(visitor), cell)
        await asyncio.sleep(SIGNAL_SECONDS)
