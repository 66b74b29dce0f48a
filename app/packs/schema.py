"""The tables of a pack file, and the rules' objects that they become."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    NonNegativeInt,
    PositiveInt,
    field_validator,
    model_validator,
)

from app.packs.big_tiles import BigTilesTable
from app.packs.drawings import read_shape, read_terrain
from app.packs.fields import Id, ShapeDrawing, Table, TrackName, UtilityName, ZoneName, effects_of, track_named
from app.packs.specials import SpecialTable
from app.rules.big_tiles.box import NO_BOX
from app.rules.boards import Board, Position, lay_out, mismatched_edge
from app.rules.cards import SPECIALS, ZONES, Bounds, Card, Condition, Kind, Reward, Service
from app.rules.layouts import FEWEST_BOARDS, arrangement
from app.rules.pack import Pack, Scenario
from app.rules.setup import HAND_SIZE, STARTING_MONEY
from app.rules.shapes import is_connected, orientations
from app.rules.specials.roles import ROLES_OFFERED
from app.rules.supply import Stock
from app.rules.tracks import EMPLOYMENT_SPAN, HAPPINESS_SPAN, Span, Track


def _drawn_terrain(drawing: str) -> str:
    read_terrain(drawing)
    return drawing


def _no_repeats(what: str, ids: list[str]) -> None:
    if repeated := sorted({each for each in ids if ids.count(each) > 1}):
        raise ValueError(f"more than one {what} has the id {repeated[0]}")


class ConditionTable(Table):
    services: list[Service] = []
    zones: dict[ZoneName, PositiveInt] = {}
    tracks: dict[TrackName, Bounds] = {}

    def condition(self) -> Condition:
        return Condition(
            tuple(self.services),
            tuple((Kind(kind), count) for kind, count in self.zones.items()),
            tuple((track_named(name), bounds) for name, bounds in self.tracks.items()),
        )


class CardTable(Table):
    id: Id
    name: str
    stage: Literal[1, 2, 3]
    kind: Kind
    service: Service | None = None
    utility: UtilityName | None = None
    shape: ShapeDrawing | None = None
    cost: NonNegativeInt = 0
    effects: dict[TrackName, int] = {}
    condition: ConditionTable = ConditionTable()
    reward: dict[TrackName | Literal["money"], int] = {}

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.kind in SPECIALS.values():
            raise ValueError(f"a card of kind {self.kind} belongs in a [[special]] table")
        if self.kind in (Kind.BIG_TILE, Kind.PROMISE):
            raise ValueError(f"a card of kind {self.kind} belongs under [big_tiles]")
        needed = {
            "service": self.kind is Kind.SERVICE,
            "utility": self.kind is Kind.UTILITY,
            "shape": self.kind not in ZONES,
            "reward": self.kind in ZONES,
        }
        for field, is_needed in needed.items():
            if is_needed != bool(getattr(self, field)):
                raise ValueError(f"a card of kind {self.kind} {'needs a' if is_needed else 'takes no'} {field}")
        if self.reward.get("money", 0) < 0:
            raise ValueError("a reward takes no money away")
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


class BoardTable(Table):
    id: Id
    name: str
    cost: NonNegativeInt
    face: Annotated[str, AfterValidator(_drawn_terrain)]

    def board(self) -> Board:
        return Board(self.id, self.name, self.cost, *read_terrain(self.face))


class ScenarioTable(Table):
    id: Id
    name: str
    money: NonNegativeInt
    layout: list[Position] = []
    boards: PositiveInt | None = None
    specials: list[Literal["unique", "roles", "policies", "news"]] = []
    free: bool = False

    def scenario(self) -> Scenario:
        boards, specials = self.boards or len(self.layout), tuple(name for name in SPECIALS if name in self.specials)
        return Scenario(self.name, self.money, tuple(self.layout), boards, specials, self.free)

    @model_validator(mode="after")
    def _is_one_shape(self) -> Self:
        if bool(self.layout) == bool(self.boards):
            raise ValueError("a scenario has either a layout, or a number of boards for the deal to lay out")
        if self.boards:
            return self
        places = {(at.x, at.y) for at in self.layout}
        if len(places) < len(self.layout) or not is_connected(places):
            raise ValueError("a layout is one connected shape, with one board in each place")
        if len({at.board for at in self.layout}) < len(self.layout):
            raise ValueError("a layout uses each board once")
        return self


class LimitsTable(Table):
    power: Span
    water: Span
    garbage: Span
    pollution: Span
    traffic: Span
    crime: Span

    @field_validator("*")
    @classmethod
    def _holds_the_start(cls, span: Span) -> Span:
        if not span.low <= 0 <= span.high:
            raise ValueError("every track starts at 0, so 0 lies between its ends")
        return span

    def limits(self) -> tuple[Span, ...]:
        spans = {**dict(self), "happiness": HAPPINESS_SPAN, "employment": EMPLOYMENT_SPAN}
        return tuple(spans[track.key] for track in Track)


class PackFile(Table):
    format: Literal[1]
    name: str
    limits: LimitsTable
    tiles: dict[ZoneName, dict[ShapeDrawing, PositiveInt]]
    board: list[BoardTable]
    scenario: list[ScenarioTable]
    card: list[CardTable]
    special: list[SpecialTable] = []
    big_tiles: BigTilesTable | None = None

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        box = self.big_tiles.box() if self.big_tiles else NO_BOX
        ids = [*(card.id for card in self.card), *(card.id for card in self.special)]
        _no_repeats("card", ids + [card.id for card in box.tiles + box.promises])
        roles, needed = sum(card.kind == "role" for card in self.special), ROLES_OFFERED * max(HAND_SIZE)
        if 0 < roles < needed:
            raise ValueError(f"a full table is offered {needed} roles, and the pack has {roles}")
        _no_repeats("board", [board.id for board in self.board])
        boards = {board.id: board.board() for board in self.board}
        if len({board.size for board in boards.values()}) > 1:
            raise ValueError("all boards have the same size")
        for scenario in self.scenario:
            for draw in _draws(scenario, boards):
                if min(boards[board].cost for board in draw) > min(scenario.money, *STARTING_MONEY):
                    raise ValueError(f"in scenario {scenario.id}, the starting money cannot pay for a first board")
        return self

    def pack(self) -> Pack:
        stocks = {Kind(kind): _stocks(counts) for kind, counts in self.tiles.items()}
        return Pack(
            name=self.name,
            limits=self.limits.limits(),
            supply={kind: stocks.get(kind, ()) for kind in ZONES},
            boards={board.id: board.board() for board in self.board},
            scenarios={each.id: each.scenario() for each in self.scenario},
            cards=tuple(card.card() for card in self.card),
            specials=tuple(card.card() for card in self.special),
            box=self.big_tiles.box() if self.big_tiles else NO_BOX,
        )


def _draws(scenario: ScenarioTable, boards: dict[str, Board]) -> Iterator[Sequence[str]]:
    """Each set of boards that the scenario may be played on. Raises unless it can be laid out."""
    if scenario.boards is None:
        if unknown := [at.board for at in scenario.layout if at.board not in boards]:
            raise ValueError(f"scenario {scenario.id} lays out board {unknown[0]}, which the pack lacks")
        if edge := mismatched_edge([plot for plot, _ in lay_out(boards, scenario.layout)]):
            raise ValueError(f"in scenario {scenario.id}, water of {edge.wet.id} meets land of {edge.dry.id}")
        yield [at.board for at in scenario.layout]
        return
    if scenario.boards > len(boards):
        raise ValueError(f"scenario {scenario.id} draws {scenario.boards} boards, and the pack has {len(boards)}")
    counts = range(FEWEST_BOARDS, len(boards) + 1) if scenario.free else [scenario.boards]
    for first, *others in (draw for count in counts for draw in combinations(boards, count)):
        if not arrangement(boards, (Position(first, 0, 0),), others, deal=""):
            raise ValueError(f"in scenario {scenario.id}, the boards {', '.join([first, *others])} cannot be laid out")
        yield [first, *others]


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
