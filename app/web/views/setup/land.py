"""The lobby's choice of land, and the backs of the boards that it gives."""

from dataclasses import replace
from typing import NamedTuple

from app.rules.boards import Plot, lay_out
from app.rules.game_options import NEW_LAND
from app.rules.setup import boards_of, layout_of
from app.tables.setup.board_layout import start_problem
from app.tables.table import Table
from app.web.wording.errors import what_is_wrong


class LandChoice(NamedTuple):
    is_new: bool
    plots: tuple[Plot, ...]
    problem: str | None
    may_redraw: bool


def backs_of(table: Table) -> tuple[Plot, ...]:
    """In the order of the layout. The backs are blank while new land cannot be drawn."""
    layout = layout_of(table.pack, table.setup)
    if table.options.land == NEW_LAND and start_problem(table):
        boards = {id: replace(board, name="", water=frozenset()) for id, board in table.pack.boards.items()}
        return tuple(plot for plot, _face in lay_out(boards, layout))
    return tuple(plot for plot, _face in lay_out(boards_of(table.pack, table.setup), layout))


def land_choice(table: Table) -> LandChoice:
    if table.options.land != NEW_LAND:
        return LandChoice(is_new=False, plots=(), problem=None, may_redraw=False)
    if problem := start_problem(table):
        return LandChoice(is_new=True, plots=(), problem=what_is_wrong(problem), may_redraw=False)
    return LandChoice(is_new=True, plots=backs_of(table), problem=None, may_redraw=not table.details.known_deal)
