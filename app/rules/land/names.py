"""Names for new boards. A name follows from the water alone, so it tells nothing about the streets."""

from app.rules.grid import Area
from app.rules.land.dice import Dice
from app.rules.land.water_map import Feature, WaterMap
from app.rules.shapes import Cell

ISLAND = ("Heron Island", "Seal Island", "Monks’ Isle", "Green Island", "Otter Holm", "Ferry Island")
MOUTH = ("Rivermouth", "The Estuary", "Old Wharf", "Salt Marsh", "Eel Creek", "Pilots’ Quay")
SEA = ("Gull Point", "The Dunes", "Herring Bay", "White Cliffs", "Sandy Cove", "Seaview", "Amber Coast", "North Pier")
RIVER = ("Millrace", "Stag Ford", "Willow Bank", "The Weir", "Alder Brook", "Long Reach", "Two Banks", "Trout Run")
LAKE = ("Swan Lake", "Stillwater", "Reed Shore", "Mirror Lake", "Pike Water", "Lakeside")
POND = ("Duck Pond", "Clay Pits", "Springfield", "Frog Hollow", "Fishponds", "Lily Pool")
DRY = ("High Heath", "Oak Hill", "The Orchards", "Barley Fields", "Windmill Hill", "Foxwood", "Long Acre", "Lark Rise")

NAME_LISTS = (ISLAND, MOUTH, SEA, RIVER, LAKE, POND, DRY)


def _fitting(land: WaterMap, board: Area) -> tuple[str, ...]:
    sea, river = land.sea & board, land.features[Feature.RIVER] & board
    by_water = (
        (land.islands & board, ISLAND),
        (sea and river, MOUTH),
        (sea, SEA),
        (land.features[Feature.LAKE] & board, LAKE),
        (river, RIVER),
        (land.water & board, POND),
    )
    return next((names for is_there, names in by_water if is_there), DRY)


def board_names(land: WaterMap, dice: Dice) -> dict[Cell, str]:
    """Each list has as many names as a game has boards, or more, so no two boards of a game share one."""
    names: dict[Cell, str] = {}
    for place, board in land.boards.items():
        fitting = _fitting(land, board)
        names[place] = dice.pick([name for name in fitting if name not in names.values()] or fitting)
    return names
