"""Lakes, ponds and islands."""

from math import isqrt

from app.rules.grid import Area
from app.rules.land.areas import broad, extent, with_surroundings
from app.rules.land.dice import Dice
from app.rules.land.water_map import Feature, WaterMap
from app.rules.shapes import Cell, Shape, orientations, shape_of


def _shapes(*drawings: str) -> tuple[Shape, ...]:
    return tuple(
        shape_of((x, y) for y, row in enumerate(each.split("/")) for x, mark in enumerate(row) if mark == "#")
        for each in drawings
    )


_PONDS = _shapes("##/#.", "###/##.", "##./###/.##", "###./.###")
_LAKES = _shapes(
    "##../###./.###/..##",
    "###../#####/..###",
    ".##../####./#####/..###",
    "###.../#####./.#####/...###",
    ".###../#####./######/###.##",
    "##..../####../.#####/..####/...##.",
    "...###./..#####/#######/####.../.##....",
    "..###../.#####./#######/#######/###..##",
    "##....../#####.../.#######/...#####/....##..",
    "###..../#####../.#####./..#####/..#####/...###.",
)
# The smallest come first.
_ISLANDS = _shapes(
    "###/###/##.",
    "##../####/.###",
    "###./####/..##",
    "###./####/.###",
    "##../###./####/..##",
    ".###./#####/####./.##..",
    "####./#####/#####/#####/..###",
)


def oval(land: WaterMap, dice: Dice, centre: Cell, long: int, short: int) -> Area:
    """A slanted ellipse about so many cells across, which lies either way."""
    # Lengths are counted in quarters of a cell.
    slant, off_x, off_y = dice.pick((-2, -1, 1, 2)), dice.between(-2, 2), dice.between(-2, 2)
    wide, high, is_upright = 2 * long, 2 * short, dice.chance(50)
    cells = []
    for x in range(-long // 2 - 1, long // 2 + 2):
        if (left := wide**2 - (4 * x + off_x) ** 2) >= 0:
            reach, middle = isqrt(left * high**2) // wide, -off_y - slant * x
            cells += [
                (y, x) if is_upright else (x, y) for y in range((middle - reach + 3) // 4, (middle + reach) // 4 + 1)
            ]
    return broad(land.area((centre[0] + x, centre[1] + y) for x, y in cells), land.grid.stride)


def _dry_spot(land: WaterMap, dice: Dice) -> Cell:
    """A cell that is well away from the map's rim and from water, if there is one."""
    near = land.rim | land.water
    for _ in range(land.size // 4):
        near = with_surroundings(near, land.grid.stride) & land.whole
    return dice.pick(land.grid.cells(land.whole & ~near or land.whole))


def lake_on_a_river(land: WaterMap, dice: Dice) -> bool:
    if not (cells := land.grid.cells(land.features[Feature.RIVER] & ~land.rim)):
        return False
    water = oval(land, dice, dice.pick(cells), land.size * 3 // 4, land.size // 2 + 1)
    is_large = (water & ~land.water).bit_count() >= land.size
    return is_large and not water & land.sea and land.add(Feature.LAKE, water, spill=1)


def _inland(land: WaterMap, dice: Dice, shapes: tuple[Shape, ...]) -> Area:
    """One of the shapes, turned any way and clear of other water, or else 0."""
    shape, (x, y) = dice.pick(orientations(dice.pick(shapes))), _dry_spot(land, dice)
    width, height = extent(shape)
    water = land.area((x - width // 2 + dx, y - height // 2 + dy) for dx, dy in shape)
    return 0 if land.is_near_water(water) else water


def lake(land: WaterMap, dice: Dice) -> bool:
    water = _inland(land, dice, _LAKES)
    return bool(water) and land.add(Feature.LAKE, water, spill=2)


def pond(land: WaterMap, dice: Dice) -> bool:
    water = _inland(land, dice, _PONDS)
    return sum(bool(water & board) for board in land.boards.values()) == 1 and land.add(Feature.POND, water, spill=0)


def island(land: WaterMap, dice: Dice) -> bool:
    """An island lies in the water that is there, which widens around it, or else in a lake or a bay of its own."""
    size, stride = land.size, land.grid.stride
    fitting = [shape for shape in _ISLANDS if len(shape) >= land.measures.smallest_district][:5]
    if not fitting:
        return False
    shape = dice.pick(orientations(dice.pick(fitting)))
    width, height = extent(shape)
    place = dice.pick(land.places)
    left, top = land.corner(place)
    # The channel round it lies along the board's edges, because elsewhere it would leave scraps of land.
    left, top = left + dice.pick((1, size - 1 - width)), top + dice.pick((1, size - 1 - height))
    isle = land.area((left + x, top + y) for x, y in shape)
    channel = with_surroundings(isle, stride) & land.whole & ~isle
    if isle.bit_count() < len(shape) or (isle | channel) & ~land.boards[place]:
        return False
    centre = dice.pick(land.grid.cells(channel))
    open_water = oval(land, dice, centre, dice.between(size * 3 // 4, size * 11 // 8), size * 3 // 4) & ~isle
    # With little water beyond it, the channel would look like a moat.
    beyond = (open_water | land.water) & with_surroundings(channel, stride) & ~(channel | isle)
    if beyond.bit_count() < size or (land.water and not (channel | open_water) & land.water):
        return False
    water = channel | open_water
    return land.add(Feature.BAY if water & (land.rim | land.sea) else Feature.LAKE, water, island=isle, spill=size)
