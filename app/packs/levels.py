"""A pack's levels, and the clauses that only a level can have."""

from dataclasses import replace
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from app.packs.faults import Fault
from app.packs.fields import MOST_ITEMS, Amount, Count, Few, Name, Section, check_fields
from app.packs.specials import ClauseTable
from app.rules.cards import BUILDINGS, Card, Kind
from app.rules.milestone import TILES_FOR_THE_END
from app.rules.specials.clauses import LEVEL_POINTS, Clause, Point

MOST_LEVELS = 10


class LevelClauseTable(ClauseTable):
    is_of_a_level: ClassVar[bool] = True
    after: Amount = 0
    alone: Count | None = None
    away_from: Annotated[list[Kind], Few] = []

    @model_validator(mode="after")
    def _suits_a_level(self) -> Self:
        at = self.at
        check_fields(self, f'at = "{at}"', {"away_from": at is Point.KEPT_APART})
        if at not in (Point.HELD_CARDS, Point.WORST_NUISANCE, Point.SURPLUS_LOST):
            check_fields(self, f'at = "{at}"', {"after": at is Point.OVERTIME})
        if at is Point.ONCE:
            raise Fault("a level lasts, so it has no clause at once").at("at")
        if strange := [kind for kind in self.away_from if kind not in BUILDINGS]:
            raise Fault(
                "a clause at %(at)s cannot be about %(kind)s. Use one of: %(known)s",
                at=at,
                kind=strange[0],
                known=", ".join(BUILDINGS),
            ).at("away_from")
        # A district must be able to take the tiles that the last milestone asks for.
        least = TILES_FOR_THE_END if at is Point.DISTRICT_LIMIT else 1
        if at in LEVEL_POINTS and self.by and self.by < least:
            raise Fault("it must be %(limit)s or more, not %(given)s", limit=least, given=self.by).at("by")
        if not (at in LEVEL_POINTS and (self.after or self.by)):
            check_fields(self, f'at = "{at}"', {"alone": False})
        if self.alone and not self.after and self.alone < least:
            raise Fault("it must be %(limit)s or more, not %(given)s", limit=least, given=self.alone).at("alone")
        return self

    def clause(self) -> Clause:
        return replace(
            super().clause(),
            kinds=tuple(dict.fromkeys(self.of)),
            after=self.after,
            alone=self.alone,
            away_from=tuple(dict.fromkeys(self.away_from)),
        )


class LevelTable(Section):
    name: Name
    clauses: list[LevelClauseTable] = Field(min_length=1, max_length=MOST_ITEMS)

    def card(self, number: int) -> Card:
        """The id has a colon, so that no card of the pack can have the same."""
        return Card(f"level:{number}", self.name, number, Kind.LEVEL, clauses=tuple(c.clause() for c in self.clauses))
