"""Whatever goes wrong reaches a script as `{code, message}`, and a player as a page or a notice."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from app.packs.faults import FileError
from app.rules.refusals import IllegalMove
from app.tables.errors import Problem, TableError
from app.tables.tokens import key_in
from app.web.language import _
from app.web.pages.operator_links import closed_page
from app.web.pages.unlock import interrupt_for_password
from app.web.routing import BigScreenRoute, RequestRefused, ScriptRoute
from app.web.views.big_screen.page import dark_screen
from app.web.views.errors import ErrorPage, Notice
from app.web.wording.errors import status_of, what_is_wrong
from app.web.wording.files import why_unusable
from app.web.wording.refusals import why_refused


def _is_from_a_script(request: Request) -> bool:
    """An address that has no route counts as a script's if it is under `/api`."""
    route = request.scope.get("route")
    return isinstance(route, ScriptRoute) if route else bool(request.scope["path"].startswith("/api/"))


def _wants_json(request: Request) -> bool:
    return _is_from_a_script(request) or request.headers.get("accept") == "application/json"


def error_response(request: Request, status: int, code: str, message: str) -> Response:
    # A message may quote what was sent. JSON can carry a lone surrogate, which UTF-8 cannot encode.
    message = message.encode(errors="replace").decode()
    if _wants_json(request):
        headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
        return JSONResponse({"code": code, "message": message}, status, headers)
    if isinstance(request.scope.get("route"), BigScreenRoute):
        return dark_screen(status, message)
    # htmx swaps an error's body into the page.
    if "hx-request" in request.headers:
        return Notice(code, message).response(status)
    return ErrorPage(code, message, key_in(request.path_params.get("draft_id", ""))).response(status)


def _refusal(request: Request, error: TableError) -> Response:
    response = error_response(request, status_of(error), error.code, what_is_wrong(error))
    if error.code is Problem.TOO_FAST:
        response.headers["Retry-After"] = str(error.figures["seconds"])
    return response


def _malformed(error: RequestValidationError | ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return _("The request is not valid JSON.")
    where = ".".join(str(part) for part in first["loc"] if part not in ("body", "query"))
    problem = first["msg"].removeprefix("Value error, ")
    return _("The request is malformed, at %(field)s: %(problem)s") % {"field": where or "body", "problem": problem}


def _unreadable(error: RequestValidationError | ValidationError) -> str:
    """Words a validation error for a player, without the validator's English.

    They can correct an address, but not a form.
    """
    first = error.errors()[0]
    if first["loc"][:1] not in (("query",), ("path",)):
        return _("The server cannot read what this page sent, so nothing was done. Reload the page, and try again.")
    if not isinstance(found := first["input"], str):
        return _("A part of this address is missing. Check that the link is complete.")
    return _("This address has “%(found)s” where that makes no sense. Check the link.") % {"found": found[:40]}


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case TableError(code=Problem.PASSWORD_NEEDED) if not (_wants_json(request) or "hx-request" in request.headers):
            return await interrupt_for_password(request)
        case TableError(code=Problem.OPERATOR_ONLY | Problem.OPERATOR_LINK_VOID) if not _wants_json(request):
            return closed_page(request, error)
        case TableError():
            return _refusal(request, error)
        case RequestRefused():
            return error_response(request, error.status, error.code, error.message)
        case IllegalMove():
            return error_response(request, 422, error.code, why_refused(error))
        case FileError():
            return error_response(request, 422, "bad_file", why_unusable(error))
        case RequestValidationError() | ValidationError():
            message = _malformed(error) if _is_from_a_script(request) else _unreadable(error)
            return error_response(request, 422, "malformed", message)
        case HTTPException(status_code=404):
            return error_response(request, 404, "not_found", _("There is nothing at this address."))
        case HTTPException(status_code=405):
            message = _("This address does not take %(method)s requests.") % {"method": request.method}
            response = error_response(request, 405, "method_not_allowed", message)
            response.headers.update(error.headers or {})
            return response
        case HTTPException():
            return error_response(request, 422, "malformed", _("The request’s body cannot be read."))
    message = _("Something went wrong on the server. Every move that was answered is safe.")
    return error_response(request, 500, "server_error", message)


def explain_errors(app: FastAPI) -> None:
    for kind in (
        TableError,
        RequestRefused,
        IllegalMove,
        FileError,
        RequestValidationError,
        ValidationError,
        HTTPException,
        Exception,
    ):
        app.add_exception_handler(kind, _explain)
