"""What a player does with their list of games: going on to the next that waits, and hiding or deleting one."""

from typing import Annotated

from fastapi import Form, Query, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from app.tables.deleting import deleter_of
from app.tables.lists import Turn
from app.tables.tokens import Visitor, key_in
from app.web.dependencies import CurrentVisitor, registry_of
from app.web.pages.responses import READ, Switch, to_table
from app.web.routing import page_router
from app.web.urls import url
from app.web.views.game_rows import game_row
from app.web.views.own_games import (
    GAMES_ON_A_PAGE,
    NO_GAMES,
    DeletionNotice,
    HiddenGamesPage,
    OwnGames,
    delete_page,
    manage_page,
    page_of_games,
)
from app.web.wording.errors import who_deleted

router = page_router()

Skip = Annotated[int, Query(ge=0, lt=2**31)]


def _to(path: str) -> Response:
    return RedirectResponse(url(path), 303)


async def own_games(request: Request, visitor: Visitor, skip: int) -> OwnGames:
    lists, player_id = registry_of(request).lists, visitor.player
    if player_id is None:
        return NO_GAMES
    games, deletions = await lists.overview(player_id, skip, GAMES_ON_A_PAGE), await lists.deletions(player_id)
    return OwnGames(
        turns=list(map(game_row, games.turns)),
        all_turns=games.all_turns,
        ended=list(map(game_row, games.ended)),
        theirs=list(map(game_row, games.theirs)),
        others=page_of_games(list(map(game_row, games.others)), skip),
        hidden=await lists.count_hidden(player_id),
        deletions=[DeletionNotice(it.number, who_deleted(it.city, it.host_name), it.at) for it in deletions],
    )


async def _next_turns(request: Request, visitor: Visitor, after: str) -> list[Turn]:
    return await registry_of(request).lists.next_turns(visitor.player, after) if visitor.player else []


@router.api_route("/next", methods=READ)
async def next_game(request: Request, visitor: CurrentVisitor, after: str = "") -> Response:
    """The game is chosen only now, because the player may have moved in it since their page offered the link."""
    turns = await _next_turns(request, visitor, after)
    return to_table(turns[0].game_id) if turns else _to("/")


@router.get("/next/count")
async def count_next_games(request: Request, visitor: CurrentVisitor, after: str = "") -> Response:
    return JSONResponse(len(await _next_turns(request, visitor, after)))


@router.api_route("/hidden", methods=READ)
async def hidden_games(request: Request, visitor: CurrentVisitor, skip: Skip = 0) -> Response:
    lists = registry_of(request).lists
    games = await lists.hidden(visitor.player, skip, GAMES_ON_A_PAGE + 1) if visitor.player else []
    return HiddenGamesPage(page_of_games(list(map(game_row, games)), skip)).response()


@router.api_route("/g/{id}/manage", methods=READ)
async def manage(request: Request, visitor: CurrentVisitor, id: str) -> Response:
    lists = registry_of(request).lists
    stored = await lists.stored(key_in(id) or "")
    for game in await lists.rows(visitor.player or "", [stored.details.id]):
        return manage_page(stored, visitor.player, game_row(game), game.involvement.has_company).response()
    # The game was deleted between the two reads, and its own address says so.
    return to_table(stored.details.id)


@router.post("/g/{id}/hide")
async def set_hidden(request: Request, visitor: CurrentVisitor, id: str, hidden: Switch) -> Response:
    await registry_of(request).lists.set_hidden(visitor, key_in(id) or "", hidden)
    return _to("/?done=hidden" if hidden else "/?done=shown")


@router.api_route("/g/{id}/delete", methods=READ)
async def ask_before_deleting(request: Request, visitor: CurrentVisitor, id: str) -> Response:
    stored = await registry_of(request).lists.stored(key_in(id) or "")
    return delete_page(stored, deleter_of(stored, visitor).player).response()


@router.post("/g/{id}/delete")
async def delete_game(request: Request, visitor: CurrentVisitor, id: str) -> Response:
    await registry_of(request).delete_game(key_in(id) or "", visitor)
    return _to("/?done=deleted")


@router.post("/deleted/dismiss")
async def dismiss_deletion(
    request: Request, visitor: CurrentVisitor, number: Annotated[int, Form(ge=0, lt=2**63)] = 0
) -> Response:
    if visitor.player:
        await registry_of(request).lists.dismiss_deletion(visitor.player, number)
    return _to("/")
