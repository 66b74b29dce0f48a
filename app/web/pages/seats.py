"""What a player does with the seats and the table's switches, in the lobby or later."""

from typing import Literal

from fastapi import Request, Response

from app.tables.play import hints, voting
from app.tables.seats import seating
from app.tables.setup import lobby, rematches
from app.tables.tokens import new_key
from app.web.dependencies import CurrentRoom, CurrentVisitor, registry_of
from app.web.pages.responses import Number, Switch, Text, done
from app.web.routing import page_router
from app.web.views.seats.links import SeatLinkSheet
from app.web.views.table_view import viewer_of
from app.web.wording.bot_reasons import bot_names

router = page_router("/g/{id}")


@router.post("/invite")
async def set_invite(room: CurrentRoom, visitor: CurrentVisitor, open: Switch) -> Response:
    await room.act(visitor, lambda actor: seating.set_invite(actor, open))
    return done()


@router.post("/play-for-absent")
async def set_play_for_absent(room: CurrentRoom, visitor: CurrentVisitor, allowed: Switch) -> Response:
    await room.act(visitor, lambda actor: seating.set_play_for_absent(actor, allowed))
    return done()


@router.post("/over-days")
async def set_over_days(room: CurrentRoom, visitor: CurrentVisitor, on: Switch) -> Response:
    await room.act(visitor, lambda actor: voting.set_over_days(actor, on))
    return done()


@router.post("/hints")
async def set_hints(room: CurrentRoom, visitor: CurrentVisitor, allowed: Switch) -> Response:
    await room.act(visitor, lambda actor: hints.set_hints(actor, allowed))
    return done()


@router.post("/bots")
async def add_bot(room: CurrentRoom, visitor: CurrentVisitor) -> Response:
    await room.act(visitor, lambda actor: lobby.seat_bot(actor.table, bot_names()))
    return done()


@router.post("/seats")
async def add_seat(room: CurrentRoom, visitor: CurrentVisitor, name: Text = "") -> Response:
    await room.act(visitor, lambda actor: lobby.sit(actor.table, actor.player, name))
    return done()


@router.post("/seats/{seat}/position")
async def move_seat(room: CurrentRoom, visitor: CurrentVisitor, seat: str, position: Number) -> Response:
    await room.act(visitor, lambda actor: lobby.move_seat(actor, seat, position))
    return done()


@router.post("/seats/{seat}/name")
async def rename_seat(room: CurrentRoom, visitor: CurrentVisitor, seat: str, name: Text = "") -> Response:
    await room.act(visitor, lambda actor: seating.rename(actor, seat, name))
    return done()


@router.post("/seats/{seat}/link")
async def link_seat(
    request: Request, room: CurrentRoom, visitor: CurrentVisitor, seat: str, reissue: Switch = False
) -> Response:
    """The reply is the only place where the link is ever shown."""
    secret, make = new_key(), seating.reissue if reissue else seating.offer
    table = await room.act(visitor, lambda actor: make(actor, seat, secret))
    await rematches.limit_link(registry_of(request), table, seat, visitor)
    viewer, name = viewer_of(request, visitor), table.names[table.position_of(seat)]
    return SeatLinkSheet(name, viewer.address_of(f"/seat/{secret}"), viewer.address.reach).response()


@router.post("/seats/{seat}/{action}")
async def change_seat(
    room: CurrentRoom, visitor: CurrentVisitor, seat: str, action: Literal["leave", "take", "release", "bot"]
) -> Response:
    change = {"leave": lobby.leave, "take": seating.take, "release": seating.release, "bot": seating.hand_to_bot}[
        action
    ]
    await room.act(visitor, lambda actor: change(actor, seat))
    return done()
