"""A pack's special cards, and the clauses that they are made of."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from app.packs.drawings import read_shape
from app.packs.faults import Fault
from app.packs.fields import (
    MOST_ITEMS,
    Amount,
    Art,
    Count,
    Few,
    FurtherCards,
    Id,
    LaterStage,
    Name,
    Number,
    Section,
    ShapeDrawing,
    TrackName,
    ZoneName,
    check_fields,
    effects_of,
    track_named,
)
from app.rules.cards import BUILDINGS, STAGES, ZONES, Card, Kind, Service
from app.rules.specials.clauses import LEVEL_POINTS, NO_GAIN, Clause, Gain, Point

# The fields that a clause needs at each point. It takes no others, except that a gain may have `per` and `most`, and
# `zones_needed` may have `colour`.
_NEEDS = {
    Point.PRICE: {"of", "by"},
    Point.STEPS: {"of", "track", "by"},
    Point.SPARE: {"of", "track"},
    Point.REWARD_MONEY: {"of", "by"},
    Point.ZONES_NEEDED: {"of", "by"},
    Point.NO_TRACK_CONDITION: {"of"},
    Point.REACH_EVERYWHERE: {"of", "services"},
    Point.REACH_NOWHERE: {"of", "services"},
    Point.REACH_DISTRICT: {"of"},
    Point.SECOND_UTILITY: {"of"},
    Point.OFF_SHORE: {"of"},
    Point.SMALLEST_TILE: {"of", "by"},
    Point.SMALL_TILE: {"of"},
    Point.CLOSED_PILE: {"by"},
    Point.CLOSED_EXCHANGE: set(),
    Point.OPEN_EXCHANGE: set(),
    Point.EXCHANGE_PRICE: {"by"},
    Point.SWAP_PRICE: {"by"},
    Point.DISTRICTS_EXCUSED: {"by"},
    Point.SHORTAGE: {"by"},
    Point.SCORE: {"by"},
    Point.EMPLOYMENT_BILL: {"by"},
    Point.BOARD_PRICE: {"by"},
    Point.ONCE: {"gain"},
    Point.ON_BUILD: {"of", "gain"},
    Point.ON_EXCHANGE: {"gain"},
    Point.ON_MILESTONE: {"gain"},
    Point.ON_DEVELOP: {"gain"},
    Point.WINNING_SCORE: {"by"},
    Point.ON_SAME_DISTRICT: {"gain"},
    Point.RESTING_PILE: {"by"},
    Point.KEPT_APART: {"of"},
    Point.DISTRICT_LIMIT: {"of", "by"},
    Point.SURPLUS_LOST: set(),
    Point.INSPECTION: {"of", "by"},
    Point.OVERTIME: {"by"},
    Point.HELD_CARDS: {"of", "by"},
    Point.WORST_NUISANCE: {"by"},
}

# The kinds of card that a clause at these points can be about. At any other point, it can be about every building.
_ABOUT = {
    **dict.fromkeys([Point.REWARD_MONEY, Point.ZONES_NEEDED, Point.NO_TRACK_CONDITION, Point.SMALLEST_TILE], ZONES),
    **dict.fromkeys([Point.REACH_EVERYWHERE, Point.REACH_NOWHERE], ZONES),
    Point.REACH_DISTRICT: (Kind.SERVICE,),
    Point.SECOND_UTILITY: (Kind.UTILITY,),
}


class GainTable(Section):
    """What a clause pays. A gain never takes money or happiness away, so it cannot lose the game."""

    money: Amount = 0
    cards: FurtherCards = 0
    again: bool = False
    happiness: Amount = 0
    power: Number = 0
    water: Number = 0
    garbage: Number = 0
    employment: Number = 0
    pollution: Number = 0
    traffic: Number = 0
    crime: Number = 0

    def __bool__(self) -> bool:
        return self.gain() != NO_GAIN

    def gain(self) -> Gain:
        steps = self.model_dump(exclude={"money", "cards", "again"})
        return Gain(self.money, effects_of(steps), self.cards, self.again)  # type: ignore[arg-type]


class ClauseTable(Section):
    is_of_a_level: ClassVar[bool] = False
    at: Point
    of: Annotated[list[Kind], Few] = []
    by: Number = 0
    track: TrackName | None = None
    colour: ZoneName | None = None
    services: Annotated[list[Service], Few] = []
    gain: GainTable = GainTable()
    per: Kind | None = None
    most: Count | None = None

    @staticmethod
    def needs(at: Point) -> dict[str, bool]:
        """True for each field that a clause at this point must have, and False for each that it may not have."""
        needed = {name: name in _NEEDS[at] for name in ("by", "gain", "of", "services", "track")}
        return needed if at is Point.ZONES_NEEDED else needed | {"colour": False}

    @model_validator(mode="after")
    def _fits_its_point(self) -> Self:
        at, gain = self.at, self.gain.gain()
        if at in LEVEL_POINTS and not self.is_of_a_level:
            raise Fault("only a [[level]] can have a clause at %(at)s", at=at).at("at")
        check_fields(self, f'at = "{at}"', self.needs(at))
        about = _ABOUT.get(at, BUILDINGS)
        if strange := [kind for kind in (*self.of, *filter(None, [self.per])) if kind not in about]:
            raise Fault(
                "a clause at %(at)s cannot be about %(kind)s. Use one of: %(known)s",
                at=at,
                kind=strange[0],
                known=", ".join(about),
            ).at("of" if strange[0] in self.of else "per")
        if bool(self.per) != bool(self.most) or (self.per and (gain.cards or gain.again or not self.gain)):
            raise Fault("per and most go together, and count a gain of money or steps").at(
                "per" if self.per else "most"
            )
        if at is Point.CLOSED_PILE and self.by not in STAGES:
            raise Fault("the pile to close is 1, 2 or 3, not %(found)s", found=self.by).at("by")
        if at is Point.SMALLEST_TILE and self.by < 0:
            raise Fault("the smallest tile has 1 cell or more, not %(found)s", found=self.by).at("by")
        if at in (Point.DISTRICTS_EXCUSED, Point.ZONES_NEEDED) and self.by > 0:
            raise Fault(
                "a clause at %(at)s only lowers its figure, so by is below 0, not %(found)s", at=at, found=self.by
            ).at("by")
        if at is Point.ON_EXCHANGE and gain.money:
            raise Fault("an exchange leaves the treasury poorer, so it gains no money").at("gain", "money")
        if at in (Point.ON_MILESTONE, Point.ON_DEVELOP) and (gain.cards or gain.again):
            raise Fault("a clause at %(at)s gains no card and no turn", at=at).at("gain")
        return self

    def clause(self) -> Clause:
        track = track_named(self.track) if self.track else None
        about = tuple(self.of), self.by, track, Kind(self.colour) if self.colour else None, tuple(self.services)
        return Clause(self.at, *about, self.gain.gain(), self.per, self.most or 1)


class SpecialTable(Section):
    id: Id
    name: Name
    kind: Literal["unique", "role", "policy", "news"]
    stage: LaterStage | None = None
    art: Art | None = None
    shape: ShapeDrawing | None = None
    cost: Amount = 0
    effects: dict[TrackName, Number] = {}
    clauses: list[ClauseTable] = Field(min_length=1, max_length=MOST_ITEMS)

    @staticmethod
    def needs(kind: str) -> dict[str, bool]:
        """True for each field that a card of this kind must have, and False for each that it may not have."""
        needed = {"stage": kind != "role", "shape": kind == "unique"}
        return needed | {"cost": False, "effects": False} if kind in ("role", "news") else needed

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        check_fields(self, f'kind = "{self.kind}"', self.needs(self.kind))
        for index, clause in enumerate(self.clauses):
            if clause.at is Point.ONCE and self.kind == "news":
                raise Fault("news lasts, so it has no clause at once").at("clauses", index)
            if clause.at is Point.ONCE and self.kind == "role" and clause.gain.again:
                raise Fault("a role is chosen before the first turn, so it cannot give another at once").at(
                    "clauses", index
                )
        return self

    def card(self) -> Card:
        return Card(
            self.id,
            self.name,
            self.stage or 0,
            Kind(self.kind),
            shape=read_shape(self.shape) if self.shape else None,
            cost=self.cost,
            effects=effects_of(self.effects),
            clauses=tuple(clause.clause() for clause in self.clauses),
            art=self.art or "",
        )
