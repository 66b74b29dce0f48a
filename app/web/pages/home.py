"""The home page: a new game, and the games that this browser has been in."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel, NonNegativeInt

from app.packs.reading import standard_pack
from app.tables.keys import Visitor, digest, new_key
from app.tables.lobby import seat_bot
from app.tables.opening import MOST_SEATS, begin, new_table
from app.tables.problems import Problem, TableError
from app.web.city_names import city_name
from app.web.pages.replies import READ, to_table
from app.web.templating import page
from app.web.visitors import Who, device_key, hall_of, remembering
from app.web.wording.grounds import bot_names
from app.web.wording.problems import status_of, what_is_wrong

router = APIRouter()


class NewGameForm(BaseModel):
    player: list[str] = []
    bots: NonNegativeInt = 0
    scenario: str = "intro"
    city: str = ""
    money: int | None = None
    deal: str = ""
    start: Literal["here", "lobby"] = "here"


async def _home(request: Request, visitor: Visitor, form: NewGameForm, error: TableError | None = None) -> Response:
    response = page(
        "home.html",
        status_of(error) if error else 200,
        form=form,
        problem=error and what_is_wrong(error),
        pack=standard_pack(),
        games=await hall_of(request).games_of(visitor.device) if visitor.device else [],
    )
    return remembering(request, response)


@router.api_route("/", methods=READ)
async def home(request: Request, visitor: Who) -> Response:
    return await _home(request, visitor, NewGameForm(city=city_name()))


@router.post("/")
async def new_game(request: Request, visitor: Who, form: Annotated[NewGameForm, Form()]) -> Response:
    key = device_key(request) or new_key()
    players = [name for name in form.player if name.strip()]
    try:
        if not players:
            raise TableError(Problem.NAME_MISSING)
        if form.bots and len(players) + form.bots > MOST_SEATS:
            raise TableError(Problem.TOO_MANY_BOTS, count=len(players) + form.bots, limit=MOST_SEATS)
        table = new_table(
            players,
            form.city.strip() or city_name(),
            device=digest(key),
            scenario=form.scenario,
            money=form.money,
            deal=form.deal,
        )
        for _ in range(form.bots):
            table = seat_bot(table, bot_names())
    except TableError as error:
        return await _home(request, visitor, form, error)
    at_once = form.start == "here" and not table.scenario.is_arranged
    room = await hall_of(request).open(begin(table) if at_once else table)
    return remembering(request, to_table(room.table), key)
