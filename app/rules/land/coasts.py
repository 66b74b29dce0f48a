"""The sea: a coast along one side of the map, and bays."""

from app.rules.grid import Area
from app.rules.land.areas import extent
from app.rules.land.dice import Dice
from app.rules.land.lakes import oval
from app.rules.land.water_map import Feature, WaterMap
from app.rules.shapes import NORTH, WEST


def swings(dice: Dice, length: int, start: int, low: int, high: int) -> list[int]:
    """A line that moves to and fro in steps of one, and rests longer where it turns."""
    line, at = [start] * dice.between(1, 2), start
    rising = at <= low or (at < high and dice.chance(50))
    while len(line) < length:
        goal = max(low, min(high, dice.between(at + 1, high) if rising else dice.between(low, at - 1)))
        while at != goal:
            at += 1 if at < goal else -1
            line += [at] * dice.between(1, 2)
        line.append(at)
        rising = not rising
    return line[:length]


def coast(land: WaterMap, dice: Dice, side: int, eighths: int) -> bool:
    """The sea reaches up to so many eighths of a board inland."""
    width, height = land.grid
    length, across = (height, width) if side % 2 else (width, height)
    deepest = max(2, land.size * eighths // 8)
    depths = swings(dice, length, dice.between(1, deepest - 1), 1, deepest)
    if dice.chance(45):
        # The coast turns away from the map.
        end = dice.between(length * 3 // 5, length - 2)
        depths = [min(depth, (end - along + 1) * 2 // 3) for along, depth in enumerate(depths)]
        depths = depths[:: dice.pick((1, -1))]
    cells = [
        (along, inwards if side in (NORTH, WEST) else across - 1 - inwards)
        for along, depth in enumerate(depths)
        for inwards in range(depth)
    ]
    return land.add(Feature.SEA, land.area((y, x) if side % 2 else (x, y) for x, y in cells))


def _is_rounded(land: WaterMap, water: Area) -> bool:
    """Whether the water is far from filling the rectangle around it."""
    width, height = extent(land.grid.cells(water))
    return 5 * water.bit_count() <= 4 * width * height


def bay(land: WaterMap, dice: Dice) -> bool:
    """A bay opens at a corner of the map, or anywhere along its rim."""
    size = land.size
    place = dice.pick([place for place in land.places if land.outer_sides(place)])
    along = dice.pick((0, size - 1, dice.between(0, size - 1)))
    centre = land.on_side(place, dice.pick(land.outer_sides(place)), along)
    water = oval(land, dice, centre, dice.between(size, size * 7 // 4), dice.between(size - 1, size + 2))
    if water.bit_count() <= size * 3 // 2 or not _is_rounded(land, water) or land.is_near_water(water):
        return False
    return land.add(Feature.BAY, water)
