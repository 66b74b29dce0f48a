"""The routes for scripts and bots."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPBearer
from pydantic import BaseModel

from app.packs.cleanup import FILE_BYTES
from app.packs.reading import standard_pack
from app.rules.options import each_option
from app.store.moves_json import write_move
from app.tables.errors import Problem, TableError
from app.tables.play.hints import hint
from app.tables.play.playing import play
from app.tables.room import Room
from app.tables.setup.create import begin, new_table, with_tokens
from app.tables.setup.options_as_json import options_in
from app.tables.table import Table
from app.tables.tokens import Visitor
from app.tables.transfer.exports import Export
from app.web.api.models import (
    AdviceView,
    Commissions,
    CommissionView,
    CreatedGame,
    Error,
    Hint,
    MoveRequest,
    NewGame,
    Options,
    View,
)
from app.web.api.view import view_of
from app.web.city_names import city_name
from app.web.dependencies import CurrentRoom, rate_limits_of, registry_of, room_of, visitor_of
from app.web.pacing import collected, paced
from app.web.pages.responses import exported
from app.web.password import admit
from app.web.rate_limits import Rate
from app.web.routing import ScriptRoute, guarded
from app.web.wording.bot_reasons import because

_ERRORS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Error, "description": "Nothing was changed"}}

_MAY_NEED_PASSWORD: dict[str, Any] = {"security": [{}, {"HTTPBearer": []}]}

router = APIRouter(responses=_ERRORS, route_class=ScriptRoute)


def _body_of(model: type[BaseModel]) -> dict[str, Any]:
    """Describes a body that its route reads itself, so that it may come in any encoding and with any content type."""
    schema = model.model_json_schema(ref_template="#/components/schemas/{model}")
    del schema["$defs"]
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


async def _seated(request: Request, id: str) -> tuple[Room, Visitor]:
    """The seat is checked before the body, so that a stranger learns nothing from a refusal."""
    room, visitor = await room_of(request, id), await visitor_of(request)
    room.table.seated(visitor)
    return room, visitor


Seated = Annotated[tuple[Room, Visitor], Depends(_seated)]
# This only describes the token in the API's documentation.
_BEARER = [Depends(HTTPBearer(auto_error=False))]


@router.post("/api/games/{id}/moves", response_model=View, dependencies=_BEARER, openapi_extra=_body_of(MoveRequest))
async def make_move(request: Request, seated: Seated) -> Response:
    """Answers with the new view, once the move is on disk."""
    (room, visitor), sent = seated, MoveRequest.model_validate_json(await request.body())
    table = await room.act(visitor, lambda actor: play(actor, sent.version, sent.move))
    return Response(view_of(table), media_type="application/json")


@router.api_route("/healthz", methods=["HEAD"], include_in_schema=False)
@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """200 when the database answers."""
    await registry_of(request).check()
    return {"status": "ok"}


@router.get("/api/commissions")
async def list_commissions() -> Commissions:
    """The standard pack's commissions, in the order of the journey."""
    known = standard_pack().commissions.values()
    return Commissions(commissions=[CommissionView.model_validate(each, from_attributes=True) for each in known])


@router.post("/api/games", status_code=201, openapi_extra=_MAY_NEED_PASSWORD)
async def create_game(request: Request, new: NewGame) -> CreatedGame:
    """Makes a game and starts it. If the server has a password, that is the bearer token."""
    admit(request, Rate.GAMES)
    chosen = options_in(new)
    if chosen.commission is not None and (others := new.model_fields_set - {"commission", "players", "deal"}):
        raise TableError(Problem.COMMISSION_IS_FIXED, option=min(others))
    scenario = standard_pack().scenarios.get(chosen.scenario)
    # An empty list chooses nothing, so it is accepted even by a scenario that allows no choice.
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


@router.post("/api/games/import", status_code=201, openapi_extra=_body_of(Export) | _MAY_NEED_PASSWORD)
@guarded(body_limit=FILE_BYTES)
async def import_game(request: Request) -> CreatedGame:
    """Makes a game from an export. Its moves are replayed, and its result is worked out afresh."""
    admit(request, Rate.GAMES, Rate.FILES)
    return await _created(request, await registry_of(request).table_in(await request.body(), None))


@router.get("/api/games/{id}/export", response_model=Export, dependencies=_BEARER)
@guarded(changes_a_game=True)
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
@guarded(changes_a_game=True)
async def give_hint(request: Request, seated: Seated) -> Hint:
    """The planner's choice for the active seat. The table sees it too, and it counts as a hint used."""
    rate_limits_of(request).spend(request.scope, Rate.HINTS)
    game, recommendation = await hint(*seated, registry_of(request).workers)
    best, *others = [AdviceView(move=advice.move, reason=because(advice.grounds)) for advice in recommendation.good]
    return Hint(move=best.move, reason=best.reason, version=game.version, others=others)
