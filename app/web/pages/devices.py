"""Adding a device by a link, and removing one. Opening the link changes nothing: chat apps fetch links for previews."""

from fastapi import Request, Response

from app.store.devices import Effect, Offer
from app.tables.errors import Problem, TableError
from app.tables.tokens import Visitor, key_in
from app.web.dependencies import CurrentVisitor, rate_limits_of, registry_of, with_device_cookie
from app.web.pages.forms import outcome_of
from app.web.pages.players import me_page, player_id_of, refusal_on_me_page, to_me, visit_of
from app.web.pages.responses import READ, Text
from app.web.rate_limits import Rate
from app.web.routing import page_router
from app.web.urls import url
from app.web.views.players import DeviceLinkPage, RemovalPage, arrival_page
from app.web.views.table_view import viewer_of

router = page_router()


@router.post("/me/link")
async def make_link(request: Request, visitor: CurrentVisitor) -> Response:
    """The reply is the only place where the link is ever shown."""
    try:
        rate_limits_of(request).spend(request.scope, Rate.PLAYER_CHANGES)
        visit = visit_of(request, visitor)
        secret = await registry_of(request).devices.make_link(visit, player_id_of(request, visitor))
    except TableError as error:
        return await refusal_on_me_page(request, visitor, error)
    viewer = viewer_of(request, visitor)
    return DeviceLinkPage(viewer.address_of(f"/device/{secret}"), viewer.address.reach).response()


@router.get("/me/link/state")
async def link_state(request: Request, visitor: CurrentVisitor) -> dict[str, bool]:
    """The page that shows a link asks this, so that it can leave once the link is used or has expired."""
    return {"open": bool(visitor.player and await registry_of(request).devices.has_open_link(visitor.player))}


@router.api_route("/me/devices/{handle}", methods=READ)
async def ask_about_removal(request: Request, visitor: CurrentVisitor, handle: str) -> Response:
    rows = (await me_page(request, visitor)).devices
    device = next((row for row in rows if row.handle == handle), None)
    return RemovalPage(device, is_last=len(rows) == 1).response() if device else to_me()


@router.post("/me/devices/{handle}")
async def remove_device(request: Request, visitor: CurrentVisitor, handle: str) -> Response:
    if visitor.device:
        await registry_of(request).devices.remove(visitor.device, handle)
    return to_me("?done=removed")


async def _offer(request: Request, visitor: Visitor, secret: str) -> Offer:
    offer = await registry_of(request).devices.offer(secret, visitor.device)
    # This comes after the look-up and also refuses a right link, so that guesses which are sent at once gain nothing.
    rate_limits_of(request).spend(request.scope, Rate.WRONG_DEVICE_LINKS, 0 if offer else 1)
    if offer is None:
        raise TableError(Problem.DEVICE_LINK_VOID)
    return offer


async def _arrival(request: Request, visitor: Visitor, secret: str, error: TableError | None = None) -> Response:
    status, problem = outcome_of(error)
    shown = arrival_page(await _offer(request, visitor, secret), url(f"/device/{secret}"), problem)
    return with_device_cookie(request, shown.response(status))


@router.api_route("/device/{text:path}", methods=READ)
async def device_link(request: Request, visitor: CurrentVisitor, text: str) -> Response:
    return await _arrival(request, visitor, key_in(text) or "")


@router.post("/device/{secret}")
async def add_device(request: Request, visitor: CurrentVisitor, secret: str, effect: Text = Effect.JOINS) -> Response:
    """`effect` is the one that the page has told of."""
    await _offer(request, visitor, secret)
    try:
        await registry_of(request).devices.accept(secret, visit_of(request, visitor), effect)
    except TableError as error:
        return await _arrival(request, visitor, secret, error)
    return to_me("?done=added")
