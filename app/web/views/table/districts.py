"""The districts: which of them still need tiles, and each one in words."""

from functools import lru_cache
from typing import NamedTuple

from app.rules.cards import Card, Service
from app.rules.city import City
from app.rules.grid import Area, Grid
from app.rules.milestone import districts_short
from app.rules.shapes import Cell
from app.web.art.outlines import middle


class Shortfall(NamedTuple):
    number: int
    tiles: int
    flag_at: Cell


@lru_cache(maxsize=256)
def _middle_of(grid: Grid, area: Area) -> Cell:
    return middle(grid.cells(area))


def shortfalls(city: City) -> list[Shortfall]:
    return [
        Shortfall(city.districts.index(d) + 1, lacking, _middle_of(city.grid, d.area & city.free or d.area))
        for d, lacking in districts_short(city)
    ]


class PlacedCard(NamedTuple):
    card: Card
    cell: Cell


class ServiceReach(NamedTuple):
    service: Service
    reaches_all: bool


class DistrictReport(NamedTuple):
    top_left: Cell
    bottom_right: Cell
    free: int
    tiles: list[PlacedCard]
    # The services that reach any of the district's free land.
    services: list[ServiceReach]


def district_reports(city: City) -> list[DistrictReport]:
    """The map in words, for those who cannot see it."""
    reports = []
    for district in city.districts:
        columns, rows = zip(*city.grid.cells(district.area), strict=True)
        free = district.area & city.free
        reports.append(
            DistrictReport(
                (min(columns), min(rows)),
                (max(columns), max(rows)),
                free.bit_count(),
                [PlacedCard(card, city.grid.cells(area)[0]) for card, area in city.tiles if area & district.area],
                [ServiceReach(service, not free & ~area) for service, area in city.reach.items() if area & free],
            )
        )
    return reports
