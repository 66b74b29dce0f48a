"""Boards from a deal.

The water is one landscape across the whole map. It is finished before any street is drawn, and the streets are rolled
with other dice. So a back tells nothing about its face but where the water lies.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from app.rules.boards import Board, Face
from app.rules.land.dice import Dice
from app.rules.land.landscapes import landscape
from app.rules.land.measures import Measures, measures_of
from app.rules.land.names import board_names
from app.rules.land.street_plans import street_plan
from app.rules.layouts import Layout
from app.rules.pack import Pack
from app.rules.shapes import Cell


class DrawnBoard(NamedTuple):
    name: str
    water: frozenset[Cell]
    face: Face


@lru_cache(maxsize=64)
def draw_boards(
    measures: Measures, deal: str, places: frozenset[Cell] = frozenset([(0, 0)])
) -> Mapping[Cell, DrawnBoard]:
    """A board for each place, or else a single one. The places are counted in boards from 0, and form one shape."""
    land = landscape(measures, sorted(places), Dice(deal, "water"))
    names = board_names(land, Dice(deal, "names"))
    water = {place: land.water_on(place) for place in land.places}
    faces = street_plan(measures, water, Dice(deal, "streets"))
    return {place: DrawnBoard(names[place], water[place], faces[place]) for place in land.places}


def new_boards(pack: Pack, layout: Layout, deal: str) -> tuple[Board, ...]:
    """Boards that fit together in this layout. Each has the id and the price of the pack's board that it replaces.

    Raises `NoNewLand`.
    """
    measures = measures_of(pack, len(layout))
    left, top = min(at.x for at in layout), min(at.y for at in layout)
    places = {(at.x - left, at.y - top): at for at in layout}
    drawn = draw_boards(measures, deal, frozenset(places))
    boards = []
    for place, at in places.items():
        name, water, face = drawn[place]
        # The layout will turn the board, so it is turned back here.
        boards.append(Board(at.board, name, pack.boards[at.board].cost, measures.size, water, face).turned(-at.turns))
    return tuple(boards)
