"""The tables of a pack file, and the rules' objects that they become."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from statistics import mode
from typing import Annotated, Literal, Protocol, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from app.packs.big_tiles import BigTilesTable
from app.packs.commissions import MOST_CHAPTERS, MOST_COMMISSIONS, ChapterTable, CommissionTable
from app.packs.drawings import read_shape, read_terrain
from app.packs.faults import Fault, Keys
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
    Whole,
    ZoneName,
    check_fields,
    effects_of,
    one_of,
    track_named,
)
from app.packs.levels import MOST_LEVELS, LevelTable
from app.packs.specials import SpecialTable
from app.rules.big_tiles.box import NO_BOX
from app.rules.boards import Board, Position
from app.rules.cards import SPECIALS, ZONES, Bounds, Card, Condition, Kind, Reward, Service
from app.rules.commissions.printed import Commission
from app.rules.pack import Pack, Scenario
from app.rules.setup import STARTING_MONEY
from app.rules.shapes import joined_to, orientations
from app.rules.supply import Stock
from app.rules.tracks import EMPLOYMENT_SPAN, HAPPINESS_SPAN, Span, Track

PACK_FORMATS = (1, 2)
# The fields of `PackFile` that a pack of format 1 may not have.
TABLES_OF_FORMAT_2 = ("level", "chapter", "commission")

MOST_BOARDS = 8
MOST_SCENARIOS = 20
MOST_CARDS = 400
MOST_SPECIALS = 160
MOST_SHAPES = 30

Money = Annotated[Whole, one_of(*STARTING_MONEY)]


def _drawn_terrain(drawing: str) -> str:
    read_terrain(drawing)
    return drawing


FaceDrawing = Annotated[str, AfterValidator(_drawn_terrain)]


class _HasId(Protocol):
    id: str


def repeated_ids(what: str, tables: Mapping[Keys, Sequence[_HasId]]) -> Iterator[Fault]:
    seen: set[str] = set()
    for keys, items in tables.items():
        for index, item in enumerate(items):
            if item.id.lower() in seen:
                yield Fault(
                    "more than one [[%(table)s]] has the id %(id)s. Give each its own", table=what, id=item.id
                ).at(*keys, index, "id")
            seen.add(item.id.lower())


def wrong_sizes(boards: list[Board]) -> Iterator[Fault]:
    for index, board in enumerate(boards):
        if board.size != (size := mode(each.size for each in boards)):
            yield Fault(
                "all boards have the same size, but %(board)s is %(found)s×%(found)s "
                "and %(other)s is %(size)s×%(size)s",
                board=board.id,
                found=board.size,
                other=next(each.id for each in boards if each.size == size),
                size=size,
            ).at("board", index, "face")


class BoundsTable(Section):
    min: Number | None = None
    max: Number | None = None

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.min is None and self.max is None:
            raise Fault("it needs a min or a max")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise Fault("its min is above its max: %(min)s and %(max)s", min=self.min, max=self.max)
        return self


class ConditionTable(Section):
    services: Annotated[list[Service], Few] = []
    zones: dict[ZoneName, Count] = {}
    tracks: dict[TrackName, BoundsTable] = {}

    def __bool__(self) -> bool:
        return any(value for _, value in self)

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

    @staticmethod
    def needs(kind: str) -> dict[str, bool]:
        """True for each field that a card of this kind must have, and False for each that it may not have."""
        is_zone = kind in ZONES
        needed = {"service": kind == Kind.SERVICE, "utility": kind == Kind.UTILITY, "shape": not is_zone}
        return needed | ({"reward": True} if is_zone else {"reward": False, "condition": False})

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.kind in SPECIALS.values():
            raise Fault("a card of kind %(kind)s belongs under %(table)s", kind=self.kind, table="[[special]]").at(
                "kind"
            )
        if self.kind in (Kind.BIG_TILE, Kind.PROMISE):
            raise Fault("a card of kind %(kind)s belongs under %(table)s", kind=self.kind, table="[big_tiles]").at(
                "kind"
            )
        if self.kind is Kind.LEVEL:
            raise Fault("a card of kind %(kind)s belongs under %(table)s", kind=self.kind, table="[[level]]").at("kind")
        check_fields(self, f'kind = "{self.kind}"', self.needs(self.kind))
        if self.reward.get("money", 0) < 0:
            raise Fault(
                "a reward takes no money away, so it is 0 or more, not %(found)s", found=self.reward["money"]
            ).at("reward", "money")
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
    face: FaceDrawing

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
    money: Money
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
            raise Fault("a scenario has either a layout, or a number of boards for the deal to lay out").at("boards")
        if self.boards:
            return self
        check_fields(self, "layout", {"free": False})
        places = [(at.x, at.y) for at in self.layout]
        joined = max((joined_to(place, places) for place in places), key=len)
        for index, at in enumerate(self.layout):
            if at.board.lower() in [each.board.lower() for each in self.layout[:index]]:
                raise Fault("a layout uses each board once, and %(board)s comes twice", board=at.board).at(
                    "layout", index
                )
            if places[index] in places[:index] or places[index] not in joined:
                raise Fault(
                    "a layout is one connected shape, with one board in each place, "
                    "so %(board)s cannot lie at x = %(x)s, y = %(y)s",
                    board=at.board,
                    x=at.x,
                    y=at.y,
                ).at("layout", index)
        return self


def missing_boards(scenarios: Iterable[ScenarioTable], board_ids: Sequence[str]) -> Iterator[Fault]:
    for number, scenario in enumerate(scenarios):
        for index, at in enumerate(scenario.layout):
            if at.board.lower() not in map(str.lower, board_ids):
                yield Fault(
                    "scenario %(scenario)s lays out board %(board)s, and the pack has only %(known)s",
                    scenario=scenario.id,
                    board=at.board,
                    known=", ".join(board_ids) or "–",
                ).at("scenario", number, "layout", index)


class LimitsTable(Section):
    power: tuple[TrackEnd, TrackEnd]
    water: tuple[TrackEnd, TrackEnd]
    garbage: tuple[TrackEnd, TrackEnd]
    pollution: tuple[TrackEnd, TrackEnd]
    traffic: tuple[TrackEnd, TrackEnd]
    crime: tuple[TrackEnd, TrackEnd]

    @field_validator("*")
    @classmethod
    def _includes_zero(cls, span: tuple[int, int]) -> tuple[int, int]:
        if not span[0] <= 0 <= span[1]:
            raise Fault("every track starts at 0, so 0 lies between its ends, and not outside %(found)s", found=span)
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
    level: list[LevelTable] = Field(default=[], max_length=MOST_LEVELS)
    big_tiles: BigTilesTable | None = None
    chapter: list[ChapterTable] = Field(default=[], max_length=MOST_CHAPTERS)
    commission: list[CommissionTable] = Field(default=[], max_length=MOST_COMMISSIONS)

    def _board_ids(self) -> dict[str, str]:
        return {board.id.lower(): board.id for board in self.board}

    @model_validator(mode="before")
    @classmethod
    def _keeps_to_its_format(cls, tables: object) -> object:
        if isinstance(tables, dict) and tables.get("format") == 1:
            for name in TABLES_OF_FORMAT_2:
                if name in tables:
                    raise Fault("[[%(table)s]] needs format = 2, and this pack has format = 1", table=name).at(name)
        return tables

    @model_validator(mode="after")
    def _ids_and_boards_agree(self) -> Self:
        cards: dict[Keys, Sequence[_HasId]] = {("card",): self.card, ("special",): self.special}
        if self.big_tiles:
            cards |= {("big_tiles", "tile"): self.big_tiles.tile, ("big_tiles", "promise"): self.big_tiles.promise}
        faults = chain(
            repeated_ids("card", cards),
            *(repeated_ids(key, {(key,): getattr(self, key)}) for key in ("board", "scenario", "commission")),
            wrong_sizes([board.board() for board in self.board]),
            missing_boards(self.scenario, [board.id for board in self.board]),
        )
        if fault := next(faults, None):
            raise fault
        return self

    def _commissions(self) -> dict[str, Commission]:
        cards = (*(each.card() for each in self.card), *(each.card() for each in self.special))
        found = []
        for index, each in enumerate(self.commission):
            try:
                found.append(each.commission(cards, self.limits.limits(), len(self.chapter)))
            except Fault as fault:
                raise fault.at("commission", index, *fault.keys) from None
            if index and each.chapter < self.commission[index - 1].chapter:
                raise Fault("commissions stand in the order of their chapters, and this one comes too late").at(
                    "commission", index, "chapter"
                )
        return {each.id: each for each in found}

    def pack(self) -> Pack:
        """Raises `Fault` if a commission does not suit the rest of the pack."""
        stocks = {Kind(kind): stocks_of(counts) for kind, counts in self.tiles.items()}
        return Pack(
            name=self.name,
            limits=self.limits.limits(),
            supply={kind: stocks.get(kind, ()) for kind in ZONES},
            boards={board.id: board.board() for board in self.board},
            scenarios={each.id: each.scenario(self._board_ids()) for each in self.scenario},
            cards=tuple(card.card() for card in self.card),
            specials=tuple(card.card() for card in self.special),
            levels=tuple(level.card(number) for number, level in enumerate(self.level, start=1)),
            box=self.big_tiles.box() if self.big_tiles else NO_BOX,
            chapters=tuple(each.name for each in self.chapter),
            commissions=self._commissions(),
        )


def stocks_of(counts: dict[str, int]) -> tuple[Stock, ...]:
    """Drawings that are the same tile in different orientations are merged into one stock."""
    stocks: list[Stock] = []
    for drawing, count in counts.items():
        shape = read_shape(drawing)
        for same in [stock for stock in stocks if shape in orientations(stock.shape)]:
            stocks.remove(same)
            shape, count = same.shape, count + same.left
        stocks.append(Stock(shape, count))
    return tuple(sorted(stocks, key=lambda stock: len(stock.shape)))
