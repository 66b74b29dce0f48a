"""The home page: what to play next, a new game, and the games that this player has been in."""

from typing import Annotated

from fastapi import Form, Request, Response

from app.packs.reading import standard_pack
from app.tables.errors import TableError
from app.tables.play.tutorial import tutorial_for
from app.tables.tokens import Visitor
from app.web.city_names import city_name
from app.web.dependencies import CurrentVisitor, with_device_cookie
from app.web.language import _
from app.web.pages.forms import outcome_of
from app.web.pages.groups.group_page import groups_of
from app.web.pages.new_game import fresh_form, progress_of, start_game
from app.web.pages.new_tables import open_table
from app.web.pages.own_games import Skip, own_games
from app.web.pages.responses import READ
from app.web.password import is_locked
from app.web.routing import page_router
from app.web.views.setup.home import HomePage
from app.web.views.setup.journey import journey_of
from app.web.views.setup.new_game import NewGameForm

router = page_router()


async def _home(
    request: Request, visitor: Visitor, form: NewGameForm, error: TableError | None = None, skip: int = 0
) -> Response:
    status, problem = outcome_of(error)
    pack, progress = standard_pack(), await progress_of(request, visitor)
    shown = HomePage(
        form=form,
        pack=pack,
        games=await own_games(request, visitor, skip),
        groups=await groups_of(request, visitor),
        journey=journey_of(pack, progress),
        ladders={id: progress.ladder(id) for id in pack.scenarios},
        locked=is_locked(request),
        problem=problem,
    )
    return with_device_cookie(request, shown.response(status))


@router.api_route("/", methods=READ)
async def home(request: Request, visitor: CurrentVisitor, skip: Skip = 0) -> Response:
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
