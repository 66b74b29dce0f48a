"""New land at a table: what stands in its way, its boards before the start, and storing them (9)."""

from dataclasses import replace

from app.rules.boards import Board
from app.rules.game_options import NEW_LAND
from app.rules.land.measures import NoNewLand, Obstacle, measures_of
from app.rules.pack import Pack
from app.rules.setup import boards_of, layout_of
from app.store.records import NewLand
from app.tables.errors import Problem, TableError
from app.tables.seats.permissions import Actor
from app.tables.table import Table
from app.tables.tokens import new_deal

_PROBLEMS = {
    Obstacle.BOARDS_TOO_SMALL: Problem.LAND_NEEDS_LARGER_BOARDS,
    Obstacle.TILES_TOO_LARGE: Problem.LAND_NEEDS_SMALLER_TILES,
    Obstacle.TOO_FEW_CARDS: Problem.LAND_NEEDS_MORE_CARDS,
}


def new_land_problem(pack: Pack, boards: int) -> TableError | None:
    """Why the pack allows no new land of so many boards."""
    try:
        measures_of(pack, boards)
    except NoNewLand as error:
        return TableError(_PROBLEMS[error.obstacle], **error.figures)
    return None


def with_boards(table: Table, boards: tuple[Board, ...]) -> Table:
    """Stores these as the table's new land, for its present pack and layout."""
    land = NewLand(table.details.pack_hash, layout_of(table.pack, table.setup), boards)
    return table.with_details(replace(table.details, new_land=land))


def with_land_stored(table: Table) -> Table:
    """A game stores the boards that it got, so that it never depends on the generator again."""
    if table.options.land != NEW_LAND:
        return table.with_details(replace(table.details, new_land=None))
    return with_boards(table, tuple(boards_of(table.pack, table.setup).values()))


def other_land(actor: Actor) -> Table:
    """The land follows from the deal, so other land takes another deal."""
    actor.must_host()
    table = actor.table.waiting
    if table.details.known_deal:
        raise TableError(Problem.DEAL_IS_FIXED)
    return table.with_details(replace(table.details, deal=new_deal()))
