"""The WebSockets of a table's page and of a big screen.

The server sends parts of the page. A table's page sends the held tile, pings and heartbeats, and a big screen sends
only heartbeats.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Literal

from fastapi import WebSocket, WebSocketDisconnect, status
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from app.rules.refusals import IllegalMove
from app.rules.shapes import Cell
from app.tables.errors import TableError
from app.tables.events import Deleted, ScreenLinkGone, TableEvent
from app.tables.room import Room
from app.tables.tokens import Visitor, screen_key_in, short
from app.web.dependencies import CurrentVisitor, rate_limits_of, registry_of, room_of, room_on_screen
from app.web.routing import RequestRefused, check_origin, count_request, page_router
from app.web.views.big_screen.parts import ScreenParts
from app.web.views.pushes import Shown
from app.web.views.table_view import TableView, Viewer, viewer_of

logger = logging.getLogger(__name__)
router = page_router()

# A page sends at most ten signals a second. A client that sends more is read no faster than this.
SIGNAL_SECONDS = 0.03
# A page reloads when its socket is closed with this code. A proxy may use any standard code, so this one is private.
TABLE_GONE = 4000
# The first send to a disconnected client raises `WebSocketDisconnect`, and later ones raise `RuntimeError`.
_HUNG_UP = WebSocketDisconnect, RuntimeError


class Alive(BaseModel):
    type: Literal["alive"]
    visible: bool
    # Nobody has touched the page for some minutes.
    idle: bool = False


class Dragging(BaseModel):
    type: Literal["drag"]
    card: str | None = None
    cells: Annotated[tuple[Cell, ...], Field(max_length=64)] = ()


class Pinging(BaseModel):
    type: Literal["ping"]
    cell: Cell


Signal = Alive | Dragging | Pinging
_SIGNAL: TypeAdapter[Signal] = TypeAdapter(Annotated[Signal, Field(discriminator="type")])


class _News(asyncio.Event):
    """A flag that is set whenever something happens at the table."""

    # The table is no longer this socket's to see.
    has_ended = False

    def end(self) -> None:
        self.has_ended = True
        self.set()


@contextmanager
def _news_of(room: Room, last_events: tuple[type[TableEvent], ...]) -> Iterator[_News]:
    news = _News()
    news.has_ended = room.is_deleted

    def listener(_room: Room, event: TableEvent) -> None:
        if isinstance(event, last_events):
            news.has_ended = True
        news.set()

    room.listeners.subscribe(listener)
    try:
        yield news
    finally:
        room.listeners.unsubscribe(listener)


async def _admit(socket: WebSocket, find: Callable[[WebSocket, str], Awaitable[Room]], key: str) -> Room | None:
    """Returns the table that the socket asks for, or else closes the socket."""
    try:
        count_request(socket)
        check_origin(socket)
        return await find(socket, key)
    except (TableError, RequestRefused):
        await socket.close(status.WS_1008_POLICY_VIOLATION)
        return None


@router.websocket("/g/{id}/live")
async def live(socket: WebSocket, visitor: CurrentVisitor, id: str, has: str = "") -> None:
    """`has` names the parts that came with the page, which need not be sent again."""
    if (room := await _admit(socket, room_of, id)) is None:
        return None
    rates = rate_limits_of(socket)
    if not rates.has_socket_for(socket.scope, len(room.listeners), bool(room.table.seats_of(visitor))):
        return await socket.close(status.WS_1013_TRY_AGAIN_LATER)
    players = registry_of(socket).players
    with rates.socket(socket.scope), _news_of(room, (Deleted,)) as news, players.watching(visitor, news.end):
        await socket.accept()
        viewer, page = viewer_of(socket, visitor), object()
        if not news.has_ended:
            room.presence.heard(page, visitor, visible=True)
        # A send waits on a stalled client, so each socket has a sender of its own, and holds up nobody else.
        sender = asyncio.create_task(_push(socket, room, viewer, news, Shown(has.split("."))))
        try:
            await _listen(socket, lambda signal: None if news.has_ended else _obey(room, visitor, page, signal))
        finally:
            sender.cancel()
            room.presence.hung_up(page, visitor)
            with suppress(TableError):
                room.pointers.hold(room.actor(visitor), None, ())


@router.websocket("/tv/{key}/live")
async def live_on_screen(socket: WebSocket, key: str, has: str = "") -> None:
    """A big screen is nobody, whatever cookie it sends, so its signals do nothing."""
    if (room := await _admit(socket, room_on_screen, key)) is None:
        return None
    rates = rate_limits_of(socket)
    if not rates.has_socket_for_a_screen(socket.scope, len(room.listeners), room.screens):
        return await socket.close(status.WS_1013_TRY_AGAIN_LATER)
    with rates.socket(socket.scope), room.screen(), _news_of(room, (Deleted, ScreenLinkGone)) as news:
        # The link may have been revoked while the table was being read, before this socket listened.
        with suppress(TableError):
            news.has_ended |= await registry_of(socket).screen_links.key_of(room) != screen_key_in(key)
        await socket.accept()
        shown = Shown(has.split("."), ScreenParts)
        sender = asyncio.create_task(_push(socket, room, viewer_of(socket, Visitor()), news, shown))
        try:
            await _listen(socket, lambda _signal: None)
        finally:
            sender.cancel()


async def _push(socket: WebSocket, room: Room, viewer: Viewer, news: _News, shown: Shown) -> None:
    """Sends the parts that the page does not show yet. A slow client skips straight to the newest."""
    with suppress(*_HUNG_UP):
        while not news.has_ended:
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
        await socket.close(TABLE_GONE)


async def _listen(socket: WebSocket, obey: Callable[[Signal], None]) -> None:
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        # A signal that makes no sense, or comes from a spectator, is dropped.
        with suppress(ValidationError, TableError, IllegalMove, *_HUNG_UP):
            obey(signal := _SIGNAL.validate_json(message.get("text") or ""))
            if isinstance(signal, Alive):
                await socket.send_text('{"type":"alive"}')
        await asyncio.sleep(SIGNAL_SECONDS)


def _obey(room: Room, visitor: Visitor, page: object, signal: Signal) -> None:
    match signal:
        case Alive(visible=visible, idle=idle):
            room.presence.heard(page, visitor, visible, idle)
        case Dragging(card=card, cells=cells):
            room.pointers.hold(room.actor(visitor), card, cells)
        case Pinging(cell=cell):
            room.pointers.ping(room.actor(visitor), cell)
