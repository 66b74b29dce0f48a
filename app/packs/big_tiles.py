"""A pack's Big Tiles and promises."""

from typing import Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from app.packs.drawings import read_shape
from app.packs.fields import Id, ShapeDrawing, Table, TrackName, effects_of, track_named
from app.packs.specials import ClauseTable
from app.rules.big_tiles.box import GIVEN, Blueprint, Box, Figures, Goal, Measure, Module, Pledge, Sort, Yield
from app.rules.cards import BUILDINGS, Bounds, Card, Kind
from app.rules.specials.clauses import Point

# The votes of the three piles.
PILES = (6, 12, 18)
_TAKE_STAFF = (Sort.LEISURE, Sort.BANK, Sort.AIRPORT, Sort.RECYCLING)
_ONE_OF_A_KIND = (Sort.TRAM, Sort.CITY_HALL, Sort.BANK, Sort.AIRPORT, Sort.WAREHOUSE, Sort.RECYCLING, Sort.RESIDENCE)
# The field that says what a goal counts, if its measure does not.
_COUNTS = {
    Measure.TRACK: "track",
    Measure.BIG_TILES: "sort",
    **dict.fromkeys([Measure.TILES, Measure.IN_ONE_DISTRICT, Measure.ON_THE_SHORE, Measure.DISTRICTS_WITH], "of"),
}


class StaffTable(Table):
    votes: NonNegativeInt = 0
    money: NonNegativeInt = 0
    materials: NonNegativeInt = 0
    pollution: int = 0


class TileTable(Table):
    id: Id
    name: str
    sort: Sort
    art: Id | None = None
    shapes: list[ShapeDrawing] = Field(min_length=1)
    count: PositiveInt | Literal["unlimited"] = 1
    actions: NonNegativeInt = 1
    cost: NonNegativeInt = 0
    materials: NonNegativeInt = 0
    votes: NonNegativeInt = 0
    effects: dict[TrackName, int] = {}
    staff: StaffTable | None = None
    zones: NonNegativeInt = 0
    amenities: int = Field(default=0, ge=0, le=8)
    clauses: list[ClauseTable] = []

    @model_validator(mode="after")
    def _fits_its_sort(self) -> Self:
        if (self.sort in _TAKE_STAFF) != bool(self.staff):
            raise ValueError(f"a tile of sort {self.sort} {'takes no' if self.staff else 'needs'} staff")
        if self.sort in _ONE_OF_A_KIND and self.count != 1:
            raise ValueError(f"there is one tile of sort {self.sort}")
        if self.sort in GIVEN and (self.actions or self.cost or self.materials or self.votes or self.zones):
            raise ValueError(f"a tile of sort {self.sort} is free, and takes no build action")
        if self.amenities and self.sort is not Sort.RESIDENCE:
            raise ValueError("only the residence needs amenities")
        if any(clause.at is Point.ONCE for clause in self.clauses):
            raise ValueError("a Big Tile's clauses last, so none is at once")
        return self

    def card(self, figures: Figures) -> Card:
        shapes = tuple(sorted(map(read_shape, self.shapes), key=len))
        staff = self.staff
        return Card(
            self.id,
            self.name,
            stage=0,
            kind=Kind.RESIDENTIAL if self.sort is Sort.RESIDENCE else Kind.BIG_TILE,
            shape=shapes[0],
            cost=self.cost + self.materials * figures.material,
            effects=effects_of(self.effects),
            clauses=tuple(clause.clause() for clause in self.clauses),
            art=self.art or "",
            blueprint=Blueprint(
                self.sort,
                shapes,
                count=None if self.count == "unlimited" else self.count,
                actions=self.actions,
                votes=self.votes,
                staff=Yield(staff.votes, staff.money + staff.materials * figures.material, staff.pollution)
                if staff
                else None,
                zones=self.zones,
                amenities=self.amenities,
                garden_cells=figures.garden_cells if self.sort is Sort.STATUE else 0,
            ),
        )


class GoalTable(Table):
    count: Measure
    of: list[Kind] = []
    track: TrackName | None = None
    sort: Sort | None = None
    min: int | None = None
    max: int | None = None

    @model_validator(mode="after")
    def _fits_its_measure(self) -> Self:
        for field in ("of", "track", "sort"):
            if (is_needed := _COUNTS.get(self.count) == field) != bool(getattr(self, field)):
                raise ValueError(f"a goal that counts {self.count} {'needs' if is_needed else 'takes no'} {field}")
        if strange := [kind for kind in self.of if kind not in BUILDINGS]:
            raise ValueError(f"a goal cannot count {strange[0]}")
        if self.count is not Measure.TRACK and (self.max is not None or not self.min or self.min < 0):
            raise ValueError(f"a goal that counts {self.count} has a min of 1 or more, and no max")
        if self.min is None and self.max is None:
            raise ValueError("a goal needs a min or a max")
        return self

    def goal(self) -> Goal:
        track = track_named(self.track) if self.track else None
        return Goal(self.count, Bounds(self.min, self.max), tuple(self.of), track, self.sort)


class PromiseTable(Table):
    id: Id
    name: str
    votes: Literal[6, 12, 18]
    module: Module = Module.PROMISES
    goals: list[GoalTable] = Field(min_length=1)

    def card(self) -> Card:
        pledge = Pledge(self.votes, tuple(goal.goal() for goal in self.goals), self.module)
        return Card(self.id, self.name, PILES.index(self.votes) + 1, Kind.PROMISE, pledge=pledge)


class BigTilesTable(Table):
    build_actions: PositiveInt
    votes_for_a_point: PositiveInt
    broken_promise: float = Field(ge=0, le=1)
    promise_with_palaces: NonNegativeInt
    garden_cells: PositiveInt
    garden_cleans: NonNegativeInt
    material: NonNegativeInt
    tile: list[TileTable]
    promise: list[PromiseTable]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        sorts = [tile.sort for tile in self.tile]
        if missing := [sort for sort in Sort if sort not in sorts]:
            raise ValueError(f"there is no tile of sort {missing[0]}")
        if repeated := [sort for sort in _ONE_OF_A_KIND if sorts.count(sort) > 1]:
            raise ValueError(f"there is one tile of sort {repeated[0]}")
        return self

    def box(self) -> Box:
        figures = Figures(**self.model_dump(exclude={"tile", "promise"}))
        return Box(
            figures, tuple(each.card(figures) for each in self.tile), tuple(each.card() for each in self.promise)
        )
