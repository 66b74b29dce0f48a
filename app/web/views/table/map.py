"""The layers of the map that follow from the position."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.big_tiles.gardens import gardens
from app.rules.big_tiles.staffing import CITIZEN, TOURIST, workplaces
from app.rules.boards import Plot, Street
from app.rules.city import City, Tile
from app.rules.developing import board_price, frontier
from app.rules.ending import is_open_ended
from app.rules.grid import Area, Grid
from app.rules.setup import cards_of
from app.rules.state import Phase, Public, Topic
from app.web.art.terrain import Frame, frame_of, streets_path, trees_path
from app.web.views.inputs import TemplateInput
from app.web.views.memo import Memo
from app.web.views.table.city_life import city_life, smog
from app.web.views.table.flags import Flag, flags_of
from app.web.views.table_view import TableView

# The tiles are cut into parts such as `tiles-2`, so that a move changes only one of them.
TILES_IN_A_PART = 8


def map_frame(public: Public) -> Frame:
    """The developed boards, and those on offer while one is chosen."""
    city = public.city
    offered = frontier(city) if public.phase is Phase.DEVELOP else []
    return frame_of([*offered, *(plot for plot in city.plots if plot.developed)] or city.plots)


@dataclass(frozen=True)
class Boards(TemplateInput):
    template = "parts/city.html"
    grid: Grid
    frame: Frame
    plots: list[tuple[Plot, int]]
    is_choosing: bool


@dataclass(frozen=True)
class Trees(TemplateInput):
    template = "parts/trees.html"
    points: str


@dataclass(frozen=True)
class Streets(TemplateInput):
    template = "parts/streets.html"
    lines: str


@dataclass(frozen=True)
class Flags(TemplateInput):
    template = "parts/flags.html"
    flags: list[Flag]


@dataclass(frozen=True)
class Tiles(TemplateInput):
    template = "parts/tiles.html"
    number: int
    grid: Grid
    tiles: tuple[Tile, ...]
    has_newest: bool
    streets: frozenset[Street]


class Pin(NamedTuple):
    tile: Tile
    # Who worked there at the last milestone.
    worker: str | None


@dataclass(frozen=True)
class Works(TemplateInput):
    template = "parts/works.html"
    grid: Grid
    gardens: list[Area]
    pins: list[Pin]
    is_staffing: bool
    is_over: bool


def _works(public: Public) -> Works:
    city, last = public.city, public.big.last_staff
    workers = {last.tourist: TOURIST} | dict.fromkeys(last.citizens, CITIZEN)
    pins = [Pin(city.tiles[place.tile], workers.get(place.tile)) for place in workplaces(public)]
    is_staffing = public.pending[0].topic is Topic.STAFF
    return Works(city.grid, list(gardens(city, public.big)), pins, is_staffing, bool(public.result))


def _land(city: City, cards: int, is_over: bool, has_flags: bool) -> dict[str, TemplateInput]:
    parts: dict[str, TemplateInput] = {
        "trees": Trees(trees_path(city)),
        "streets": Streets(streets_path(city.streets)),
        "flags": Flags(flags_of(city) if has_flags else []),
    }
    firsts = range(0, cards, TILES_IN_A_PART)
    for number, first in enumerate(firsts):
        # With Big Tiles, there may be more tiles than cards.
        some = city.tiles[first : None if first == firsts[-1] else first + TILES_IN_A_PART]
        has_newest = bool(some) and not is_over and some[-1] is city.tiles[-1]
        parts[f"tiles-{number}"] = Tiles(number, city.grid, some, has_newest, city.streets if some else frozenset())
    return parts


def map_parts(view: TableView, memo: Memo) -> dict[str, TemplateInput]:
    public = view.public
    city, is_choosing = public.city, public.phase is Phase.DEVELOP
    plots = [(plot, board_price(public, plot).value if is_choosing else plot.cost) for plot in city.plots]
    cards, has_flags = len(cards_of(view.table.pack, view.table.setup)), not (view.is_over or is_open_ended(public))
    parts = {
        "city": Boards(city.grid, map_frame(public), plots, is_choosing),
        **memo.of(_land, city, cards, view.is_over, has_flags),
        "life": memo.of(city_life, public),
        "smog": memo.of(smog, public),
    }
    return parts | {"works": memo.of(_works, public)} if public.big.modules else parts
