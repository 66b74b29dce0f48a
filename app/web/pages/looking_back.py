"""A game's replay and its branches; and of a finished one, the charts, par, review, postcard and challenge."""

import asyncio
import re
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BeforeValidator

from app.tables.bots.analysis import Study
from app.tables.errors import TableError
from app.tables.room import Room
from app.tables.setup.create import challenge_to
from app.tables.setup.rematches import latest_table
from app.tables.table import Table
from app.tables.tokens import key_in
from app.tables.transfer.branches import branch, show_deal
from app.web.city_names import city_name
from app.web.dependencies import AtRoom, Who, hall_of, remembering
from app.web.pages.new_tables import open_table
from app.web.pages.responses import READ, Seen, SeenVersion, download, page_with
from app.web.password import has_password, is_locked
from app.web.templating import page, render, url
from app.web.views.looking_back.postcard import postcard
from app.web.views.looking_back.replay import LookBack, moment_of
from app.web.views.table import figures

router = APIRouter()

# Chat apps add to a link: a full stop, a bracket, the next word.
Position = Annotated[int, BeforeValidator(lambda text: re.sub(r"(?s)(?<=\d)\D.*", "", str(text)))]


@router.api_route("/g/{id}/replay", methods=READ)
async def replay(request: Request, room: AtRoom, scene: Seen, at: Position = 0) -> Response:
    return remembering(
        request,
        page(
            "looking_back/replay.html",
            scene=scene,
            moment=moment_of(room.table, at),
            version=scene.version,
            figures=figures,
        ),
    )


@router.get("/g/{id}/replay/moment")
async def replay_moment(room: AtRoom, at: int) -> Response:
    return page(
        "looking_back/moment.html",
        moment=moment_of(room.table, at),
        version=room.table.started.version,
        figures=figures,
    )


@router.get("/g/{id}/call")
async def call_to_the_table(request: Request, room: AtRoom, scene: Seen, visitor: Who, next: str = "") -> Response:
    """For a player on one of the game's other pages: a request to answer, or a next game that the page has not seen."""
    latest = await latest_table(hall_of(request), room.table, visitor)
    has_moved = latest.details.id != room.table.details.id and room.table.details.rematch_id != next
    is_asked = scene.ballot and scene.ballot.is_request and scene.is_asked
    return JSONResponse(
        {
            "next": url(f"/g/{latest.details.id}") if has_moved else None,
            "html": render("call.html", scene=scene) if is_asked else "",
        }
    )


@router.post("/g/{id}/branch")
async def play_on_from(
    request: Request, room: AtRoom, visitor: Who, at: Annotated[int, Form()], version: SeenVersion = None
) -> Response:
    async def copy(device: str) -> Table:
        if not room.table.started.public.result:
            room.table.seated(visitor)
        fresh = await asyncio.to_thread(branch, room.table, at, device, version)
        if not room.table.started.public.result:
            await room.act(visitor, show_deal)
        return fresh

    return await open_table(request, copy)


def _looking_back(request: Request, room: Room, template: str, scene: Seen) -> Response:
    running = {study for study in Study if hall_of(request).studies.is_running(room, study)}
    return page(
        f"looking_back/{template}.html",
        scene=scene,
        past=LookBack(room.table),
        running=running,
        figures=figures,
        has_password=has_password(request),
    )


@router.api_route("/g/{id}/look-back", methods=READ)
async def look_back(request: Request, room: AtRoom, scene: Seen) -> Response:
    hall_of(request).studies.begin(room, Study.PAR)
    return _looking_back(request, room, "page", scene)


@router.get("/g/{id}/studies/{study}")
async def study_so_far(request: Request, room: AtRoom, scene: Seen, study: Study) -> Response:
    return _looking_back(request, room, study, scene)


@router.post("/g/{id}/studies/review")
async def ask_for_review(request: Request, room: AtRoom, scene: Seen, visitor: Who) -> Response:
    room.table.seated(visitor)
    hall_of(request).studies.begin(room, Study.REVIEW)
    return _looking_back(request, room, Study.REVIEW, scene)


def _postcard(room: Room) -> Response:
    response = download(postcard(room.table), "image/svg+xml", room.table.details.city, "svg")
    # It is one file, with its styles and its font inside.
    response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
    return response


@router.api_route("/g/{id}/postcard.svg", methods=READ)
async def postcard_of_a_game(room: AtRoom) -> Response:
    return _postcard(room)


@router.api_route("/challenge/{key}/postcard.svg", methods=READ)
async def postcard_of_a_challenge(request: Request, key: str) -> Response:
    return _postcard(await hall_of(request).room_with_challenge(key))


def _challenge(request: Request, room: Room, names: list[str], error: TableError | None = None) -> Response:
    """It shows the result, and never the game's own address, which would lead to the moves and the chat."""
    address = url(f"/challenge/{room.table.details.challenge}")
    past, locked = LookBack(room.table), is_locked(request)
    shown = page_with(error, "looking_back/challenge.html", past=past, address=address, names=names, locked=locked)
    return remembering(request, shown)


@router.api_route("/challenge/{text:path}", methods=READ)
async def challenge(request: Request, text: str) -> Response:
    return _challenge(request, await hall_of(request).room_with_challenge(key_in(text) or ""), [])


@router.post("/challenge/{key}")
async def take_challenge(request: Request, key: str, player: Annotated[list[str], Form()]) -> Response:
    room = await hall_of(request).room_with_challenge(key)
    names = [name for name in player if name.strip()] or [""]
    try:
        return await open_table(request, lambda device: challenge_to(room.table, names, city_name(), device))
    except TableError as error:
        return _challenge(request, room, player, error)
