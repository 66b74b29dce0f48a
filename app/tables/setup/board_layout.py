"""The group arranges the face-down boards, for scenario 5 and free play (9).

A layout passes through illegal states while it is arranged. The game starts only on a legal one.
"""

from dataclasses import replace
from itertools import combinations

from app.rules.boards import Position, lay_out, mismatched_edge
from app.rules.game_options import BOXED_LAND, NEW_LAND
from app.rules.layouts import Layout, dealt_layout
from app.rules.pack import Pack
from app.rules.setup import layout_of
from app.rules.shapes import Cell, joined_to, neighbours
from app.tables.errors import Problem, TableError
from app.tables.seats.permissions import Actor
from app.tables.setup.new_land import new_land_problem
from app.tables.setup.option_checks import check_arrangeable, with_option
from app.tables.table import Table
from app.tables.tokens import new_key

SIDES = ("north", "east", "south", "west")


def layout_problem(pack: Pack, layout: Layout, land: str = BOXED_LAND) -> TableError | None:
    """Edges meet land to land and water to water, in any connected shape. New land is drawn so that they do."""
    if unknown := [at.board for at in layout if at.board not in pack.boards]:
        return TableError(Problem.UNKNOWN_BOARD, board=unknown[0], known=", ".join(pack.boards))
    for one, other in combinations(layout, 2):
        if one.board == other.board:
            return TableError(Problem.BOARD_TWICE, board=one.board)
        if (one.x, one.y) == (other.x, other.y):
            return TableError(Problem.BOARDS_OVERLAP, board=one.board, other=other.board)
    places = [(at.x, at.y) for at in layout]
    largest = max((joined_to(place, places) for place in places), key=len)
    if apart := [at.board for at in layout if (at.x, at.y) not in largest]:
        joined = next(at.board for at in layout if at.board not in apart)
        return TableError(Problem.BOARD_APART, board=apart[0], other=joined)
    if land == NEW_LAND:
        return new_land_problem(pack, len(layout))
    if edge := mismatched_edge([plot for plot, _ in lay_out(pack.boards, layout)]):
        wet, dry = edge.cells[0]
        side = SIDES[neighbours(wet).index(dry)]
        return TableError(Problem.EDGES_DIFFER, board=edge.wet.id, other=edge.dry.id, side=side)
    return None


def start_problem(table: Table) -> TableError | None:
    """Why the lobby's boards allow no game as they lie."""
    if table.commission:
        return None
    return layout_problem(table.pack, layout_of(table.pack, table.setup), table.options.land)


def _current(table: Table, board: str | None = None) -> Layout:
    check_arrangeable(table.pack, table.waiting.scenario)
    layout = layout_of(table.pack, table.setup)
    if board is not None and board not in (boards := [at.board for at in layout]):
        raise TableError(Problem.UNKNOWN_BOARD, board=board, known=", ".join(sorted(boards)))
    return layout


def draw_boards(actor: Actor, count: int) -> Table:
    """Draws a new set of boards for free play."""
    actor.must_host()
    check_arrangeable(actor.table.pack, actor.table.waiting.scenario, count)
    if not actor.table.scenario.free:
        raise TableError(Problem.SCENARIO_IS_FIXED, option="boards")
    return with_option(actor.table, "layout", dealt_layout(actor.table.pack.boards, count, new_key()))


def shuffle_boards(actor: Actor) -> Table:
    """Puts the same boards into a random legal layout."""
    boards = {at.board: actor.table.pack.boards[at.board] for at in _current(actor.table)}
    return with_option(actor.table, "layout", dealt_layout(boards, len(boards), new_key()))


def turn_board(actor: Actor, board: str) -> Table:
    return with_option(actor.table, "layout", with_board_turned(_current(actor.table, board), board))


def with_board_turned(layout: Layout, board: str) -> Layout:
    return tuple(replace(at, turns=(at.turns + 1) % 4) if at.board == board else at for at in layout)


def places_for(layout: Layout) -> set[Cell]:
    """Returns the places where a board may be put: on another board, or beside one."""
    taken = {(at.x, at.y) for at in layout}
    return taken.union(*map(neighbours, taken))


def move_board(actor: Actor, board: str, x: int, y: int) -> Table:
    layout = _current(actor.table, board)
    return with_option(actor.table, "layout", with_board_moved(layout, board, x, y)) if len(layout) > 1 else actor.table


def with_board_moved(layout: Layout, board: str, x: int, y: int) -> Layout:
    """Moves a board, and swaps it with any board in its new place.

    The place must be beside another board, so that the boards stay together.
    """
    old = next(at for at in layout if at.board == board)

    def moved(at: Position) -> Position:
        if at is old:
            return replace(at, x=x, y=y)
        return replace(at, x=old.x, y=old.y) if (at.x, at.y) == (x, y) else at

    others = tuple(at for at in layout if at is not old)
    if not others:
        return layout
    if (x, y) not in places_for(others) | {(old.x, old.y)}:
        raise TableError(Problem.BOARD_APART, board=board, other=others[0].board)
    return tuple(map(moved, layout))
