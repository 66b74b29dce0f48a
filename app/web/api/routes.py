"""The routes for scripts and bots."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from starlette.types import Receive, Scope, Send

from app.packs.reading import standard_pack
from app.rules.options import each_option
from app.store.moves_json import write_move
from app.tables.play.hints import hint
from app.tables.play.playing import play
from app.tables.room import Room
from app.tables.setup.create import begin, new_table, with_tokens
from app.tables.setup.option_fields import options_in
from app.tables.table import Table
from app.tables.tokens import Visitor
from app.tables.transfer.exports import Export
from app.web.api.models import AdviceView, CreatedGame, Error, Hint, MoveRequest, NewGame, Options, View
from app.web.api.view import view_of
from app.web.city_names import city_name
from app.web.dependencies import CurrentRoom, rate_limits_of, registry_of, room_of, visitor_of
from app.web.pacing import collected, paced
from app.web.pages.responses import exported
from app.web.password import admit
from app.web.rate_limits import Rate
from app.web.wording.bot_reasons import because

_ERRORS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Error, "description": "Nothing was changed"}}

_MAY_NEED_PASSWORD: dict[str, Any] = {"security": [{}, {"HTTPBearer": []}]}
# The body is read as bytes, because a file may have been saved in any encoding.
_EXPORT_BODY = {"required": True, "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Export"}}}}

router = APIRouter(responses=_ERRORS)


async def _seated(request: Request, id: str) -> tuple[Room, Visitor]:
    """Checked before the body is, so that a stranger learns nothing from a refusal."""
    room, visitor = await room_of(request, id), await visitor_of(request)
    room.table.seated(visitor)
    return room, visitor


Seated = Annotated[tuple[Room, Visitor], Depends(_seated)]
# It only describes the token.
_BEARER = [Depends(HTTPBearer(auto_error=False))]


async def make_move(seated: Seated, sent: MoveRequest) -> Response:
    """Answers with the new view, once the move is on disk."""
    room, visitor = seated
    table = await room.act(visitor, lambda actor: play(actor, sent.version, sent.move))
    return Response(view_of(table), media_type="application/json")


class _MoveRoute(APIRoute):
    """FastAPI describes this route, but would take longer to gather its arguments than the rules do over the move."""

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] != "POST":
            return await super().handle(scope, receive, send)
        request = Request(scope, receive)
        seated = await _seated(request, scope["path_params"]["id"])
        response = await make_move(seated, MoveRequest.model_validate_json(await request.body()))
        return await response(scope, receive, send)


def add_to(app: FastAPI) -> None:
    app.router.add_api_route(
        "/api/games/{id}/moves",
        make_move,
        methods=["POST"],
        response_model=View,
        responses=_ERRORS,
        openapi_extra={"security": [{"HTTPBearer": []}]},
        route_class_override=_MoveRoute,
    )
    app.include_router(router)


@router.api_route("/healthz", methods=["HEAD"], include_in_schema=False)
@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """200 when the database answers."""
    await registry_of(request).check()
    return {"status": "ok"}


@router.post("/api/games", status_code=201, openapi_extra=_MAY_NEED_PASSWORD)
async def create_game(request: Request, new: NewGame) -> CreatedGame:
    """Makes a game and starts it. If the server has a password, that is the bearer token."""
    admit(request, Rate.GAMES)
    chosen = options_in(new)
    scenario = standard_pack().scenarios.get(chosen.scenario)
    # An empty list is no choice, so a scenario that leaves none takes it too.
    if scenario and not (scenario.free or chosen.specials):
        chosen = replace(chosen, specials=None)
    if scenario and not (scenario.is_arranged or chosen.layout):
        chosen = replace(chosen, layout=None)
    table = new_table(new.players, city_name(), chosen, deal=new.deal or "")
    return await _created(request, begin(table))


async def _created(request: Request, table: Table) -> CreatedGame:
    table, token, seat_tokens = with_tokens(table)
    await registry_of(request).open(table)
    return CreatedGame(id=table.details.id, token=token, seat_tokens=seat_tokens)


@router.post("/api/games/import", status_code=201, openapi_extra={"requestBody": _EXPORT_BODY} | _MAY_NEED_PASSWORD)
async def import_game(request: Request) -> CreatedGame:
    """Makes a game from an export. Its moves are replayed, and its result is worked out afresh."""
    admit(request, Rate.GAMES, Rate.FILES)
    return await _created(request, await registry_of(request).table_in(await request.body(), None))


@router.get("/api/games/{id}/export", response_model=Export, dependencies=_BEARER)
async def export_game(seated: Seated) -> Response:
    """One file, with the pack and the deal and no token. A game that is still on is marked as a known deal."""
    return await exported(*seated)


@router.get("/api/games/{id}", response_model=View)
async def view_game(room: CurrentRoom) -> Response:
    """All that the players know. Whoever has the id may look."""
    return Response(view_of(room.table), media_type="application/json")


@router.get("/api/games/{id}/options", response_model=Options)
async def list_options(request: Request, room: CurrentRoom) -> Response:
    """Legal moves, each accepted as it stands."""
    moves = await paced(request, room, collected(map(write_move, each_option(room.table.started.public))))
    return Response(f'{{"moves":[{",".join(moves)}]}}', media_type="application/json")


@router.get("/api/games/{id}/hint", response_model_exclude_none=True, dependencies=_BEARER)
async def give_hint(request: Request, seated: Seated) -> Hint:
    """The planner's choice for the active seat. The table sees it too, and it counts as a hint used."""
    rate_limits_of(request).spend(request.scope, Rate.HINTS)
    game, recommendation = await hint(*seated, registry_of(request).workers)
    best, *others = [AdviceView(move=advice.move, reason=because(advice.grounds)) for advice in recommendation.good]
    return Hint(move=best.move, reason=best.reason, version=game.version, others=others)
