"""A player's own page, and remembering a player from the seats that they take."""

import asyncio
import time
from contextlib import suppress
from dataclasses import replace

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from app.store.players import Player, Visit
from app.tables.errors import TableError
from app.tables.room import Room
from app.tables.tokens import Visitor
from app.web.dependencies import CurrentVisitor, no_cookie, rate_limits_of, registry_of, with_device_cookie
from app.web.language import language
from app.web.pages.forms import outcome_of
from app.web.pages.pasted_links import path_of_link
from app.web.pages.responses import READ, Text
from app.web.rate_limits import Rate
from app.web.routing import page_router
from app.web.urls import url
from app.web.views.players import MePage, device_rows, names_by_colour

router = page_router("/me")

USER_AGENT_LENGTH = 300


def player_id_of(request: Request, visitor: Visitor) -> str:
    if visitor.player is None:
        raise no_cookie(request)
    return visitor.player


async def player_of(request: Request, visitor: Visitor) -> Player:
    """A browser that has no cookie yet is a player of whom nothing is known."""
    return await registry_of(request).players.get(visitor.player) if visitor.player else Player("")


def visit_of(request: Request, visitor: Visitor) -> Visit:
    if visitor.device is None:
        raise no_cookie(request)
    user_agent = request.headers.get("user-agent", "")[:USER_AGENT_LENGTH]
    return Visit(visitor.device, user_agent, language.get().code, time.time())


async def remember(request: Request, visitor: Visitor, name: str | None = None, colour: str | None = None) -> None:
    """Stores a player's language and device, and the name and colour if they have none yet.

    What they came for has been done by now, so a failure here is not theirs to see.
    """
    with suppress(TableError):
        if not (await player_of(request, visitor)).is_stored:
            rate_limits_of(request).spend(request.scope, Rate.NEW_PLAYERS)
        await registry_of(request).players.remember(visit_of(request, visitor), name, colour)


async def remember_at(request: Request, visitor: Visitor, room: Room, seat: int | None = None) -> None:
    """Remembers a visitor who sits in the room. `seat` is the one for which they have just typed their own name."""
    if seats := room.table.seats_of(visitor):
        name = None if seat is None else room.table.seats[seat].name
        await remember(request, visitor, name, room.colours[min(seats) if seat is None else seat])


def to_me(query: str = "") -> Response:
    return RedirectResponse(url(f"/me{query}"), 303)


async def me_page(request: Request, visitor: Visitor) -> MePage:
    registry, player = registry_of(request), await player_of(request, visitor)
    devices = await registry.devices.of_player(player.id)
    # The first use of the table of browsers takes a good part of a second.
    rows = await asyncio.to_thread(device_rows, devices, visitor.device, request.headers.get("user-agent", ""))
    fellows = {each for group in await registry.groups.of_player(player.id) for each in group.players} - {player.id}
    taken = names_by_colour((await registry.players.get_all(fellows)).values())
    return MePage(name=player.name or "", colour=player.colour, devices=rows, taken=taken)


async def refusal_on_me_page(request: Request, visitor: Visitor, error: TableError, **typed: str) -> Response:
    status, problem = outcome_of(error)
    shown = replace(await me_page(request, visitor), problem=problem, typed=typed)
    return with_device_cookie(request, shown.response(status))


@router.api_route("", methods=READ)
async def me(request: Request, visitor: CurrentVisitor, done: str = "") -> Response:
    """`done` names the act that led here, which the page confirms."""
    if (await player_of(request, visitor)).is_stored:
        await remember(request, visitor)
    return with_device_cookie(request, replace(await me_page(request, visitor), done=done).response())


@router.post("")
async def describe_me(request: Request, visitor: CurrentVisitor, name: Text = "", colour: Text = "") -> Response:
    try:
        rate_limits_of(request).spend(request.scope, Rate.PLAYER_CHANGES)
        registry, visit = registry_of(request), visit_of(request, visitor)
        renamed = await registry.players.describe(visit, player_id_of(request, visitor), name, colour)
        await registry.read_games_again(renamed)
    except TableError as error:
        return await refusal_on_me_page(request, visitor, error, name=name, colour=colour)
    return to_me("?done=saved")


@router.post("/open")
async def open_link(request: Request, visitor: CurrentVisitor, link: Text = "") -> Response:
    """An app on an iPhone's home screen has no address bar, and links open outside it."""
    try:
        return RedirectResponse(path_of_link(request, link), 303)
    except TableError as error:
        return await refusal_on_me_page(request, visitor, error, link=link)
