"""Invites, and links to a seat. Opening one changes nothing: chat apps fetch links to show a preview."""

from fastapi import Request, Response

from app.tables.errors import Problem, TableError
from app.tables.room import Room
from app.tables.setup import lobby, rematches
from app.tables.table import Table
from app.tables.tokens import Visitor, key_in
from app.web.dependencies import CurrentVisitor, registry_of, with_device_cookie
from app.web.pages.forms import outcome_of
from app.web.pages.players import player_id_of, player_of, remember_at
from app.web.pages.responses import READ, Text, to_table
from app.web.routing import page_router
from app.web.urls import url
from app.web.views.seats.links import ClaimPage, JoinPage

router = page_router()


def _join_page(
    request: Request, table: Table, invite: str, name: str = "", error: TableError | None = None
) -> Response:
    status, problem = outcome_of(error)
    shown = JoinPage(
        game_url=url(f"/g/{table.details.id}"),
        city=table.details.city,
        scenario=table.scenario.name,
        is_commission=table.commission is not None,
        level=table.options.level,
        names=table.names,
        is_started=table.game is not None,
        is_over=table.stored.result is not None,
        action=url(f"/join/{invite}"),
        name=name,
        problem=problem,
    )
    return with_device_cookie(request, shown.response(status))


async def _to_latest_table(request: Request, room: Room, visitor: Visitor) -> Response:
    """A link outlives its game, and then leads to where the group plays now."""
    return to_table((await rematches.latest_table(registry_of(request), room.table, visitor)).details.id)


@router.api_route("/join/{text:path}", methods=READ)
async def invitation(request: Request, visitor: CurrentVisitor, text: str) -> Response:
    invite = key_in(text) or ""
    room = await registry_of(request).room_with_invite(invite)
    latest = await rematches.latest_table(registry_of(request), room.table, visitor)
    if latest.seats_of(visitor):
        return to_table(latest.details.id)
    return _join_page(request, room.table, invite, (await player_of(request, visitor)).name or "")


@router.post("/join/{invite}")
async def sit_down(request: Request, visitor: CurrentVisitor, invite: str, name: Text = "") -> Response:
    room = await registry_of(request).room_with_invite(invite)

    def sit(table: Table) -> Table:
        if table.details.invite != invite:
            raise TableError(Problem.INVITE_VOID)
        # A form sent twice seats its sender once. A second seat for one player is added in the lobby.
        return table if table.seats_of(visitor) else lobby.sit(table, player_id_of(request, visitor), name)

    try:
        table = await room.write(sit)
    except TableError as error:
        return _join_page(request, room.table, invite, name, error)
    await remember_at(request, visitor, room, min(table.seats_of(visitor)))
    return to_table(table.details.id)


def _claim_page(
    request: Request, place: rematches.Place, secret: str, name: str, error: TableError | None = None
) -> Response:
    table, (status, problem) = place.room.table, outcome_of(error)
    shown = ClaimPage(table.details.city, table.name_of(place.seat), url(f"/seat/{secret}"), name, problem)
    return with_device_cookie(request, shown.response(status))


@router.api_route("/seat/{text:path}", methods=READ)
async def seat_link(request: Request, visitor: CurrentVisitor, text: str) -> Response:
    secret = key_in(text) or ""
    last = (await rematches.places_of_link(registry_of(request), secret))[-1]
    if visitor.player in last.seat.holders:
        return await _to_latest_table(request, last.room, visitor)
    # A player who has a seat here under their own name plays this one as well, under the name that it has.
    own = (await player_of(request, visitor)).name
    is_free = own and own.casefold() not in map(str.casefold, last.room.table.typed_names)
    return _claim_page(request, last, secret, own if own and is_free else last.seat.name)


@router.post("/seat/{secret}")
async def claim_seat(request: Request, visitor: CurrentVisitor, secret: str, name: Text = "") -> Response:
    places = await rematches.places_of_link(registry_of(request), secret)
    try:
        await rematches.claim_all(places, player_id_of(request, visitor), name)
    except TableError as error:
        return _claim_page(request, places[-1], secret, name, error)
    room, seat = places[-1]
    await remember_at(request, visitor, room, room.table.position_of(seat.id))
    return await _to_latest_table(request, room, visitor)
