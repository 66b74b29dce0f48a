"""What every request passes first: the prefix, the language, its rate, origin and size, and the reply's headers."""

import asyncio
from urllib.parse import urlsplit

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.packs.as_saved import FILE_BYTES
from app.settings import Settings
from app.tables.errors import TableError
from app.web.dependencies import cookies_in
from app.web.errors import error_response, refusal
from app.web.language import LANGUAGE_COOKIE, Language, _, language, language_for
from app.web.rate_limits import Rate, RateLimits
from app.web.templating import prefix

BODY_LIMIT = 64 * 1024
# What a browser's form wraps around a file.
FORM_BYTES = 4096
# For a whole body. The largest file then needs 35 kB a second.
BODY_SECONDS = 60
# These are read with GET, and yet count a hint or mark a game.
_TELLING = ("/hint", "/export")

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

_HEADERS = [
    # Addresses hold secrets. "no-referrer" would also blank the Origin of our own forms.
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]
_POLICY = (b"content-security-policy", POLICY.encode())
_KEEP, _FORGET = (b"cache-control", b"public, max-age=31536000, immutable"), (b"cache-control", b"no-store")


class Middleware:
    def __init__(self, app: ASGIApp, settings: Settings, languages: dict[str, Language], rates: RateLimits) -> None:
        self._rates = rates
        self._app = app
        self._prefix = settings.prefix
        self._public_host = urlsplit(settings.base_url or "").netloc
        self._languages = languages

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in reversed(scope["headers"])}
        prefix.set(self._prefix)
        chosen = cookies_in(headers.get("cookie", "")).get(LANGUAGE_COOKIE)
        language.set(language_for(chosen, headers.get("accept-language", ""), self._languages))
        # Some proxies take the prefix off, and some leave it on.
        if self._prefix and f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        is_asset = scope["path"].startswith("/static/")
        too_fast = None if is_asset else self._too_fast(scope)
        if scope["type"] == "websocket":
            if too_fast or self._is_foreign(headers):
                return await send({"type": "websocket.close", "code": 1008})
            return await self._app(scope, receive, send)
        send = _with_headers(send, lasting=is_asset)
        if too_fast:
            return await refusal(Request(scope), too_fast)(scope, receive, send)
        if scope["method"] in ("GET", "HEAD") and not scope["path"].endswith(_TELLING):
            return await self._app(scope, receive, send)
        return await self._take_body(scope, headers, receive, send)

    def _too_fast(self, scope: Scope) -> TableError | None:
        try:
            self._rates.spend(scope, Rate.REQUESTS)
        except TableError as error:
            return error
        return None

    def _is_foreign(self, headers: dict[str, str]) -> bool:
        """Whether a page of another site sent it, which could act with a player's cookie."""
        if site := headers.get("sec-fetch-site"):
            return site not in ("same-origin", "none")
        origin = headers.get("origin")
        return origin is not None and origin.partition("://")[2] not in (
            headers.get("host"),
            self._public_host or None,
        )

    async def _take_body(self, scope: Scope, headers: dict[str, str], receive: Receive, send: Send) -> None:
        """Starlette has a limit on bodies too, but it answers in plain text, not with a code and a message."""

        async def refuse(status: int, code: str, message: str) -> None:
            await error_response(Request(scope), status, code, message)(scope, receive, send)

        if self._is_foreign(headers):
            message = _(
                "This request came from another site. If a proxy stands in front of the game, set SKYLINE_BASE_URL."
            )
            return await refuse(403, "foreign_origin", message)
        limit = _limit_for(scope["path"])
        # This comes before the first read, which would answer "Expect: 100-continue" by asking for the body.
        # The server has checked that the length is all digits. `int` would raise on thousands of leading zeros.
        if float(headers.get("content-length", 0)) > limit:
            return await refuse(413, "too_large", _too_large(limit))
        try:
            with self._rates.body(scope, limit):
                body = await _read(receive, limit)
        except TimeoutError:
            return await refuse(408, "too_slow", _("The request’s body cannot be read."))
        except TableError as error:
            return await refusal(Request(scope), error)(scope, receive, send)
        if body is None:
            return None
        if len(body) > limit:
            return await refuse(413, "too_large", _too_large(limit))
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send)


async def _read(receive: Receive, limit: int) -> bytes | None:
    """It stops once it is past the limit. None if the client has gone."""
    body, more = bytearray(), True
    async with asyncio.timeout(BODY_SECONDS):
        while more and len(body) <= limit:
            part = await receive()
            if part["type"] == "http.disconnect":
                return None
            body += part.get("body", b"")
            more = part.get("more_body", False)
    return bytes(body)


def _limit_for(path: str) -> int:
    if path == "/api/games/import":
        return FILE_BYTES
    return FILE_BYTES + FORM_BYTES if path == "/import" or path.endswith("/packs/upload") else BODY_LIMIT


def _too_large(limit: int) -> str:
    if limit == BODY_LIMIT:
        return _("A request may hold at most %(limit)s kB.") % {"limit": BODY_LIMIT // 1024}
    return _("A file may hold at most %(limit)s MB.") % {"limit": FILE_BYTES // 2**20}


def _with_headers(send: Send, lasting: bool) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = [*message["headers"], *_HEADERS, _KEEP if lasting and message["status"] < 400 else _FORGET]
            message["headers"] = headers if _POLICY[0] in dict(headers) else [*headers, _POLICY]
        await send(message)

    return sending
