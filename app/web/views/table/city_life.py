"""How the city's state shows on the map: traffic, smog, dark windows and people in the parks."""

from dataclasses import dataclass
from math import ceil

from app.rules.big_tiles.box import Sort, sort_of
from app.rules.cards import Card, Service
from app.rules.city import Tile
from app.rules.grid import Grid
from app.rules.state import Public
from app.rules.tracks import Track
from app.web.art.outlines import CELL, middle
from app.web.views.inputs import TemplateInput

# A place in the map's units.
Point = tuple[int, int]

MOST_VISITORS = 4


@dataclass(frozen=True)
class CityLife(TemplateInput):
    template = "parts/life.html"
    # From 0 for quiet streets to 1 for a jam.
    traffic: float
    # How many thirds of the buildings have no light.
    dark_thirds: int
    # The middle of each cell of a park, and how many people are on each.
    parks: list[Point]
    visitors: int


@dataclass(frozen=True)
class Smog(TemplateInput):
    template = "parts/smog.html"
    # From 0 for clean air to 1 at the end of the track.
    thickness: float
    # Each cloud's middle and radius.
    clouds: list[tuple[Point, int]]
    chimneys: list[Point]


def _share(public: Public, track: Track) -> float:
    """How far the marker has gone from zero towards the top of its track."""
    return round(max(public.tracks[track], 0) / max(public.limits[track].high, 1), 2)


def _points(grid: Grid, tile: Tile) -> list[Point]:
    return [(x * CELL + CELL // 2, y * CELL + CELL // 2) for x, y in grid.cells(tile.area)]


def _is_park(card: Card) -> bool:
    return card.service is Service.PARKS or sort_of(card) is Sort.GREEN_PLOT


def _pollutes(card: Card) -> bool:
    return any(track is Track.POLLUTION and steps > 0 for track, steps in card.effects)


def city_life(public: Public) -> CityLife:
    city, power = public.city, public.tracks.power
    return CityLife(
        traffic=_share(public, Track.TRAFFIC),
        dark_thirds=ceil(3 * power / public.limits[Track.POWER].low) if power < 0 else 0,
        parks=[point for tile in city.tiles if _is_park(tile.card) for point in _points(city.grid, tile)],
        visitors=1 + round((MOST_VISITORS - 1) * _share(public, Track.HAPPINESS)),
    )


def smog(public: Public) -> Smog:
    """Smog lies over the tiles that pollute. News can pollute a city that has none, and then it covers the boards."""
    city, thickness = public.city, _share(public, Track.POLLUTION)
    if not thickness:
        return Smog(0, [], [])
    chimneys = [middle(_points(city.grid, tile)) for tile in city.tiles if _pollutes(tile.card)]
    halves = [(plot.origin, plot.size * CELL // 2) for plot in city.plots if plot.developed]
    over_boards = [((x * CELL + half, y * CELL + half), half) for (x, y), half in halves]
    return Smog(thickness, [(point, 5 * CELL // 2) for point in chimneys] or over_boards, chimneys)
