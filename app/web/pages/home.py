"""The home page: what to play next, a new game, and the games that this browser has been in."""

from typing import Annotated

from fastapi import Form, Query, Request, Response

from app.packs.reading import standard_pack
from app.tables.errors import TableError
from app.tables.play.tutorial import tutorial_for
from app.tables.tokens import Visitor
from app.web.city_names import city_name
from app.web.dependencies import CurrentVisitor, registry_of, with_device_cookie
from app.web.language import _
from app.web.pages.forms import outcome_of
from app.web.pages.new_game import fresh_form, progress_of, start_game
from app.web.pages.new_tables import open_table
from app.web.pages.responses import READ
from app.web.password import is_locked
from app.web.routing import page_router
from app.web.views.setup.home import HomePage
from app.web.views.setup.journey import journey_of
from app.web.views.setup.new_game import NewGameForm

router = page_router()

GAMES_ON_A_PAGE = 20


async def _home(
    request: Request, visitor: Visitor, form: NewGameForm, error: TableError | None = None, skip: int = 0
) -> Response:
    registry, player_id = registry_of(request), visitor.player
    # One game more than a page shows is fetched, to tell whether there are older ones.
    games = await registry.games_of(player_id, skip, GAMES_ON_A_PAGE + 1) if player_id else []
    status, problem = outcome_of(error)
    pack, progress = standard_pack(), await progress_of(request, visitor)
    shown = HomePage(
        form=form,
        pack=pack,
        games=games[:GAMES_ON_A_PAGE],
        newer=max(0, skip - GAMES_ON_A_PAGE) if skip else None,
        older=skip + GAMES_ON_A_PAGE if len(games) > GAMES_ON_A_PAGE else None,
        unfinished=None if skip else next((game for game in games if game.started and not game.result), None),
        journey=journey_of(pack, progress),
        ladders={id: progress.ladder(id) for id in pack.scenarios},
        locked=is_locked(request),
        problem=problem,
    )
    return with_device_cookie(request, shown.response(status))


@router.api_route("/", methods=READ)
async def home(request: Request, visitor: CurrentVisitor, skip: Annotated[int, Query(ge=0, lt=2**31)] = 0) -> Response:
    return await _home(request, visitor, await fresh_form(request, visitor), skip=skip)


@router.post("/")
async def new_game(request: Request, visitor: CurrentVisitor, form: Annotated[NewGameForm, Form()]) -> Response:
    try:
        return await start_game(request, form, form.options)
    except TableError as error:
        return await _home(request, visitor, form, error)


@router.post("/tutorial")
async def start_tutorial(request: Request) -> Response:
    return await open_table(request, lambda player_id: tutorial_for(player_id, _("Builder"), city_name()))
