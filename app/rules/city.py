"""The map: developed land, its streets and districts (1), the tiles on it, and where services reach (5.4)."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from app.rules.boards import Board, Face, Plot, Position, Street, lay_out
from app.rules.cards import Card, Kind, Service
from app.rules.grid import Area, Grid
from app.rules.needs import Need


class Tile(NamedTuple):
    card: Card
    area: Area


class District(NamedTuple):
    area: Area
    # The kind of each tile in it.
    kinds: tuple[Kind, ...] = ()


class City(NamedTuple):
    grid: Grid
    plots: tuple[Plot, ...]
    water: Area
    reach: Mapping[Service, Area]
    land: Area = 0
    free: Area = 0
    streets: frozenset[Street] = frozenset()
    # The land whose neighbour to the east, or to the south, is land too, with no street between.
    open_east: Area = 0
    open_south: Area = 0
    districts: tuple[District, ...] = ()
    tiles: tuple[Tile, ...] = ()
    # The Big Tiles among `tiles`.
    big_tiles: tuple[Tile, ...] = ()
    # The extensions' rules for where a tile may lie. They are kept here because a place is judged from the city alone.
    site_rules: tuple[Callable[["City", Card], list[Need]], ...] = ()

    @classmethod
    def face_down(cls, plots: Sequence[Plot]) -> "City":
        grid = Grid(
            width=max(plot.origin[0] + plot.size for plot in plots),
            height=max(plot.origin[1] + plot.size for plot in plots),
        )
        return cls(grid, tuple(plots), water=0, reach=dict.fromkeys(Service, 0))

    @classmethod
    def face_up(cls, boards: Sequence[tuple[Plot, Face]]) -> "City":
        city = cls.face_down([plot for plot, _ in boards])
        for plot, face in boards:
            city = city.with_board(plot, face)
        return city

    @classmethod
    def of_board(cls, board: Board) -> "City":
        """This board alone, face up."""
        return cls.face_up(lay_out({board.id: board}, [Position(board.id, 0, 0)]))

    @property
    def fully_developed(self) -> bool:
        return all(plot.developed for plot in self.plots)

    @property
    def shore(self) -> Area:
        """The land that shares an edge with water."""
        water, stride = self.water, self.grid.stride
        return (water << 1 | water >> 1 | water << stride | water >> stride) & self.land

    @property
    def last_built_in(self) -> Area:
        """The district of the latest tile."""
        return self.district_of(self.tiles[-1].area).area if self.tiles else 0

    def beside(self, area: Area) -> Area:
        """The land that shares an edge with the area, with no street between. It may overlap the area."""
        east, south, stride = self.open_east, self.open_south, self.grid.stride
        return (area & east) << 1 | (area >> 1) & east | (area & south) << stride | (area >> stride) & south

    def around(self, area: Area) -> Area:
        """The area, and all land that touches it by an edge or a corner, across streets too."""
        stride = self.grid.stride
        wide = area | area << 1 | area >> 1
        return (wide | wide << stride | wide >> stride) & self.land

    def district_index(self, area: Area) -> int:
        for index, district in enumerate(self.districts):
            if district.area & area:
                return index
        raise ValueError("the area is not on developed land")

    def district_of(self, area: Area) -> District:
        return self.districts[self.district_index(area)]

    def reaches(self, service: Service, area: Area) -> bool:
        return bool(self.reach[service] & area)

    def with_tile(self, tile: Tile) -> "City":
        card = tile.card
        index = self.district_index(tile.area)
        area, kinds = self.districts[index]
        reach = self.reach
        if card.service:
            reached = area if card.reaches_district else self.beside(tile.area)
            reach = {**reach, card.service: reach[card.service] | reached}
        district = District(area, (*kinds, card.kind))
        return self._replace(
            reach=reach,
            free=self.free & ~tile.area,
            districts=(*self.districts[:index], district, *self.districts[index + 1 :]),
            tiles=(*self.tiles, tile),
            big_tiles=(*self.big_tiles, tile) if card.blueprint else self.big_tiles,
        )

    def with_board(self, plot: Plot, face: Face) -> "City":
        """The city with this board face up. Districts join, and services reach, across an open seam."""
        grid = self.grid
        land = self.land | grid.area(plot.land())
        streets = self.streets | face
        inner = [(one, other) for one, other in streets if grid.holds(one)]
        shut_east = grid.area(one for one, other in inner if one[1] == other[1])
        shut_south = grid.area(one for one, other in inner if one[0] == other[0])
        city = City(
            grid,
            plots=tuple(p._replace(developed=True) if p.id == plot.id else p for p in self.plots),
            water=self.water | grid.area(plot.water),
            reach=dict.fromkeys(Service, 0),
            land=land,
            free=land,
            streets=streets,
            open_east=land & (land >> 1) & ~shut_east,
            open_south=land & (land >> grid.stride) & ~shut_south,
            site_rules=self.site_rules,
        )
        city = city._replace(districts=city._survey(self.districts))
        for tile in self.tiles:
            city = city.with_tile(tile)
        return city

    def _survey(self, before: Sequence[District]) -> tuple[District, ...]:
        """Finds the districts. Those that existed before keep their order, because players know them by number."""
        districts = []
        left = self.land
        while left:
            start = next((old.area for old in before if old.area & left), left)
            area = start & -start
            while (grown := area | self.beside(area)) != area:
                area = grown
            districts.append(District(area))
            left &= ~area
        return tuple(districts)
