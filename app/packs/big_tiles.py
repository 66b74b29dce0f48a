"""A pack's Big Tiles and promises."""

from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from app.packs.drawings import read_shape
from app.packs.faults import Fault, unknown
from app.packs.fields import (
    MOST_ITEMS,
    Amenities,
    Amount,
    Art,
    Count,
    Few,
    Id,
    Name,
    Number,
    Section,
    ShapeDrawing,
    TrackName,
    Whole,
    check_fields,
    effects_of,
    one_of,
    track_named,
)
from app.packs.specials import ClauseTable
from app.rules.big_tiles.box import GIVEN, Blueprint, Box, Figures, Goal, Measure, Module, Pledge, Sort, Yield
from app.rules.cards import BUILDINGS, Bounds, Card, Kind
from app.rules.specials.clauses import Point

# The votes that a promise is worth, in each of the three piles.
PILES = (6, 12, 18)
MOST_TILES = 40
MOST_PROMISES = 100
_TAKE_STAFF = (Sort.LEISURE, Sort.BANK, Sort.AIRPORT, Sort.RECYCLING)
_ONE_OF_A_KIND = (Sort.TRAM, Sort.CITY_HALL, Sort.BANK, Sort.AIRPORT, Sort.WAREHOUSE, Sort.RECYCLING, Sort.RESIDENCE)
# For these measures, a goal needs a further field that says what to count.
_COUNTS: dict[str, str] = {
    Measure.TRACK: "track",
    Measure.BIG_TILES: "sort",
    **dict.fromkeys([Measure.TILES, Measure.IN_ONE_DISTRICT, Measure.ON_THE_SHORE, Measure.DISTRICTS_WITH], "of"),
}


def _too_many(sort: Sort, found: object) -> Fault:
    return Fault("there is one tile of sort %(sort)s, not %(found)s", sort=sort, found=found)


class StaffTable(Section):
    votes: Amount = 0
    money: Amount = 0
    materials: Amount = 0
    pollution: Number = 0


class TileTable(Section):
    id: Id
    name: Name
    sort: Sort
    art: Art | None = None
    shapes: list[ShapeDrawing] = Field(min_length=1, max_length=MOST_ITEMS)
    count: Count | None = 1
    actions: Amount = 1
    cost: Amount = 0
    materials: Amount = 0
    votes: Amount = 0
    effects: dict[TrackName, Number] = {}
    staff: StaffTable | None = None
    zones: Amount = 0
    amenities: Amenities = 0
    clauses: Annotated[list[ClauseTable], Few] = []

    @field_validator("count", mode="before")
    @classmethod
    def _may_be_unlimited(cls, count: object) -> object:
        if isinstance(count, str) and count != "unlimited" and count[:1].isalpha():
            raise unknown(count, ["unlimited"])
        return None if count == "unlimited" else count

    @model_validator(mode="after")
    def _fits_its_sort(self) -> Self:
        what = f'sort = "{self.sort}"'
        check_fields(self, what, {"staff": self.sort in _TAKE_STAFF})
        if self.sort in _ONE_OF_A_KIND and self.count != 1:
            raise _too_many(self.sort, self.count or "unlimited").at("count")
        if self.sort in GIVEN:
            check_fields(self, what, dict.fromkeys(["actions", "cost", "materials", "votes", "zones"], False))
        if self.sort is not Sort.RESIDENCE:
            check_fields(self, what, {"amenities": False})
        for index, clause in enumerate(self.clauses):
            if clause.at is Point.ONCE:
                raise Fault("a Big Tile's clauses last, so none is at once").at("clauses", index)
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
                count=self.count,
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


class CountTable(Section):
    """What a goal counts, and its bounds. Promises and commissions each say which counts they allow."""

    count: str
    of: Annotated[list[Kind], Few] = []
    track: TrackName | None = None
    sort: Sort | None = None
    min: Number | None = None
    max: Number | None = None

    @model_validator(mode="after")
    def _fits_its_measure(self) -> Self:
        needed = {field: _COUNTS.get(self.count) == field for field in ("of", "track", "sort")}
        check_fields(self, f'count = "{self.count}"', needed)
        if strange := [kind for kind in self.of if kind not in BUILDINGS]:
            raise Fault(
                "a goal cannot count %(kind)s. Use one of: %(known)s", kind=strange[0], known=", ".join(BUILDINGS)
            ).at("of")
        return self

    def goal(self) -> Goal:
        track = track_named(self.track) if self.track else None
        return Goal(Measure(self.count), Bounds(self.min, self.max), tuple(self.of), track, self.sort)


class GoalTable(CountTable):
    count: Measure

    @model_validator(mode="after")
    def _can_be_kept(self) -> Self:
        if self.count is not Measure.TRACK and (self.max is not None or not self.min or self.min < 0):
            raise Fault("a goal that counts %(count)s has a min of 1 or more, and no max", count=self.count)
        if self.min is None and self.max is None:
            raise Fault("a goal needs a min or a max")
        return self


class PromiseTable(Section):
    id: Id
    name: Name
    votes: Annotated[Whole, one_of(*PILES)]
    module: Module = Module.PROMISES
    goals: list[GoalTable] = Field(min_length=1, max_length=MOST_ITEMS)

    def card(self) -> Card:
        pledge = Pledge(self.votes, tuple(goal.goal() for goal in self.goals), self.module)
        return Card(self.id, self.name, PILES.index(self.votes) + 1, Kind.PROMISE, pledge=pledge)


class BigTilesTable(Section):
    build_actions: Count
    votes_for_a_point: Count
    broken_promise: float = Field(ge=0, le=1)
    promise_with_palaces: Amount
    garden_cells: Count
    garden_cleans: Amount
    material: Amount
    victory_amenities: Amenities = 0
    tile: list[TileTable] = Field(max_length=MOST_TILES)
    promise: list[PromiseTable] = Field(max_length=MOST_PROMISES)

    @model_validator(mode="after")
    def _has_each_sort(self) -> Self:
        sorts = [tile.sort for tile in self.tile]
        if missing := [sort for sort in Sort if sort not in sorts]:
            raise Fault("there is no tile of sort %(sort)s, and a pack has one of each sort", sort=missing[0]).at(
                "tile"
            )
        for index, sort in enumerate(sorts):
            if sort in _ONE_OF_A_KIND and sort in sorts[:index]:
                raise _too_many(sort, sorts.count(sort)).at("tile", index, "sort")
        return self

    def box(self) -> Box:
        figures = Figures(**self.model_dump(exclude={"tile", "promise"}))
        return Box(
            figures, tuple(each.card(figures) for each in self.tile), tuple(each.card() for each in self.promise)
        )
