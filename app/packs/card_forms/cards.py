"""The forms of construction cards and of special cards, and what can be said of a card that is only half entered."""

from dataclasses import replace
from functools import cache, cached_property
from typing import Any

from app.packs.card_forms.clauses import clause_forms, is_valid, trial_values
from app.packs.card_forms.controls import Control, controls_of, faults_in, value_at, with_value
from app.packs.faults import Keys
from app.packs.playability import FaultAt
from app.packs.schema import CardTable
from app.packs.specials import ClauseTable, SpecialTable
from app.packs.writing import Fields
from app.rules.cards import Card
from app.rules.specials.clauses import Point


class CardForm:
    def __init__(self, model: type[CardTable] | type[SpecialTable]) -> None:
        self.model = model
        self.has_clauses = "clauses" in model.model_fields
        controls = controls_of(model)
        [all_kinds] = [each.choices for each in controls if each.name == "kind"]
        self.kinds = tuple(str(kind) for kind in all_kinds if self._is_a_kind(kind))
        self.controls = [each._replace(choices=self.kinds) if each.name == "kind" else each for each in controls]

    def _is_a_kind(self, kind: object) -> bool:
        card = {"id": "x", "name": "x", "stage": 2, "kind": kind}
        return all(each.keys != ("kind",) for each in faults_in(self.model, card))

    def controls_for(self, kind: str | None) -> list[Control]:
        """A card without a kind has them all, so that nothing is lost before its kind is chosen."""
        needs = self.model.needs(kind) if kind else {}
        return [each for each in self.controls if needs.get(each.keys[0], True)]

    @cached_property
    def kinds_by_point(self) -> dict[str, list[str]]:
        """The kinds of card that may have a clause at each point."""
        return {
            at: [
                kind
                for kind in self.kinds
                if not faults_in(self.model, self._filled_in({"kind": kind}) | {"clauses": [form.example]})
            ]
            for at, form in clause_forms().items()
        }

    def missing(self, fields: Fields) -> list[Keys]:
        """All that the card and its clauses still need. The schema itself stops at the first."""
        needs = {name: True for name, field in self.model.model_fields.items() if field.is_required()}
        found: list[Keys] = [*_lacking(fields, needs | (self.model.needs(fields["kind"]) if "kind" in fields else {}))]
        for index, clause in enumerate(fields.get("clauses", ())):
            found += [("clauses", index, *keys) for keys in _lacking(clause, ClauseTable.needs(Point(clause["at"])))]
        return found

    def faults(self, fields: Fields) -> list[FaultAt]:
        """The faults of what has been entered. A missing field does not hide them, and is not one of them."""
        missing = self.missing(fields)
        return [each for each in faults_in(self.model, self._filled_in(fields)) if each.keys not in missing]

    def _filled_in(self, fields: Fields) -> dict[str, Any]:
        """Adds a stand-in for each field that the card lacks."""
        filled = {"kind": self.kinds[0], **fields}
        for keys in self.missing(filled):
            if keys == ("clauses",):
                filled["clauses"] = [next(iter(clause_forms().values())).example]
            elif control := next((each for each in self.controls if each.keys[:1] == keys), None):
                filled = with_value(filled, control.keys, 0 if control.type == "number" else trial_values(control)[0])
        return filled

    def card_so_far(self, fields: Fields) -> tuple[Card, list[str]]:
        """The card with its sound values, and the fields in which it has only a stand-in so that it can be drawn."""
        sound: dict[str, Any] = {}
        for control in self.controls_for(fields.get("kind", self.kinds[0])):
            if (value := value_at(fields, control.keys)) is not None:
                trial = with_value(sound, control.keys, value)
                sound = sound if faults_in(self.model, self._filled_in(trial)) else trial
        for clause in filter(is_valid, fields.get("clauses", ())):
            trial = sound | {"clauses": [*sound.get("clauses", ()), clause]}
            sound = sound if faults_in(self.model, self._filled_in(trial)) else trial
        card = self.model.model_validate(self._filled_in(sound)).card()
        return replace(card, name=str(fields.get("name", ""))[:80]), [str(keys[0]) for keys in self.missing(sound)]


def _lacking(fields: Fields, needs: dict[str, bool]) -> list[Keys]:
    return [(name,) for name, is_needed in needs.items() if is_needed and not fields.get(name)]


@cache
def form_of(part: str) -> CardForm:
    return CardForm(CardTable if part == "card" else SpecialTable)
