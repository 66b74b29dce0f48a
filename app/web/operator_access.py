"""Who may use the operator's page: a browser with a session's cookie, and nobody else."""

import logging
import time
from typing import Annotated, NamedTuple

from fastapi import Depends, Request, Response

from app.store.operator_keys import SESSION_SECONDS
from app.tables.errors import Problem, TableError
from app.tables.tokens import digest
from app.web.dependencies import cookies_in, is_secure, rate_limits_of, registry_of, settings_of
from app.web.rate_limits import Rate, sender_of
from app.web.urls import url

logger = logging.getLogger(__name__)


class OperatorSession(NamedTuple):
    key: str
    expires_at: float


def _cookie_name(request: Request) -> str:
    """Browsers do not keep cookies apart by port, so each server on a host names its cookie after its own address."""
    address = f"{request.headers.get('host')} {settings_of(request).base_url}"
    return f"skyline_operator_{digest(address)[:8]}"


def session_key(request: Request) -> str | None:
    return cookies_in(request.headers.get("cookie", "")).get(_cookie_name(request))


def with_session_cookie(request: Request, response: Response, key: str | None) -> Response:
    """None deletes the cookie. A browser sends it only to the operator's pages, and never from another site."""
    response.set_cookie(
        _cookie_name(request),
        key or "",
        SESSION_SECONDS if key else 0,
        path=url("/operator"),
        secure=is_secure(request),
        httponly=True,
        samesite="strict",
    )
    return response


async def session_of(request: Request) -> OperatorSession | None:
    """A session that is open is never rate-limited, so that others at its address cannot lock the operator out."""
    if not (key := session_key(request)):
        return None
    if expires_at := await registry_of(request).operator_sessions.expires_at(key, time.time()):
        return OperatorSession(key, expires_at)
    rate_limits_of(request).spend(request.scope, Rate.WRONG_OPERATOR_KEYS)
    return None


async def require_session(request: Request) -> OperatorSession:
    if session := await session_of(request):
        return session
    raise TableError(Problem.OPERATOR_ONLY)


async def check_link(request: Request, link_key: str) -> None:
    """Raises unless the link works. It is not spent."""
    works = await registry_of(request).operator_sessions.has_link(link_key)
    # This comes after the look-up and also refuses a right key, so that guesses which are sent at once gain nothing.
    rate_limits_of(request).spend(request.scope, Rate.WRONG_OPERATOR_KEYS, 0 if works else 1)
    if not works:
        logger.warning("A wrong, used or expired link to the operator's page came from %s", sender_of(request.scope))
        raise TableError(Problem.OPERATOR_LINK_VOID)


CurrentSession = Annotated[OperatorSession, Depends(require_session)]
