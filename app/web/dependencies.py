"""What the routes depend on: who is asking, and which table they mean."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Request, Response
from fastapi.requests import HTTPConnection
from starlette.requests import cookie_parser

from app.settings import Settings
from app.tables.errors import Problem, TableError
from app.tables.registry import Registry
from app.tables.room import Room
from app.tables.tokens import Visitor, digest, key_in, new_key, screen_key_in
from app.web.language import LANGUAGES, language
from app.web.rate_limits import Rate, RateLimits
from app.web.urls import url

COOKIE = "skyline_device"
# This is the longest lifetime that browsers allow. Each visit to a page renews the cookie.
COOKIE_SECONDS = 400 * 24 * 3600
# `visitor_of` puts this key into the scope of a request from a removed device.
_IS_REMOVED = "skyline.device_is_removed"


def registry_of(connection: HTTPConnection) -> Registry:
    registry: Registry = connection.app.state.registry
    return registry


def settings_of(connection: HTTPConnection) -> Settings:
    settings: Settings = connection.app.state.settings
    return settings


def rate_limits_of(connection: HTTPConnection) -> RateLimits:
    rates: RateLimits = connection.app.state.rates
    return rates


def is_secure(connection: HTTPConnection) -> bool:
    """A proxy's header sets the scheme only if the proxy is trusted.

    An HTTPS base URL also counts, for requests to its host.
    """
    public = urlsplit(settings_of(connection).base_url or "")
    is_public = public.scheme == "https" and public.hostname == connection.url.hostname
    return is_public or connection.scope["scheme"] in ("https", "wss")


def cookies_in(header: str) -> dict[str, str]:
    """Another server on this host may have set a cookie of the same name for a shorter path. Ours comes first."""
    return cookie_parser(";".join(reversed(header.split(";"))))


def device_key(connection: HTTPConnection) -> str | None:
    """The cookie of a removed device counts as none, so the next page replaces it."""
    if _IS_REMOVED in connection.scope:
        return None
    return key_in(cookies_in(connection.headers.get("cookie", "")).get(COOKIE, ""))


def no_cookie(request: Request) -> TableError:
    """Returns the error that explains why a form came without the cookie that its page had set."""
    if _IS_REMOVED in request.scope:
        return TableError(Problem.DEVICE_REMOVED)
    if is_secure(request) and request.headers.get("origin", "").startswith("http:"):
        address = settings_of(request).base_url or f"https://{request.url.netloc}"
        return TableError(Problem.COOKIE_NEEDS_HTTPS, address=address)
    return TableError(Problem.COOKIE_REFUSED)


def bearer_token(connection: HTTPConnection) -> str | None:
    # Only spaces are stripped. Read as Latin-1, the last byte of an "à" in a password would count as white space too.
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip(" ") if scheme.lower() == "bearer" else None


async def visitor_of(connection: HTTPConnection) -> Visitor:
    """Finds out who is asking. If they have a language of their own, it replaces their browser's from here on."""
    key, token, players = device_key(connection), bearer_token(connection), registry_of(connection).players
    token = None if token is None else digest(token)
    if key is None:
        return Visitor(token=token)
    if (player_id := await players.id_at(device := digest(key))) is None:
        connection.scope[_IS_REMOVED] = True
        return Visitor(token=token)
    if (player := await players.get(player_id)).is_language_fixed and player.language in LANGUAGES:
        language.set(LANGUAGES[player.language])
    return Visitor(player_id, token, device)


async def room_of(connection: HTTPConnection, id: str) -> Room:
    return await registry_of(connection).room(key_in(id) or "")


async def room_on_screen(connection: HTTPConnection, key: str) -> Room:
    """Returns the table that a big screen's key shows."""
    registry = registry_of(connection)
    game_id = await registry.screen_links.game_with(screen_key_in(key))
    # This comes after the look-up and also refuses a right key, so that guesses which are sent at once gain nothing.
    rate_limits_of(connection).spend(connection.scope, Rate.WRONG_SCREEN_KEYS, 0 if game_id else 1)
    if game_id is None:
        raise TableError(Problem.SCREEN_LINK_VOID)
    return await registry.room(game_id)


def set_cookie(request: Request, response: Response, name: str, value: str) -> Response:
    response.set_cookie(name, value, COOKIE_SECONDS, path=url("") or "/", secure=is_secure(request), httponly=True)
    return response


def with_device_cookie(request: Request, response: Response, key: str | None = None) -> Response:
    """Sets the cookie that identifies the device. Nothing is stored of a device that only looks around."""
    return set_cookie(request, response, COOKIE, key or device_key(request) or new_key())


CurrentVisitor = Annotated[Visitor, Depends(visitor_of)]
CurrentRoom = Annotated[Room, Depends(room_of)]
