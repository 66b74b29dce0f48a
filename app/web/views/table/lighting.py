"""What is lit on the map: districts, the cells where a card pays, and the reach of a service."""

from collections.abc import Iterable
from typing import NamedTuple, TypedDict

from markupsafe import Markup

from app.rules.cards import Card
from app.rules.city import City, Tile
from app.rules.grid import Area, Grid, indexes
from app.rules.payoffs import Prospects
from app.rules.shapes import Cell
from app.web.art.outlines import outline
from app.web.templating import macro
from app.web.wording.names import TERMS

_MACROS = "macros/lighting.html"


def border(grid: Grid, area: Area) -> str:
    return outline(frozenset(grid.cells(area)), 2, 6)


class LitDistrict(NamedTuple):
    number: int
    pays: bool
    border: str
    # A free cell, so that the number lies on no tile.
    number_at: Cell


def lit_prospects(city: City, found: Prospects, nearest: int | None) -> Markup:
    """The districts where a card pays, with the cells that do, and the district that has the rest of what it needs."""
    grid, districts = city.grid, []
    for index in [*found.paying, *([] if nearest is None else [nearest])]:
        area = city.districts[index].area
        free = area & found.paying_cells or area & city.free
        districts.append(LitDistrict(index + 1, index != nearest, border(grid, area), grid.cells(free & -free)[0]))
    return macro(_MACROS, "prospects")(districts, border(grid, found.paying_cells)) if districts else Markup()


def lit_district(city: City, index: int) -> Markup:
    return macro(_MACROS, "border")(border(city.grid, city.districts[index].area), "chosen")


class Reach(TypedDict):
    """The script fills the path with the service's icon."""

    icon: str
    path: str


def reach_of(city: City, tile: Tile) -> Reach | None:
    if not (service := tile.card.service):
        return None
    alone = city._replace(reach={service: 0}).with_tile(tile)
    return Reach(icon=TERMS[service].icon, path=border(city.grid, alone.reach[service] & ~tile.area))


class HeldReach(TypedDict):
    """The reach of a held service, to be looked up as it moves. It has either `districts` or `sides`."""

    icon: str
    # The border of each district, for a service that reaches all of it.
    districts: list[str]
    # One hexadecimal digit for each cell of the map, in reading order. Its bits, lowest first, say whether a tile on
    # that cell reaches the next cell to the north, east, south and west.
    sides: str


def held_reach(city: City, card: Card) -> HeldReach | None:
    if not card.service:
        return None
    grid, icon = city.grid, TERMS[card.service].icon
    if card.reaches_district:
        return HeldReach(icon=icon, districts=[border(grid, district.area) for district in city.districts], sides="")
    east, south = city.open_east, city.open_south
    return HeldReach(icon=icon, districts=[], sides=_digits(grid, (south << grid.stride, east, south, east << 1)))


def _digits(grid: Grid, areas: Iterable[Area]) -> str:
    """For each cell, a digit that has one bit for each of the areas."""
    digits = [0] * (grid.width * grid.height)
    for bit, area in enumerate(areas):
        for index in indexes(area):
            digits[index - index // grid.stride] |= 1 << bit
    return "".join([f"{digit:x}" for digit in digits])
