"""A game's replay and its branches; and of a finished one, the charts, par, review, postcard and challenge."""

import asyncio
import re
from typing import Annotated

from fastapi import Form, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BeforeValidator

from app.tables.bots.analysis import Analysis
from app.tables.errors import TableError
from app.tables.room import Room
from app.tables.setup.create import challenge_to
from app.tables.setup.rematches import latest_table
from app.tables.table import Table
from app.tables.tokens import key_in
from app.tables.transfer.branches import branch, show_deal
from app.web.city_names import city_name
from app.web.dependencies import CurrentRoom, CurrentVisitor, registry_of, with_device_cookie
from app.web.pages.new_tables import open_table
from app.web.pages.responses import READ, CurrentView, SeenVersion, download, page_with
from app.web.password import has_password, is_locked
from app.web.routing import page_router
from app.web.templating import page, render, url
from app.web.views.looking_back.postcard import postcard
from app.web.views.looking_back.replay import LookBack, replay_position
from app.web.views.table import figures

router = page_router()

# Chat apps add to a link: a full stop, a bracket, the next word.
Position = Annotated[int, BeforeValidator(lambda text: re.sub(r"(?s)(?<=\d)\D.*", "", str(text)))]


@router.api_route("/g/{id}/replay", methods=READ)
async def replay(request: Request, room: CurrentRoom, view: CurrentView, at: Position = 0) -> Response:
    return with_device_cookie(
        request,
        page(
            "looking_back/replay.html",
            view=view,
            moment=replay_position(room.table, at),
            version=view.version,
            figures=figures,
        ),
    )


@router.get("/g/{id}/replay/moment")
async def replay_moment(room: CurrentRoom, at: int) -> Response:
    return page(
        "looking_back/moment.html",
        moment=replay_position(room.table, at),
        version=room.table.started.version,
        figures=figures,
    )


@router.get("/g/{id}/call")
async def call_to_the_table(
    request: Request, room: CurrentRoom, view: CurrentView, visitor: CurrentVisitor, next: str = ""
) -> Response:
    """For a player on one of the game's other pages: a request to answer, or a next game that the page has not seen."""
    latest = await latest_table(registry_of(request), room.table, visitor)
    has_moved = latest.details.id != room.table.details.id and room.table.details.rematch_id != next
    is_asked = view.ballot and view.ballot.is_request and view.is_asked
    return JSONResponse(
        {
            "next": url(f"/g/{latest.details.id}") if has_moved else None,
            "html": render("call.html", view=view) if is_asked else "",
        }
    )


@router.post("/g/{id}/branch")
async def play_on_from(
    request: Request,
    room: CurrentRoom,
    visitor: CurrentVisitor,
    at: Annotated[int, Form()],
    version: SeenVersion = None,
) -> Response:
    async def copy(device: str) -> Table:
        if not room.table.started.public.result:
            room.table.seated(visitor)
        fresh = await asyncio.to_thread(branch, room.table, at, device, version)
        if not room.table.started.public.result:
            await room.act(visitor, show_deal)
        return fresh

    return await open_table(request, copy)


def _looking_back(request: Request, room: Room, template: str, view: CurrentView) -> Response:
    running = {study for study in Analysis if registry_of(request).analyses.is_running(room, study)}
    return page(
        f"looking_back/{template}.html",
        view=view,
        past=LookBack(room.table),
        running=running,
        figures=figures,
        has_password=has_password(request),
    )


@router.api_route("/g/{id}/look-back", methods=READ)
async def look_back(request: Request, room: CurrentRoom, view: CurrentView) -> Response:
    registry_of(request).analyses.begin(room, Analysis.PAR)
    return _looking_back(request, room, "page", view)


@router.get("/g/{id}/studies/{study}")
async def study_so_far(request: Request, room: CurrentRoom, view: CurrentView, study: Analysis) -> Response:
    return _looking_back(request, room, study, view)


@router.post("/g/{id}/studies/review")
async def ask_for_review(request: Request, room: CurrentRoom, view: CurrentView, visitor: CurrentVisitor) -> Response:
    room.table.seated(visitor)
    registry_of(request).analyses.begin(room, Analysis.REVIEW)
    return _looking_back(request, room, Analysis.REVIEW, view)


def _postcard(room: Room) -> Response:
    response = download(postcard(room.table), "image/svg+xml", room.table.details.city, "svg")
    # It is one file, with its styles and its font inside.
    response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
    return response


@router.api_route("/g/{id}/postcard.svg", methods=READ)
async def postcard_of_a_game(room: CurrentRoom) -> Response:
    return _postcard(room)


@router.api_route("/challenge/{key}/postcard.svg", methods=READ)
async def postcard_of_a_challenge(request: Request, key: str) -> Response:
    return _postcard(await registry_of(request).room_with_challenge(key))


def _challenge(request: Request, room: Room, names: list[str], error: TableError | None = None) -> Response:
    """It shows the result, and never the game's own address, which would lead to the moves and the chat."""
    address = url(f"/challenge/{room.table.details.challenge}")
    past, locked = LookBack(room.table), is_locked(request)
    shown = page_with(error, "looking_back/challenge.html", past=past, address=address, names=names, locked=locked)
    return with_device_cookie(request, shown)


@router.api_route("/challenge/{text:path}", methods=READ)
async def challenge(request: Request, text: str) -> Response:
    return _challenge(request, await registry_of(request).room_with_challenge(key_in(text) or ""), [])


@router.post("/challenge/{key}")
async def take_challenge(request: Request, key: str, player: Annotated[list[str], Form()]) -> Response:
    room = await registry_of(request).room_with_challenge(key)
    names = [name for name in player if name.strip()] or [""]
    try:
        return await open_table(request, lambda device: challenge_to(room.table, names, city_name(), device))
    except TableError as error:
        return _challenge(request, room, player, error)
