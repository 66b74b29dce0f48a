"""Rivers, which are drawn upstream from their mouth, one board at a time."""

from itertools import product

from app.rules.grid import Area
from app.rules.land.coasts import swings
from app.rules.land.dice import Dice
from app.rules.land.water_map import Feature, WaterMap
from app.rules.shapes import NORTH, WEST, Cell, neighbours

TRIES_ON_A_BOARD = 6
# The least width of a bank.
BANK = 2

# A board that a river crosses, the side towards its mouth, and the side towards its source.
Crossing = tuple[Cell, int, int]


def _route(land: WaterMap, dice: Dice) -> list[Crossing]:
    """It leads from the sea, or else from the map's rim, to the rim. It is empty if none was found."""
    sea = land.sea
    sides = [(place, side) for place in land.places for side in land.outer_sides(place)]
    on_the_sea = [
        (place, side) for place, side in sides if land.area([land.on_side(place, side, land.size // 2)]) & sea
    ]
    place, mouth = dice.pick(on_the_sea or sides)
    route: list[Crossing] = []
    while place in land.boards:
        crossed = [each for each, _, _ in route]
        beyond = neighbours(place)
        ways = [side for side in range(4) if side != mouth and beyond[side] not in crossed]
        inland = [side for side in ways if beyond[side] in land.boards and not land.boards[beyond[side]] & sea]
        ways = inland if inland and dice.chance((100, 55, 25)[min(len(route), 2)]) else ways
        if not ways:
            return []
        source = dice.pick([*ways, *(side for side in ways if side % 2 == mouth % 2)])
        route.append((place, mouth, source))
        place, mouth = beyond[source], (source + 2) % 4
    if len(route) > 1 and land.boards[route[-1][0]] & sea:
        return []
    # A river seldom returns to the side that it came from.
    return route if route[0][1] != route[-1][2] or dice.chance(15) else []


def _meander(dice: Dice, size: int, entry: range, narrows_at: int) -> list[Cell]:
    """A river that leaves a board opposite its entry. A cell is counted along the entry's side, and then inwards."""
    lefts = swings(dice, size - 1, entry.start, BANK, size - BANK - len(entry))
    cells = []
    for inwards, pair in enumerate(zip([entry.start, *lefts], [*lefts, lefts[-1]], strict=True)):
        width = len(entry) if inwards < narrows_at else 1
        cells += [(along, inwards) for along in range(min(pair), max(pair) + width)]
    return cells


def _bend(dice: Dice, size: int, entry: range, narrows_at: int) -> list[Cell]:
    """A river that curves round the corner from which its entry is counted."""
    wide, deep = entry.start, dice.between(BANK + 1, size - BANK - len(entry))
    cut = dice.between(1, min(wide, deep) - 1)
    bank = {(x, y) for x in range(wide) for y in range(deep) if (wide - 1 - x) + (deep - 1 - y) >= cut}
    water = {(x + dx, y + dy) for x, y in bank for dx, dy in product((0, 1), repeat=2)}
    if len(entry) > 1:
        water |= {(x + 1, y) for x, y in water} | {(x, y + 1) for x, y in water if narrows_at >= size}
    return sorted(water - bank)


def _reach(land: WaterMap, dice: Dice, crossing: Crossing, entry: range, narrows_at: int) -> Area:
    (place, mouth, source), size = crossing, land.size
    if mouth % 2 == source % 2:
        cells = _meander(dice, size, entry, narrows_at)
    elif source in (NORTH, WEST):
        cells = _bend(dice, size, entry, narrows_at)
    else:
        mirrored = range(size - entry.stop, size - entry.start)
        cells = [(size - 1 - along, inwards) for along, inwards in _bend(dice, size, mirrored, narrows_at)]
    return land.area(land.on_side(place, mouth, *cell) for cell in cells) & land.boards[place]


def river(land: WaterMap, dice: Dice) -> bool:
    """A map has one river at most."""
    if land.features[Feature.RIVER]:
        return False
    size, water = land.size, 0
    # It is two cells wide for so many cells from its mouth, and then one.
    narrows_at = dice.pick((0, size // 2, size * 3 // 2, size * 5 // 2, size * 4)) if size >= 7 else 0
    width = 2 if narrows_at else 1
    first = dice.between(BANK, size - BANK - width)
    entry = range(first, first + width)
    for crossing in _route(land, dice):
        reaches = (_reach(land, dice, crossing, entry, narrows_at) for _ in range(TRIES_ON_A_BOARD))
        reach = next((each for each in reaches if land.with_more(Feature.RIVER, water | each, spill=1)), 0)
        place, _mouth, source = crossing
        leaving = [along for along in range(size) if reach & land.area([land.on_side(place, source, along)])]
        if not leaving:
            return False
        water, entry, narrows_at = water | reach, range(leaving[0], leaving[-1] + 1), narrows_at - size
    return land.add(Feature.RIVER, water)
