"""Invites, and links to a seat. Opening one changes nothing: chat apps fetch links to show a preview."""

from fastapi import APIRouter, Request, Response

from app.tables import lobby, seating
from app.tables.keys import Visitor, key_in
from app.tables.problems import Problem, TableError
from app.tables.room import Room
from app.tables.table import Table
from app.web.pages.replies import READ, Text, page_with, to_table
from app.web.scenes.scene import Scene, viewer_of
from app.web.templating import url
from app.web.visitors import Who, hall_of, remembering

router = APIRouter()


def _door(
    request: Request, room: Room, visitor: Visitor, template: str, error: TableError | None, **context: object
) -> Response:
    scene = Scene(room, viewer_of(request, visitor))
    return remembering(request, page_with(error, template, scene=scene, **context))


@router.api_route("/join/{text:path}", methods=READ)
async def invitation(request: Request, visitor: Who, text: str) -> Response:
    invite = key_in(text) or ""
    room = await hall_of(request).room_with_invite(invite)
    if room.table.seats_of(visitor):
        return to_table(room.table)
    return _door(request, room, visitor, "join.html", None, action=url(f"/join/{invite}"), name="")


@router.post("/join/{invite}")
async def sit_down(request: Request, visitor: Who, invite: str, name: Text = "") -> Response:
    room = await hall_of(request).room_with_invite(invite)

    def sit(table: Table) -> Table:
        if table.details.invite != invite:
            raise TableError(Problem.INVITE_VOID)
        # A form sent twice seats its sender once. A second seat for one device is added in the lobby.
        return table if table.seats_of(visitor) else lobby.sit(table, visitor.device, name)

    try:
        return to_table(await room.write(sit))
    except TableError as error:
        return _door(request, room, visitor, "join.html", error, action=url(f"/join/{invite}"), name=name)


@router.api_route("/seat/{text:path}", methods=READ)
async def seat_link(request: Request, visitor: Who, text: str) -> Response:
    secret = key_in(text) or ""
    room = await hall_of(request).room_with_seat(secret)
    seat = seating.seat_with_secret(room.table, secret)
    if visitor.device in seat.devices:
        return to_table(room.table)
    return _door(request, room, visitor, "claim.html", None, action=url(f"/seat/{secret}"), seat=seat, name=seat.name)


@router.post("/seat/{secret}")
async def claim_seat(request: Request, visitor: Who, secret: str, name: Text = "") -> Response:
    room = await hall_of(request).room_with_seat(secret)
    seat = seating.seat_with_secret(room.table, secret)
    try:
        return to_table(await room.write(lambda table: seating.claim(table, visitor.device, secret, name)))
    except TableError as error:
        return _door(request, room, visitor, "claim.html", error, action=url(f"/seat/{secret}"), seat=seat, name=name)
