"""The operator's page: games, storage, backups and alerts. Every route here needs a session."""

import asyncio
import re
import time
from typing import Annotated

from fastapi import Depends, Form, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field

from app.store.disk_usage import disk_usage
from app.store.game_search import FoundGame
from app.tables.errors import Problem, TableError
from app.tables.tokens import KEY_LENGTH
from app.web.backup_download import BackupDownload
from app.web.dependencies import registry_of, settings_of
from app.web.language import language
from app.web.operator_access import CurrentSession, require_session
from app.web.pages.responses import READ
from app.web.routing import page_router
from app.web.urls import url
from app.web.views.operator import (
    GAMES_ON_A_PAGE,
    HANDLE_LENGTH,
    AlertTest,
    DeleteGamesPage,
    GameList,
    GameQuery,
    OperatorPage,
    alert_status,
    backup_status,
    listed_game,
    storage_of,
)

router = page_router("/operator")
router.dependencies.append(Depends(require_session))

_LINK_TO_A_GAME = re.compile(f"/g/([a-z2-7]{{{KEY_LENGTH}}})")


class PageQuery(GameQuery):
    """The further fields tell the page what the operator has just done."""

    test: AlertTest | None = None
    deleted: int | None = Field(default=None, ge=0, le=GAMES_ON_A_PAGE)


class ChosenGames(GameQuery):
    game: list[Annotated[str, Field(min_length=HANDLE_LENGTH, max_length=KEY_LENGTH)]] = Field(
        default=[], max_length=GAMES_ON_A_PAGE
    )


async def _game_list(request: Request, query: PageQuery) -> GameList:
    # A player who asks for a game to be deleted sends its link.
    text = link[1] if (link := _LINK_TO_A_GAME.search(query.q)) else query.q
    found = await registry_of(request).inventory.find(text, query.state, query.order, query.page, GAMES_ON_A_PAGE)
    games = [listed_game(game) for game in found.games]
    return GameList(query.model_copy(update={"page": found.page}), found.counts, games, found.pages, query.deleted)


@router.api_route("", methods=READ)
@router.api_route("/", methods=READ)
async def overview(request: Request, session: CurrentSession, query: Annotated[PageQuery, Query()]) -> Response:
    registry, settings = registry_of(request), settings_of(request)
    disk = await asyncio.to_thread(disk_usage, settings.data_dir)
    return OperatorPage(
        session_ends_at=session.expires_at,
        storage=storage_of(await registry.inventory.usage(), disk, settings),
        backups=backup_status(disk, registry.backups.failure, time.time()),
        alerts=alert_status(registry.alerts.has_webhook, await registry.alerts.failures(), query.test),
        listing=await _game_list(request, query),
    ).response()


@router.post("/test-alert")
async def send_test_alert(request: Request) -> Response:
    """It answers with a redirect, so that reloading the page sends no second test."""
    failure = await registry_of(request).alerts.test_webhook(language.get().code)
    outcome = AlertTest.FAILED if failure else AlertTest.ACCEPTED
    return RedirectResponse(url(f"/operator?test={outcome}#server-alerts"), 303)


@router.post("/backup")
async def download_backup(request: Request, session: CurrentSession) -> Response:
    return BackupDownload(request, session)


async def _games(request: Request, chosen: ChosenGames) -> list[FoundGame]:
    return await registry_of(request).inventory.with_ids_starting(chosen.game)


@router.api_route("/delete", methods=READ)
async def ask_before_deleting(request: Request, chosen: Annotated[ChosenGames, Query()]) -> Response:
    if not (games := await _games(request, chosen)):
        return RedirectResponse(chosen.link(deleted=0), 303)
    return DeleteGamesPage([listed_game(game) for game in games], chosen).response()


@router.post("/delete")
async def delete_games(request: Request, chosen: Annotated[ChosenGames, Form()]) -> Response:
    games = await _games(request, chosen)
    for game in games:
        try:
            await registry_of(request).delete_game(game.id)
        except TableError as error:
            # Its host, or a second tap, may have deleted it a moment ago.
            if error.code is not Problem.NO_SUCH_GAME:
                raise
    return RedirectResponse(chosen.link(deleted=len(games)), 303)
