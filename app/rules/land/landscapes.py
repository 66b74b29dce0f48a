"""Which waters a map gets."""

from collections.abc import Callable, Sequence
from functools import partial

from app.rules.land.coasts import bay, coast
from app.rules.land.dice import Dice
from app.rules.land.lakes import island, lake, lake_on_a_river, pond
from app.rules.land.measures import Measures
from app.rules.land.rivers import river
from app.rules.land.water_map import WaterMap
from app.rules.shapes import Cell

# A step tries to draw one feature, and tells whether it fitted.
Step = Callable[[WaterMap, Dice], bool]

TRIES: dict[Step, int] = {river: 16, bay: 30, lake: 60, lake_on_a_river: 20, pond: 20, island: 120}
USUAL_TRIES = 10
# In per cent of the map. Other waters are added while there is less.
LEAST_WATER = 11

# The steps in their order, with the chance of each in per cent.
Plan = dict[Step, int]


def _seaside(side: int) -> Plan:
    return {partial(coast, side=side, eighths=4): 100, island: 70}


def _estuary(side: int) -> Plan:
    return {partial(coast, side=side, eighths=2): 100, river: 100}


def _peninsula(side: int) -> Plan:
    return {partial(coast, side=each, eighths=3): 100 for each in (side, (side + 1) % 4)}


def _gulf(_side: int) -> Plan:
    return {bay: 100, island: 30, river: 70}


def _valley(_side: int) -> Plan:
    return {river: 100, lake_on_a_river: 35}


def _lakeland(_side: int) -> Plan:
    return {island: 65, lake: 100, pond: 50}


_LANDSCAPES = {_seaside: 4, _estuary: 3, _peninsula: 2, _gulf: 3, _valley: 5, _lakeland: 4}


def _try(step: Step, land: WaterMap, dice: Dice) -> bool:
    return any(step(land, dice) for _ in range(TRIES.get(step, USUAL_TRIES)))


def landscape(measures: Measures, places: Sequence[Cell], dice: Dice) -> WaterMap:
    """A feature that finds no room in a few tries is left out, so this always ends, at worst with dry land."""
    land = WaterMap(measures, places)
    for step, chance in dice.weighted(_LANDSCAPES)(dice.between(0, 3)).items():
        if dice.chance(chance):
            _try(step, land, dice)
    for step in (lake, bay, river, lake, pond):
        if land.share() < LEAST_WATER:
            _try(step, land, dice)
    if dice.chance(35):
        _try(pond, land, dice)
    return land
