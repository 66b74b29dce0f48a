"""Asking for the server's password, and then going on with what it was needed for."""

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from app.tables.errors import TableError
from app.web.dependencies import CurrentVisitor, registry_of, set_cookie, with_device_cookie
from app.web.pages.forms import FORM_KEY, outcome_of
from app.web.pages.new_tables import key_for_device
from app.web.pages.responses import Text, came_from, own_path
from app.web.password import check_password, has_password, pass_cookie, pass_for, proof_for_groups
from app.web.routing import page_router
from app.web.urls import url
from app.web.views.setup.home import FormField, UnlockPage

router = page_router()

_OWN_FIELDS = ("password", "back", "then", FORM_KEY)


async def password_page(request: Request, back: str, then: str = "", error: TableError | None = None) -> Response:
    """With the password, the form that was sent goes on to `then`. Without `then`, the player is taken `back`."""
    form = (await request.form()).multi_items()
    fields = [FormField(name, value) for name, value in form if name not in _OWN_FIELDS and isinstance(value, str)]
    # Cancelling leads home from the import's page, which would only ask for the password again.
    cancel = url("/") if back == url("/import") else back
    status, problem = outcome_of(error)
    shown = UnlockPage(back=back, cancel=cancel, then=then, fields=fields, problem=problem).response(status)
    return with_device_cookie(request, shown)


async def interrupt_for_password(request: Request) -> Response:
    """Answers a form that was sent without the password. A file cannot be sent on, and has to be chosen again."""
    has_file = request.headers.get("content-type", "").startswith("multipart/")
    response = await password_page(request, came_from(request), "" if has_file else url(request.scope["path"]))
    response.status_code = 401
    return response


@router.post("/unlock")
async def unlock(
    request: Request, visitor: CurrentVisitor, password: Text = "", back: Text = "", then: Text = ""
) -> Response:
    back = came_from(request, back)
    try:
        key = await key_for_device(request)
        check_password(request, password.encode(errors="replace"))
    except TableError as error:
        return await password_page(request, back, then, error)
    if visitor.player and has_password(request):
        await registry_of(request).groups.save_password_proof(visitor.player, proof_for_groups(request))
    # After a 307, the browser posts the same fields to the new address.
    is_interrupted = then and own_path(then) == then != url("/unlock")
    onward = RedirectResponse(then, 307) if is_interrupted else RedirectResponse(back, 303)
    return set_cookie(request, with_device_cookie(request, onward, key), pass_cookie(request), pass_for(request, key))
