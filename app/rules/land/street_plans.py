"""The faces of all boards of a map. A few plans are drawn, and the one with the fewest flaws is kept."""

from collections import Counter
from collections.abc import Mapping
from itertools import product

from app.rules.boards import Board, Face, Position, lay_out
from app.rules.city import City
from app.rules.grid import Grid
from app.rules.land.dice import Dice
from app.rules.land.measures import Measures
from app.rules.land.seams import edges_of
from app.rules.land.streets import draw_face
from app.rules.shapes import Cell

MOST_PLANS = 4

Waters = Mapping[Cell, frozenset[Cell]]
Faces = dict[Cell, Face]


def _whole_city(size: int, waters: Waters, faces: Faces) -> City:
    boards = {str(place): Board(str(place), "", 0, size, waters[place], faces[place]) for place in waters}
    return City.face_up(lay_out(boards, [Position(str(place), *place) for place in waters]))


def loose_ends(city: City) -> int:
    """How many streets end in open country."""
    # A point is the top left corner of a cell.
    ends = Counter(
        point for (left, _), (x, y) in city.streets for point in ((x, y), (x + (left == x), y + (left != x)))
    )
    land = set(city.grid.cells(city.land))
    return sum(count == 1 and land.issuperset(product((x - 1, x), (y - 1, y))) for (x, y), count in ends.items())


def _flaws(measures: Measures, city: City) -> int:
    """Once districts have joined across the seams, they should be neither few nor larger than a board."""
    sizes = [district.area.bit_count() for district in city.districts]
    are_few = sum(sizes) > len(sizes) * measures.usual_district * 5 // 3
    return 2 * loose_ends(city) + are_few + (max(sizes) > measures.size**2)


def street_plan(measures: Measures, waters: Waters, dice: Dice) -> Faces:
    grid, cells = Grid(measures.size, measures.size), set(product(range(measures.size), range(measures.size)))
    lands = {place: grid.area(cells - water) for place, water in waters.items()}
    plans = []
    for _ in range(MOST_PLANS):
        edges = edges_of(measures, lands, dice)
        faces = {place: draw_face(measures, land, edges[place], dice) for place, land in lands.items()}
        if not (flaws := _flaws(measures, _whole_city(measures.size, waters, faces))):
            return faces
        plans.append((flaws, faces))
    return min(plans, key=lambda plan: plan[0])[1]
