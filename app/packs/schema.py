"""The tables of a pack file, and the rules' objects that they become."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from app.packs.big_tiles import BigTilesTable
from app.packs.drawings import read_shape, read_terrain
from app.packs.faults import Fault
from app.packs.fields import (
    Amount,
    Count,
    Few,
    Id,
    Name,
    Number,
    Section,
    ShapeDrawing,
    Stage,
    TrackEnd,
    TrackName,
    UtilityName,
    ZoneName,
    check_fields,
    effects_of,
    track_named,
)
from app.packs.specials import SpecialTable
from app.rules.big_tiles.box import NO_BOX
from app.rules.boards import Board, Position
from app.rules.cards import SPECIALS, ZONES, Bounds, Card, Condition, Kind, Reward, Service
from app.rules.pack import Pack, Scenario
from app.rules.shapes import is_connected, orientations
from app.rules.supply import Stock
from app.rules.tracks import EMPLOYMENT_SPAN, HAPPINESS_SPAN, Span, Track

MOST_BOARDS = 8
MOST_SCENARIOS = 20
MOST_CARDS = 400
MOST_SPECIALS = 160
MOST_SHAPES = 30


def _drawn_terrain(drawing: str) -> str:
    read_terrain(drawing)
    return drawing


def _no_repeats(what: str, ids: list[str]) -> None:
    for id, count in Counter(each.lower() for each in ids).items():
        if count > 1:
            raise Fault("more than one [[%(table)s]] has the id %(id)s", table=what, id=id)


class BoundsTable(Section):
    min: Number | None = None
    max: Number | None = None

    @model_validator(mode="after")
    def _can_hold(self) -> Self:
        if self.min is None and self.max is None:
            raise Fault("it needs a min or a max")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise Fault("its min is above its max")
        return self


class ConditionTable(Section):
    services: Annotated[list[Service], Few] = []
    zones: dict[ZoneName, Count] = {}
    tracks: dict[TrackName, BoundsTable] = {}

    def condition(self) -> Condition:
        return Condition(
            tuple(dict.fromkeys(self.services)),
            tuple((Kind(kind), count) for kind, count in self.zones.items()),
            tuple((track_named(name), Bounds(bounds.min, bounds.max)) for name, bounds in self.tracks.items()),
        )


class CardTable(Section):
    id: Id
    name: Name
    stage: Stage
    kind: Kind
    service: Service | None = None
    utility: UtilityName | None = None
    shape: ShapeDrawing | None = None
    cost: Amount = 0
    effects: dict[TrackName, Number] = {}
    condition: ConditionTable = ConditionTable()
    reward: dict[Literal[TrackName, "money"], Number] = {}

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.kind in SPECIALS.values():
            raise Fault("a card of kind %(kind)s belongs under %(table)s", kind=self.kind, table="[[special]]")
        if self.kind in (Kind.BIG_TILE, Kind.PROMISE):
            raise Fault("a card of kind %(kind)s belongs under %(table)s", kind=self.kind, table="[big_tiles]")
        needed = {
            "service": self.kind is Kind.SERVICE,
            "utility": self.kind is Kind.UTILITY,
            "shape": self.kind not in ZONES,
            "reward": self.kind in ZONES,
        }
        check_fields(self, f'kind = "{self.kind}"', needed)
        if self.kind not in ZONES and self.condition != ConditionTable():
            check_fields(self, f'kind = "{self.kind}"', {"condition": False})
        if self.reward.get("money", 0) < 0:
            raise Fault("a reward takes no money away")
        return self

    def card(self) -> Card:
        steps = {name: count for name, count in self.reward.items() if name != "money"}
        return Card(
            self.id,
            self.name,
            self.stage,
            self.kind,
            service=self.service,
            utility=track_named(self.utility) if self.utility else None,
            shape=read_shape(self.shape) if self.shape else None,
            cost=self.cost,
            effects=effects_of(self.effects),
            condition=self.condition.condition(),
            reward=Reward(self.reward.get("money", 0), effects_of(steps)) if self.reward else None,
        )


class BoardTable(Section):
    id: Id
    name: Name
    cost: Amount
    face: Annotated[str, AfterValidator(_drawn_terrain)]

    def board(self) -> Board:
        return Board(self.id, self.name, self.cost, *read_terrain(self.face))


class PositionTable(Section):
    board: Id
    x: Number
    y: Number
    turns: Number = 0


class ScenarioTable(Section):
    id: Id
    name: Name
    money: Literal[8, 10, 12]
    layout: list[PositionTable] = Field(default=[], max_length=MOST_BOARDS)
    boards: Count | None = None
    specials: list[Literal["unique", "roles", "policies", "news"]] = []
    free: bool = False

    def scenario(self, board_ids: dict[str, str]) -> Scenario:
        layout = tuple(Position(board_ids[at.board.lower()], at.x, at.y, at.turns % 4) for at in self.layout)
        specials = tuple(name for name in SPECIALS if name in self.specials)
        return Scenario(self.name, self.money, layout, self.boards or len(layout), specials, self.free)

    @model_validator(mode="after")
    def _is_one_shape(self) -> Self:
        if bool(self.layout) == bool(self.boards):
            raise Fault("a scenario has either a layout, or a number of boards for the deal to lay out")
        if self.boards:
            return self
        check_fields(self, "layout", {"free": False})
        places = {(at.x, at.y) for at in self.layout}
        if len(places) < len(self.layout) or not is_connected(places):
            raise Fault("a layout is one connected shape, with one board in each place")
        if len({at.board.lower() for at in self.layout}) < len(self.layout):
            raise Fault("a layout uses each board once")
        return self


class LimitsTable(Section):
    power: tuple[TrackEnd, TrackEnd]
    water: tuple[TrackEnd, TrackEnd]
    garbage: tuple[TrackEnd, TrackEnd]
    pollution: tuple[TrackEnd, TrackEnd]
    traffic: tuple[TrackEnd, TrackEnd]
    crime: tuple[TrackEnd, TrackEnd]

    @field_validator("*")
    @classmethod
    def _holds_the_start(cls, span: tuple[int, int]) -> tuple[int, int]:
        if not span[0] <= 0 <= span[1]:
            raise Fault("every track starts at 0, so 0 lies between its ends")
        return span

    def limits(self) -> tuple[Span, ...]:
        spans = {**dict(self), "happiness": HAPPINESS_SPAN, "employment": EMPLOYMENT_SPAN}
        return tuple(Span(*spans[track.key]) for track in Track)


class PackFile(Section):
    format: Number
    name: Name
    limits: LimitsTable
    tiles: dict[ZoneName, Annotated[dict[ShapeDrawing, Count], Field(max_length=MOST_SHAPES)]]
    board: list[BoardTable] = Field(min_length=1, max_length=MOST_BOARDS)
    scenario: list[ScenarioTable] = Field(min_length=1, max_length=MOST_SCENARIOS)
    card: list[CardTable] = Field(max_length=MOST_CARDS)
    special: list[SpecialTable] = Field(default=[], max_length=MOST_SPECIALS)
    big_tiles: BigTilesTable | None = None

    def _board_ids(self) -> dict[str, str]:
        return {board.id.lower(): board.id for board in self.board}

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        box = self.big_tiles.box() if self.big_tiles else NO_BOX
        ids = [*(card.id for card in self.card), *(card.id for card in self.special)]
        _no_repeats("card", ids + [card.id for card in box.tiles + box.promises])
        _no_repeats("board", [board.id for board in self.board])
        _no_repeats("scenario", [scenario.id for scenario in self.scenario])
        if len({board.board().size for board in self.board}) > 1:
            raise Fault("all boards have the same size")
        for scenario in self.scenario:
            for at in scenario.layout:
                if at.board.lower() not in self._board_ids():
                    raise Fault(
                        "scenario %(scenario)s lays out board %(board)s, and the pack has only %(known)s",
                        scenario=scenario.id,
                        board=at.board,
                        known=", ".join(self._board_ids().values()),
                    )
        return self

    def pack(self) -> Pack:
        stocks = {Kind(kind): _stocks(counts) for kind, counts in self.tiles.items()}
        return Pack(
            name=self.name,
            limits=self.limits.limits(),
            supply={kind: stocks.get(kind, ()) for kind in ZONES},
            boards={board.id: board.board() for board in self.board},
            scenarios={each.id: each.scenario(self._board_ids()) for each in self.scenario},
            cards=tuple(card.card() for card in self.card),
            specials=tuple(card.card() for card in self.special),
            box=self.big_tiles.box() if self.big_tiles else NO_BOX,
        )


def _stocks(counts: dict[str, int]) -> tuple[Stock, ...]:
    """Two drawings of one tile, turned differently, are one stock."""
    stocks: list[Stock] = []
    for drawing, count in counts.items():
        shape = read_shape(drawing)
        for same in [stock for stock in stocks if shape in orientations(stock.shape)]:
            stocks.remove(same)
            shape, count = same.shape, count + same.left
        stocks.append(Stock(shape, count))
    return tuple(sorted(stocks, key=lambda stock: len(stock.shape)))
