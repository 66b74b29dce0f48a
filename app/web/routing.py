"""The checks that a request passes before its route runs: its rate, the site that sent it, and the size of its body.

Every route is a `GuardedRoute`. One that needs other limits than the usual ones says so with `@guarded`.
"""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

from fastapi import APIRouter, HTTPException
from fastapi.requests import HTTPConnection
from fastapi.routing import APIRoute
from starlette.types import Message, Receive, Scope, Send

from app.packs.cleanup import FILE_BYTES
from app.web.dependencies import rate_limits_of, settings_of, visitor_of
from app.web.language import _
from app.web.rate_limits import Rate

BODY_LIMIT = 64 * 1024
# A browser's form wraps a file in some further bytes.
FILE_IN_A_FORM = FILE_BYTES + 4096
# A whole body must arrive within this time. The largest file then needs 35 kB a second.
BODY_SECONDS = 60

Endpoint = TypeVar("Endpoint", bound=Callable[..., object])


class Guard(NamedTuple):
    body_limit: int = BODY_LIMIT
    # A GET that changes a game, such as by counting a hint, is checked like a POST.
    changes_a_game: bool = False


_guards: dict[object, Guard] = {}


def guarded(*, body_limit: int = BODY_LIMIT, changes_a_game: bool = False) -> Callable[[Endpoint], Endpoint]:
    def declare(endpoint: Endpoint) -> Endpoint:
        _guards[endpoint] = Guard(body_limit, changes_a_game)
        return endpoint

    return declare


class RequestRefused(Exception):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(code)
        self.status, self.code, self.message = status, code, message


def count_request(connection: HTTPConnection) -> None:
    rate_limits_of(connection).spend(connection.scope, Rate.REQUESTS)


def check_origin(connection: HTTPConnection) -> None:
    """Refuses what a page of another site has sent, because that could act with a player's cookie."""
    headers = connection.headers
    if site := headers.get("sec-fetch-site"):
        is_ours = site in ("same-origin", "none")
    elif (origin := headers.get("origin")) is None:
        is_ours = True
    else:
        public_host = urlsplit(settings_of(connection).base_url or "").netloc or None
        is_ours = origin.partition("://")[2] in (headers.get("host"), public_host)
    if not is_ours:
        message = _(
            "This request came from another site. If a proxy stands in front of the game, set SKYLINE_BASE_URL."
        )
        raise RequestRefused(403, "foreign_origin", message)


def _too_large(limit: int) -> RequestRefused:
    if limit < FILE_BYTES:
        message = _("A request may hold at most %(limit)s kB.") % {"limit": limit // 1024}
    else:
        message = _("A file may hold at most %(limit)s MB.") % {"limit": FILE_BYTES // 2**20}
    return RequestRefused(413, "too_large", message)


async def _read_body(connection: HTTPConnection, receive: Receive, limit: int) -> bytes | None:
    """Returns None if the client has gone. Starlette's own limit is not used, because it answers in plain text."""
    # This comes before the first read, which would answer "Expect: 100-continue" by asking for the body.
    # The server has checked that the length is all digits. `int` would raise on thousands of leading zeros.
    if float(connection.headers.get("content-length", 0)) > limit:
        raise _too_large(limit)
    body, more = bytearray(), True
    try:
        with rate_limits_of(connection).body(connection.scope, limit):
            async with asyncio.timeout(BODY_SECONDS):
                while more:
                    part = await receive()
                    if part["type"] == "http.disconnect":
                        return None
                    body += part.get("body", b"")
                    more = part.get("more_body", False)
                    if len(body) > limit:
                        raise _too_large(limit)
    except TimeoutError:
        raise RequestRefused(408, "too_slow", _("The request’s body cannot be read.")) from None
    return bytes(body)


class GuardedRoute(APIRoute):
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection, guard = HTTPConnection(scope), _guards.get(self.endpoint) or Guard()
        count_request(connection)
        # Even a route that does not ask who is there speaks their language, and ignores a removed device's cookie.
        await visitor_of(connection)
        if scope["method"] in ("GET", "HEAD") and not guard.changes_a_game:
            return await super().handle(scope, receive, send)
        check_origin(connection)
        if (body := await _read_body(connection, receive, guard.body_limit)) is None:
            return None
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await super().handle(scope, receive_again, send)


class ScriptRoute(GuardedRoute):
    """A route for scripts, whose errors are JSON."""


class BigScreenRoute(GuardedRoute):
    """A route for a big screen, whose errors are a dark page without controls."""


def page_router(prefix: str = "") -> APIRouter:
    return APIRouter(prefix=prefix, route_class=GuardedRoute)


async def no_route(scope: Scope, _receive: Receive, send: Send) -> None:
    """A request for an address that does not exist counts toward the rate like any other."""
    if scope["type"] == "websocket":
        return await send({"type": "websocket.close", "code": 1000})
    count_request(connection := HTTPConnection(scope))
    await visitor_of(connection)
    raise HTTPException(404)
