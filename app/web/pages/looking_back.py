"""A game's replay and its branches, and a finished game's charts, par, review, postcard and challenge."""

import asyncio
import re
from typing import Annotated

from fastapi import Form, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BeforeValidator

from app.tables.bots.analysis import Analysis, par_of
from app.tables.errors import TableError
from app.tables.room import Room
from app.tables.setup.create import challenge_to
from app.tables.setup.rematches import latest_table
from app.tables.table import Table
from app.tables.tokens import key_in
from app.tables.transfer.branches import branch, show_deal
from app.web.city_names import city_name
from app.web.dependencies import CurrentRoom, CurrentVisitor, registry_of, with_device_cookie
from app.web.pages.forms import outcome_of
from app.web.pages.new_tables import open_table
from app.web.pages.players import player_of
from app.web.pages.responses import READ, CurrentView, SeenVersion, download
from app.web.password import has_password, is_locked
from app.web.routing import page_router
from app.web.urls import url
from app.web.views.looking_back.challenge import ChallengePage
from app.web.views.looking_back.look_back import look_back_page, par_box, review_box
from app.web.views.looking_back.postcard import postcard
from app.web.views.looking_back.replay import replay_page, replay_position
from app.web.views.table.goals import brief_of
from app.web.views.table.votes import CallToVote, ballot_of

router = page_router()

# Chat apps may add a full stop, a bracket or the next word to a link, so all that follows the number is dropped.
Position = Annotated[int, BeforeValidator(lambda text: re.sub(r"(?s)(?<=\d)\D.*", "", str(text)))]


@router.api_route("/g/{id}/replay", methods=READ)
async def replay(request: Request, view: CurrentView, at: Position = 0) -> Response:
    return with_device_cookie(request, replay_page(view, at).response())


@router.get("/g/{id}/replay/moment")
async def replay_moment(room: CurrentRoom, at: int) -> Response:
    return replay_position(room.table, at).response()


@router.get("/g/{id}/call")
async def call_to_the_table(
    request: Request, room: CurrentRoom, view: CurrentView, visitor: CurrentVisitor, next: str = ""
) -> Response:
    """Tells a player on one of the game's other pages of a vote that waits for them, or of a new next game."""
    # The page asks only while it is visible, so its player is online. It shows no turn, so it holds no alert back.
    room.presence.polled(visitor, visible=True, idle=True)
    latest = await latest_table(registry_of(request), room.table, visitor)
    has_moved = latest.details.id != room.table.details.id and room.table.details.rematch_id != next
    ballot, call = ballot_of(view), ""
    if ballot and ballot.may_agree:
        call = CallToVote(view.game_url, ballot.question).html()
    return JSONResponse(
        {
            "next": url(f"/g/{latest.details.id}") if has_moved else None,
            "html": call,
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
    async def copy(player_id: str) -> Table:
        if not room.table.started.public.result:
            room.table.seated(visitor)
        fresh = await asyncio.to_thread(branch, room.table, at, player_id, version)
        if not room.table.started.public.result:
            await room.act(visitor, show_deal)
        return fresh

    return await open_table(request, copy)


def _running(request: Request, room: Room) -> set[Analysis]:
    return {analysis for analysis in Analysis if registry_of(request).analyses.is_running(room, analysis)}


@router.api_route("/g/{id}/look-back", methods=READ)
async def look_back(request: Request, room: CurrentRoom, view: CurrentView) -> Response:
    registry_of(request).analyses.begin(room, Analysis.PAR)
    return look_back_page(view, _running(request, room), has_password(request)).response()


@router.get("/g/{id}/studies/{kind}")
async def analysis_so_far(request: Request, room: CurrentRoom, view: CurrentView, kind: Analysis) -> Response:
    box = {Analysis.PAR: par_box, Analysis.REVIEW: review_box}[kind]
    return box(view, _running(request, room)).response()


@router.post("/g/{id}/studies/review")
async def ask_for_review(request: Request, room: CurrentRoom, view: CurrentView, visitor: CurrentVisitor) -> Response:
    room.table.seated(visitor)
    registry_of(request).analyses.begin(room, Analysis.REVIEW)
    return review_box(view, _running(request, room)).response()


def _postcard(room: Room) -> Response:
    response = download(postcard(room.table).html(), "image/svg+xml", room.table.details.city, "svg")
    # The postcard is one file, with its styles and its font inside.
    response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
    return response


@router.api_route("/g/{id}/postcard.svg", methods=READ)
async def postcard_of_a_game(room: CurrentRoom) -> Response:
    return _postcard(room)


@router.api_route("/challenge/{key}/postcard.svg", methods=READ)
async def postcard_of_a_challenge(request: Request, key: str) -> Response:
    return _postcard(await registry_of(request).room_with_challenge(key))


def _challenge(request: Request, room: Room, name: str = "", error: TableError | None = None) -> Response:
    table, (status, problem) = room.table, outcome_of(error)
    shown = ChallengePage(
        address=url(f"/challenge/{table.details.challenge}"),
        city=table.details.city,
        players=len(table.seats),
        levels=table.started.public.in_force.levels,
        brief=brief_of(table.pack, table.commission),
        result=table.finished,
        par=par_of(table),
        name=name,
        locked=is_locked(request),
        problem=problem,
    ).response(status)
    return with_device_cookie(request, shown)


@router.api_route("/challenge/{text:path}", methods=READ)
async def challenge(request: Request, visitor: CurrentVisitor, text: str) -> Response:
    room = await registry_of(request).room_with_challenge(key_in(text) or "")
    return _challenge(request, room, (await player_of(request, visitor)).name or "")


@router.post("/challenge/{key}")
async def take_challenge(request: Request, key: str, player: Annotated[list[str], Form()]) -> Response:
    room = await registry_of(request).room_with_challenge(key)
    names = [name for name in player if name.strip()] or [""]
    try:
        return await open_table(
            request, lambda player_id: challenge_to(room.table, names, city_name(), player_id), is_named=True
        )
    except TableError as error:
        return _challenge(request, room, player[0], error)
