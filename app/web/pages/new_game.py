"""Filling in the form that starts a game, and making the table that it asks for."""

from fastapi import Request, Response

from app.rules.game_options import GameOptions
from app.tables.errors import Problem, TableError
from app.tables.progress import Progress
from app.tables.seats.shown_names import is_visible
from app.tables.setup.create import MOST_SEATS, begin, new_table
from app.tables.setup.lobby import free_name, seat_bot
from app.tables.table import Table
from app.tables.tokens import Visitor
from app.web.city_names import city_name
from app.web.dependencies import registry_of
from app.web.pages.new_tables import open_table
from app.web.pages.players import player_of
from app.web.views.setup.new_game import NewGameForm
from app.web.wording.bot_reasons import bot_names


async def fresh_form(request: Request, visitor: Visitor) -> NewGameForm:
    """It has only the player's own name, because the others may play at their own screens today."""
    name = (await player_of(request, visitor)).name
    return NewGameForm(player=[name] if name else [], city=city_name())


async def progress_of(request: Request, visitor: Visitor) -> Progress:
    return await registry_of(request).progress_of(visitor.player) if visitor.player else Progress()


def _table_for(form: NewGameForm, options: GameOptions, player_id: str) -> Table:
    players = [name for name in form.player if name.strip()]
    if not players:
        raise TableError(Problem.NAME_MISSING)
    if form.bots and len(players) + form.bots > MOST_SEATS:
        raise TableError(Problem.TOO_MANY_BOTS, count=len(players) + form.bots, limit=MOST_SEATS)
    city = form.city if is_visible(form.city) else city_name()
    table = new_table(players, city, options, player_id=player_id, deal=form.deal)
    for seat in table.seats:
        free_name(table, seat.name, own=seat)
    for _bot in range(form.bots):
        table = seat_bot(table, bot_names())
    return begin(table) if form.start == "here" and not table.scenario.is_arranged else table


async def start_game(request: Request, form: NewGameForm, options: GameOptions) -> Response:
    return await open_table(request, lambda player_id: _table_for(form, options, player_id), is_named=True)
