"""What a pack asks of new boards: their size, and how many districts of what size they have."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from app.rules.boards import Board
from app.rules.cards import MOST_CARDS_DEALT, ZONES
from app.rules.city import City
from app.rules.grid import Area, Grid, stamps
from app.rules.land.areas import broad
from app.rules.milestone import TILES_FOR_THE_END
from app.rules.pack import Pack
from app.rules.shapes import Shape

# A smaller board has no room for water and streets.
SMALLEST_BOARD = 5
# On one board. This also bounds the time that a map takes.
MOST_DISTRICTS = 7


class Measures(NamedTuple):
    size: int
    # These two count a district's cells.
    smallest_district: int
    usual_district: int
    # On one board.
    most_districts: int
    # Every district has room for these tiles together.
    tiles: tuple[Shape, ...]

    def is_district(self, area: Area, stride: int) -> bool:
        """Whether this piece of land is roomy enough to be a district."""
        return broad(area, stride).bit_count() >= self.smallest_district and _holds(area, self.tiles, stride)


def _holds(area: Area, tiles: tuple[Shape, ...], stride: int) -> bool:
    """Tries only the first and the last place of each orientation, so it is quick, and errs only towards "no"."""
    if not tiles:
        return True
    for stamp in stamps(tiles[0], stride):
        anchors = area
        for offset in stamp.offsets:
            anchors &= area >> offset
        places = (stamp.first_at(anchors), stamp.last_at(anchors)) if anchors else ()
        if any(_holds(area & ~place, tiles[1:], stride) for place in places):
            return True
    return False


class Obstacle(StrEnum):
    BOARDS_TOO_SMALL = auto()
    TILES_TOO_LARGE = auto()
    TOO_FEW_CARDS = auto()


class NoNewLand(Exception):
    """The pack allows no boards with more than one district."""

    def __init__(self, obstacle: Obstacle, **figures: int) -> None:
        super().__init__(obstacle)
        self.obstacle, self.figures = obstacle, figures


def measures_of(pack: Pack, boards: int) -> Measures:
    """The measures for a map of so many boards, which play like the pack's own. Raises `NoNewLand`."""
    size = next(iter(pack.boards.values())).size
    if size < SMALLEST_BOARD:
        raise NoNewLand(Obstacle.BOARDS_TOO_SMALL, size=size, least=SMALLEST_BOARD)
    most_districts = (len(pack.cards) - MOST_CARDS_DEALT) // (TILES_FOR_THE_END * boards)
    if most_districts < 2:
        needed = MOST_CARDS_DEALT + 2 * TILES_FOR_THE_END * boards
        raise NoNewLand(Obstacle.TOO_FEW_CARDS, needed=needed, found=len(pack.cards))
    districts = [cells for board in pack.boards.values() for cells in _district_sizes(board)]
    usual = max(size**2 // MOST_DISTRICTS, min(sum(districts) // len(districts), size**2 // 3))
    tiles = _smallest_tiles(pack, size)
    smallest = max(4, sum(map(len, tiles)), min(*districts, usual * 2 // 3))
    return Measures(size, smallest, max(usual, smallest), min(most_districts, MOST_DISTRICTS), tiles)


@lru_cache(maxsize=64)
def _district_sizes(board: Board) -> tuple[int, ...]:
    return tuple([district.area.bit_count() for district in City.of_board(board).districts])


def _smallest_tiles(pack: Pack, size: int) -> tuple[Shape, ...]:
    """The smallest two zone tiles that fit together on half of a board."""
    grid = Grid(size, size)
    half = grid.area((x, y) for x in range(size) for y in range(size // 2))
    stocks = [stock for kind in ZONES for stock in pack.supply[kind]]
    shapes = [shape for shape, left in stocks if _holds(half, (shape,), grid.stride) for _ in range(min(left, 2))]
    tiles = tuple(sorted(shapes, key=lambda shape: (len(shape), shape))[:TILES_FOR_THE_END])
    if len(tiles) < TILES_FOR_THE_END or not _holds(half, tiles, grid.stride):
        raise NoNewLand(Obstacle.TILES_TOO_LARGE, size=size)
    return tiles
