"""What each district holds, for its panel and for the map in words."""

from typing import NamedTuple

from app.rules.cards import ZONES, Card, Kind, Service
from app.rules.city import City
from app.rules.milestone import tiles_needed
from app.rules.shapes import Cell


class PlacedCard(NamedTuple):
    card: Card
    cell: Cell


class ServiceReach(NamedTuple):
    service: Service
    # Whether it reaches all of the district's free land.
    reaches_all: bool


class DistrictReport(NamedTuple):
    number: int
    top_left: Cell
    bottom_right: Cell
    free: int
    tiles: list[PlacedCard]
    zones: list[tuple[Kind, int]]
    utilities: list[Card]
    # The services that reach any of the district's free land.
    services: list[ServiceReach]
    # The services that stand in the district, and reach none of its free land.
    spent_services: list[Service]
    tiles_needed: int


def district_report(city: City, index: int) -> DistrictReport:
    district = city.districts[index]
    columns, rows = zip(*city.grid.cells(district.area), strict=True)
    free = district.area & city.free
    tiles = [PlacedCard(card, city.grid.cells(area)[0]) for card, area in city.tiles if area & district.area]
    standing = {card.service for card, _cell in tiles}
    return DistrictReport(
        index + 1,
        (min(columns), min(rows)),
        (max(columns), max(rows)),
        free.bit_count(),
        tiles,
        [(kind, district.kinds.count(kind)) for kind in ZONES if kind in district.kinds],
        [card for card, _cell in tiles if card.kind is Kind.UTILITY],
        [ServiceReach(service, not free & ~area) for service, area in city.reach.items() if area & free],
        [service for service, area in city.reach.items() if service in standing and not area & free],
        max(0, tiles_needed(city) - len(district.kinds)),
    )


def district_reports(city: City) -> list[DistrictReport]:
    """The map in words, for those who cannot see it."""
    return [district_report(city, index) for index in range(len(city.districts))]
