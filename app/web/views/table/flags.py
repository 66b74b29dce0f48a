"""The labels of the districts that still need tiles."""

from functools import lru_cache
from typing import NamedTuple

from app.rules.city import City
from app.rules.grid import Area, Grid
from app.rules.milestone import districts_short
from app.web.art.lettering import Room, room_in


class Flag(NamedTuple):
    number: int
    tiles: int
    room: Room


@lru_cache(maxsize=256)
def _room_in(grid: Grid, area: Area) -> Room:
    return room_in(grid.cells(area))


def flags_of(city: City) -> list[Flag]:
    """A flag stands on free cells only, so a district that has none gets no flag."""
    return [
        Flag(city.districts.index(district) + 1, lacking, _room_in(city.grid, free))
        for district, lacking in districts_short(city)
        if (free := district.area & city.free)
    ]
