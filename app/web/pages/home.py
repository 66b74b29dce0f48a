"""The home page: a new game, and the games that this browser has been in."""

from typing import Annotated

from fastapi import Form, Query, Request, Response

from app.packs.reading import standard_pack
from app.rules.game_options import GameOptions
from app.tables.errors import Problem, TableError
from app.tables.play.tutorial import tutorial_for
from app.tables.seats.shown_names import is_visible
from app.tables.setup.create import MOST_SEATS, begin, new_table
from app.tables.setup.lobby import free_name, seat_bot
from app.tables.table import Table
from app.tables.tokens import Visitor
from app.web.city_names import city_name
from app.web.dependencies import CurrentVisitor, registry_of, with_device_cookie
from app.web.language import _
from app.web.pages.forms import outcome_of
from app.web.pages.new_tables import open_table
from app.web.pages.responses import READ
from app.web.password import is_locked
from app.web.routing import page_router
from app.web.views.setup.home import HomePage, NewGameForm
from app.web.wording.bot_reasons import bot_names

router = page_router()

GAMES_ON_A_PAGE = 20


async def _home(
    request: Request, visitor: Visitor, form: NewGameForm, error: TableError | None = None, skip: int = 0
) -> Response:
    registry, device = registry_of(request), visitor.device
    # One game more than a page shows is fetched, to tell whether there are older ones.
    games = await registry.games_of(device, skip, GAMES_ON_A_PAGE + 1) if device else []
    status, problem = outcome_of(error)
    shown = HomePage(
        form=form,
        pack=standard_pack(),
        games=games[:GAMES_ON_A_PAGE],
        newer=max(0, skip - GAMES_ON_A_PAGE) if skip else None,
        older=skip + GAMES_ON_A_PAGE if len(games) > GAMES_ON_A_PAGE else None,
        best=await registry.best_scores(device) if device else {},
        locked=is_locked(request),
        problem=problem,
    )
    return with_device_cookie(request, shown.response(status))


@router.api_route("/", methods=READ)
async def home(request: Request, visitor: CurrentVisitor, skip: Annotated[int, Query(ge=0, lt=2**31)] = 0) -> Response:
    return await _home(request, visitor, NewGameForm(city=city_name()), skip=skip)


def _table_for(form: NewGameForm, device: str) -> Table:
    players = [name for name in form.player if name.strip()]
    if not players:
        raise TableError(Problem.NAME_MISSING)
    if form.bots and len(players) + form.bots > MOST_SEATS:
        raise TableError(Problem.TOO_MANY_BOTS, count=len(players) + form.bots, limit=MOST_SEATS)
    city = form.city if is_visible(form.city) else city_name()
    table = new_table(
        players, city, GameOptions(scenario=form.scenario, money=form.money), device=device, deal=form.deal
    )
    for seat in table.seats:
        free_name(table, seat.name, own=seat)
    for _bot in range(form.bots):
        table = seat_bot(table, bot_names())
    return begin(table) if form.start == "here" and not table.scenario.is_arranged else table


@router.post("/")
async def new_game(request: Request, visitor: CurrentVisitor, form: Annotated[NewGameForm, Form()]) -> Response:
    try:
        return await open_table(request, lambda device: _table_for(form, device))
    except TableError as error:
        return await _home(request, visitor, form, error)


@router.post("/tutorial")
async def start_tutorial(request: Request) -> Response:
    return await open_table(request, lambda device: tutorial_for(device, _("Builder"), city_name()))
