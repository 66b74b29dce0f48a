"""The home page: a new game, and the games that this browser has been in."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, NonNegativeInt

from app.packs.reading import standard_pack
from app.store.records import Listing
from app.tables.keys import Visitor, new_key
from app.tables.lobby import free_name, seat_bot
from app.tables.opening import MOST_SEATS, begin, new_table
from app.tables.problems import Problem, TableError
from app.tables.table import Table
from app.tables.tutorial import tutorial_for
from app.web.admission import PASS_COOKIE, check_password, is_locked, pass_for
from app.web.city_names import city_name
from app.web.language import _
from app.web.pages.replies import READ, Text, came_from, open_table, page_with
from app.web.visitors import Who, device_key, hall_of, remembering, set_cookie
from app.web.wording.grounds import bot_names

router = APIRouter()


class NewGameForm(BaseModel):
    player: list[str] = []
    bots: NonNegativeInt = 0
    scenario: str = "intro"
    city: str = ""
    money: int | None = None
    deal: str = ""
    start: Literal["here", "lobby"] = "here"


def best_scores(games: list[Listing]) -> dict[str, int]:
    """By scenario, of the cities that were rated."""
    best: dict[str, int] = {}
    for game in games:
        if game.is_fair and game.result and game.result.rating:
            best[game.scenario] = max(game.result.score, best.get(game.scenario, game.result.score))
    return best


async def _home(request: Request, visitor: Visitor, form: NewGameForm, error: TableError | None = None) -> Response:
    games = await hall_of(request).games_of(visitor.device) if visitor.device else []
    response = page_with(
        error,
        "home.html",
        form=form,
        pack=standard_pack(),
        games=games,
        best=best_scores(games),
        locked=is_locked(request),
    )
    return remembering(request, response)


@router.api_route("/", methods=READ)
async def home(request: Request, visitor: Who) -> Response:
    return await _home(request, visitor, NewGameForm(city=city_name()))


def _table_for(form: NewGameForm, device: str) -> Table:
    players = [name for name in form.player if name.strip()]
    if not players:
        raise TableError(Problem.NAME_MISSING)
    if form.bots and len(players) + form.bots > MOST_SEATS:
        raise TableError(Problem.TOO_MANY_BOTS, count=len(players) + form.bots, limit=MOST_SEATS)
    city = form.city.strip() or city_name()
    table = new_table(players, city, device=device, scenario=form.scenario, money=form.money, deal=form.deal)
    for seat in table.seats:
        free_name(table, seat.name, own=seat)
    for _bot in range(form.bots):
        table = seat_bot(table, bot_names())
    return begin(table) if form.start == "here" and not table.scenario.is_arranged else table


@router.post("/")
async def new_game(request: Request, visitor: Who, form: Annotated[NewGameForm, Form()]) -> Response:
    try:
        return await open_table(request, lambda device: _table_for(form, device))
    except TableError as error:
        return await _home(request, visitor, form, error)


@router.post("/tutorial")
async def start_tutorial(request: Request) -> Response:
    return await open_table(request, lambda device: tutorial_for(device, _("Builder"), city_name()))


@router.post("/unlock")
async def unlock(request: Request, password: Text = "", back: Text = "") -> Response:
    back = came_from(request, back)
    try:
        check_password(request, password.encode(errors="replace"))
    except TableError as error:
        return page_with(error, "unlock.html", back=back)
    key = device_key(request) or new_key()
    response = remembering(request, RedirectResponse(back, 303), key)
    return set_cookie(request, response, PASS_COOKIE, pass_for(request, key))
