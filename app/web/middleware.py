"""What is done for every request, whatever its route: the path prefix, the language, and the answer's headers."""

from fastapi.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.web.dependencies import cookies_in
from app.web.language import LANGUAGE_COOKIE, Language, language, language_for
from app.web.urls import prefix

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

# A route that sets one of these headers itself keeps its own value.
_DEFAULT_HEADERS = {
    # Addresses hold secrets. "no-referrer" would also blank the Origin header of our own forms.
    b"referrer-policy": b"same-origin",
    b"x-content-type-options": b"nosniff",
    b"cache-control": b"no-store",
    b"content-security-policy": POLICY.encode(),
}
# A script or a style sheet falls under the policies of its page. A table loads dozens, so each is spared its own copy.
_UNDER_A_PAGE = (b"text/javascript", b"text/css")
_HEADERS_UNDER_A_PAGE = {b"x-content-type-options": b"nosniff"}


class Middleware:
    def __init__(self, app: ASGIApp, path_prefix: str, languages: dict[str, Language]) -> None:
        self._app = app
        self._compressing = GZipMiddleware(app, compresslevel=6)
        self._prefix = path_prefix
        self._languages = languages

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = dict(reversed(scope["headers"]))
        chosen = cookies_in(headers.get(b"cookie", b"").decode("latin-1")).get(LANGUAGE_COOKIE)
        language.set(language_for(chosen, headers.get(b"accept-language", b"").decode("latin-1"), self._languages))
        prefix.set(self._prefix)
        # Some proxies take the prefix off, and some leave it on.
        if self._prefix and f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                is_under_a_page = own.get(b"content-type", b"").startswith(_UNDER_A_PAGE)
                defaults = _HEADERS_UNDER_A_PAGE if is_under_a_page else _DEFAULT_HEADERS
                message["headers"] = [*message["headers"], *(it for it in defaults.items() if it[0] not in own)]
            await send(message)

        # Only what is read is compressed. For the answer to a move, that would cost more time than it saves.
        app = self._compressing if scope.get("method") == "GET" else self._app
        return await app(scope, receive, send_with_headers)
