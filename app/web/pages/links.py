"""Invites, and links to a seat. Opening one changes nothing: chat apps fetch links to show a preview."""

from fastapi import Request, Response

from app.tables.errors import Problem, TableError
from app.tables.room import Room
from app.tables.setup import lobby, rematches
from app.tables.table import Table
from app.tables.tokens import Visitor, key_in
from app.web.dependencies import CurrentVisitor, no_cookie, registry_of, with_device_cookie
from app.web.pages.responses import READ, Text, page_with, to_table
from app.web.routing import page_router
from app.web.templating import url
from app.web.views.table_view import TableView, viewer_of

router = page_router()


def _entry_page(
    request: Request, room: Room, visitor: Visitor, template: str, error: TableError | None, **context: object
) -> Response:
    view = TableView(room, viewer_of(request, visitor))
    return with_device_cookie(request, page_with(error, template, view=view, **context))


async def _to_latest_table(request: Request, room: Room, visitor: Visitor) -> Response:
    """A link outlives its game, and then leads to where the group plays now."""
    return to_table((await rematches.latest_table(registry_of(request), room.table, visitor)).details.id)


def _device(request: Request, visitor: Visitor) -> str:
    if visitor.device is None:
        raise no_cookie(request)
    return visitor.device


@router.api_route("/join/{text:path}", methods=READ)
async def invitation(request: Request, visitor: CurrentVisitor, text: str) -> Response:
    invite = key_in(text) or ""
    room = await registry_of(request).room_with_invite(invite)
    latest = await rematches.latest_table(registry_of(request), room.table, visitor)
    if latest.seats_of(visitor):
        return to_table(latest.details.id)
    return _entry_page(request, room, visitor, "join.html", None, action=url(f"/join/{invite}"), name="")


@router.post("/join/{invite}")
async def sit_down(request: Request, visitor: CurrentVisitor, invite: str, name: Text = "") -> Response:
    room = await registry_of(request).room_with_invite(invite)

    def sit(table: Table) -> Table:
        if table.details.invite != invite:
            raise TableError(Problem.INVITE_VOID)
        # A form sent twice seats its sender once. A second seat for one device is added in the lobby.
        return table if table.seats_of(visitor) else lobby.sit(table, _device(request, visitor), name)

    try:
        return to_table((await room.write(sit)).details.id)
    except TableError as error:
        return _entry_page(request, room, visitor, "join.html", error, action=url(f"/join/{invite}"), name=name)


def _claim_page(
    request: Request, place: rematches.Place, visitor: Visitor, secret: str, name: str, error: TableError | None = None
) -> Response:
    action, holder = url(f"/seat/{secret}"), place.room.table.name_of(place.seat)
    return _entry_page(request, place.room, visitor, "claim.html", error, action=action, holder=holder, name=name)


@router.api_route("/seat/{text:path}", methods=READ)
async def seat_link(request: Request, visitor: CurrentVisitor, text: str) -> Response:
    secret = key_in(text) or ""
    last = (await rematches.places_of_link(registry_of(request), secret))[-1]
    if visitor.device in last.seat.devices:
        return await _to_latest_table(request, last.room, visitor)
    return _claim_page(request, last, visitor, secret, last.seat.name)


@router.post("/seat/{secret}")
async def claim_seat(request: Request, visitor: CurrentVisitor, secret: str, name: Text = "") -> Response:
    places = await rematches.places_of_link(registry_of(request), secret)
    try:
        await rematches.claim_all(places, _device(request, visitor), name)
    except TableError as error:
        return _claim_page(request, places[-1], visitor, secret, name, error)
    return await _to_latest_table(request, places[-1].room, visitor)
