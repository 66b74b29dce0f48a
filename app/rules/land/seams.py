"""Where boards meet: a street along the seam, or open land that a street may cross.

Two boards agree on this much and on nothing else, so that their streets join up.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from app.rules.grid import Area, Grid
from app.rules.land.areas import pieces
from app.rules.land.dice import Dice
from app.rules.land.measures import Measures
from app.rules.shapes import EAST, SOUTH, Cell, neighbours

# In per cent of the seams.
WITH_A_STREET = 35

# A board's place, and its eastern or southern side.
Seam = tuple[Cell, int]


class Edge(NamedTuple):
    """What a seam asks of the face on one side of it."""

    # Neither board has a street along the seam. So a street may end here only at the crossing.
    is_open: bool
    # This board has the street that runs along the seam.
    has_street: bool = False
    # A street crosses the seam after so many cells.
    crossing: int | None = None


def edge_cell(size: int, side: int, along: int) -> Cell:
    """Sides are counted clockwise from the north, and cells from the left or the top."""
    return ((along, 0), (size - 1, along), (along, size - 1), (0, along))[side]


def _ends(seam: Seam) -> tuple[Cell, Cell]:
    """Each end is the top left corner of a place."""
    (x, y), side = seam
    return (x + 1, y) if side == EAST else (x, y + 1), (x + 1, y + 1)


def _may_start(measures: Measures, land: Area, side: int, along: int) -> bool:
    """Whether a straight street from this point of the edge leaves room for a district on either side."""
    size = measures.size
    grid = Grid(size, size)
    ends = grid.area([edge_cell(size, side, along - 1), edge_cell(size, side, along)])
    before = grid.area((x, y) for x in range(size) for y in range(size) if (y if side % 2 else x) < along)
    parts = [part for half in (before, ~before) for part in pieces(land & half, grid.stride) if part & ends]
    return len(parts) == 2 and all(measures.is_district(part, grid.stride) for part in parts)


def _crossing(measures: Measures, lands: Mapping[Cell, Area], seam: Seam, dice: Dice) -> int | None:
    place, side = seam
    sides = [(lands[place], side), (lands[neighbours(place)[side]], (side + 2) % 4)]
    points = [along for along in range(2, measures.size - 1) if all(_may_start(measures, *at, along) for at in sides)]
    # A street near the end of a seam leaves a narrow district, so those points come last.
    return dice.pick([along for along in points if 2 < along < measures.size - 2] or points) if points else None


def _with_streets(crossings: Mapping[Seam, int | None], dice: Dice) -> list[Seam]:
    """The seams that have a street along them. One that no street can cross is more likely to."""
    streets = [seam for seam, crossing in crossings.items() if dice.chance(WITH_A_STREET * (1 if crossing else 2))]
    for corner, count in Counter(end for seam in crossings for end in _ends(seam)).items():
        meeting = [seam for seam in crossings if corner in _ends(seam)]
        # Where four boards meet, a street does not just end, and four districts seldom become one.
        if count == 4 and (any(seam in streets for seam in meeting) or dice.chance(60)):
            while sum(seam in streets for seam in meeting) < 2:
                streets.append(dice.pick([seam for seam in meeting if seam not in streets]))
    return streets


def edges_of(measures: Measures, lands: Mapping[Cell, Area], dice: Dice) -> dict[Cell, dict[int, Edge]]:
    """For each board, the sides at which it meets another."""
    seams = [(place, side) for place in lands for side in (EAST, SOUTH) if neighbours(place)[side] in lands]
    crossings = {seam: _crossing(measures, lands, seam, dice) for seam in seams}
    streets = _with_streets(crossings, dice)
    edges: dict[Cell, dict[int, Edge]] = {place: {} for place in lands}
    for (place, side), crossing in crossings.items():
        ours = theirs = Edge(is_open=True, crossing=crossing)
        if (place, side) in streets:
            is_ours = dice.chance(50)
            ours, theirs = Edge(is_open=False, has_street=is_ours), Edge(is_open=False, has_street=not is_ours)
        edges[place][side], edges[neighbours(place)[side]][(side + 2) % 4] = ours, theirs
    return edges
