"""Starting and ending a session of the operator. Opening a link changes nothing: chat apps fetch links for previews."""

import logging

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from app.tables.errors import Problem, TableError
from app.tables.tokens import key_in
from app.web.dependencies import registry_of
from app.web.operator_access import CurrentSession, check_link, session_key, session_of, with_session_cookie
from app.web.pages.responses import READ
from app.web.rate_limits import sender_of
from app.web.routing import page_router
from app.web.urls import url
from app.web.views.operator import ClosedPage, ConfirmLinkPage
from app.web.wording.errors import status_of

logger = logging.getLogger(__name__)

router = page_router("/operator")


def closed_page(request: Request, error: TableError) -> Response:
    """Says how to get a session. A cookie that no longer works is deleted, so it counts as a wrong try only once."""
    shown = ClosedPage(is_link_void=error.code is Problem.OPERATOR_LINK_VOID).response(status_of(error))
    return with_session_cookie(request, shown, None) if session_key(request) else shown


def _to_the_page() -> Response:
    return RedirectResponse(url("/operator"), 303)


async def _after_void_link(request: Request, error: TableError) -> Response:
    """A browser that has a session goes on to the page, as after a second tap or the Back button."""
    if await session_of(request):
        return _to_the_page()
    raise error


@router.api_route("/link/{text:path}", methods=READ)
async def open_link(request: Request, text: str) -> Response:
    link_key = key_in(text) or ""
    try:
        await check_link(request, link_key)
    except TableError as error:
        return await _after_void_link(request, error)
    return ConfirmLinkPage(url(f"/operator/link/{link_key}")).response()


@router.post("/link/{key}")
async def start_session(request: Request, key: str) -> Response:
    try:
        await check_link(request, key)
        if not (new_session := await registry_of(request).operator_sessions.start(key)):
            raise TableError(Problem.OPERATOR_LINK_VOID)
    except TableError as error:
        return await _after_void_link(request, error)
    logger.info("The operator signed in from %s", sender_of(request.scope))
    return with_session_cookie(request, _to_the_page(), new_session)


@router.post("/sign-out")
async def sign_out(request: Request, session: CurrentSession) -> Response:
    await registry_of(request).operator_sessions.end(session.key)
    logger.info("The operator signed out from %s", sender_of(request.scope))
    return with_session_cookie(request, _to_the_page(), None)
