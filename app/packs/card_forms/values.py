"""Turns a card's table into the values of its form, and back. Neither needs to be valid."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from app.packs.card_forms.cards import CardForm
from app.packs.card_forms.clauses import clause_forms
from app.packs.card_forms.controls import Control, value_at, with_value
from app.packs.drawings import marks_of
from app.packs.faults import Fault
from app.packs.spreadsheets.cells import is_dash, read_number, read_shape_drawing
from app.packs.writing import Fields

# What a form holds under each name, such as "effects.power" or "clauses.0.of".
Values = Mapping[str, Sequence[str]]

# The most characters of one field that are kept. No valid value comes near it.
LONGEST_VALUE = 300
_CLAUSE_POINT = re.compile(r"(clauses\.\d{1,3}\.)at")


def shown(control: Control, fields: Fields) -> list[str]:
    """A bad value is shown as it is where one can type, so that it can be put right."""
    value = value_at(fields, control.keys)
    if control.choices:
        given = [str(each) for each in (value if isinstance(value, list) else [value])]
        return [str(each) for each in control.choices if str(each) in given][: 1 if control.type == "choice" else None]
    if control.type == "switch":
        return ["on"] if value is True else []
    if value is None or isinstance(value, dict | list):
        return []
    if control.type == "shape":
        drawing = "/".join(marks_of(str(value)))
        return [drawing] if set(drawing) <= set("#./") else []
    return [str(value)[:LONGEST_VALUE]]


def clauses_in(fields: Fields) -> list[dict[str, Any]]:
    """The clauses that a form can show."""
    clauses = fields.get("clauses")
    return [
        each
        for each in (clauses if isinstance(clauses, list) else ())
        if isinstance(each, dict) and str(each.get("at")) in clause_forms()
    ]


def values_of(form: CardForm, fields: Fields) -> Values:
    values = {control.name: shown(control, fields) for control in form.controls}
    for index, clause in enumerate(clauses_in(fields)):
        values[f"clauses.{index}.at"] = [clause["at"]]
        values |= {
            f"clauses.{index}.{each.name}": shown(each, clause) for each in clause_forms()[clause["at"]].controls
        }
    return values


def _read(control: Control, texts: Sequence[str]) -> object:
    """Returns None for a field that is left empty. What is no number stays text, and is then a fault of the draft."""
    if control.choices:
        chosen = [each for each in control.choices if str(each) in texts]
        return (chosen if control.type == "choices" else chosen[0]) if chosen else None
    if not (text := "".join(texts[:1]).strip()[:LONGEST_VALUE]):
        return None
    match control.type:
        case "switch":
            return True
        case "shape":
            return read_shape_drawing(text) or None
        case "number":
            with suppress(Fault):
                number = read_number(text)
                return None if number == 0 and control.low > 0 else number
            return None if is_dash(text) else text
    return text


def _table(controls: Iterable[Control], values: Values, prefix: str = "") -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for control in controls:
        if (value := _read(control, values.get(prefix + control.name, ()))) is not None:
            fields = with_value(fields, control.keys, value)
    return fields


def _clauses(values: Values) -> Iterator[dict[str, Any]]:
    for name, [at, *_others] in ((name, texts) for name, texts in values.items() if texts):
        if (found := _CLAUSE_POINT.fullmatch(name)) and (form := clause_forms().get(at)):
            clause = {"at": at, **_table(form.controls, values, found[1])}
            # A sentence such as "… cost 2 less" holds the sign of its figure in its words.
            if "-1" in values.get(f"{found[1]}sign", ()) and isinstance(clause.get("by"), int):
                clause["by"] = -abs(clause["by"])
            yield clause


def fields_from(form: CardForm, values: Values, stored: Fields | None = None) -> dict[str, Any]:
    """Leaves out the fields that the card's kind lacks. A value that means what is stored stays as it is."""
    fields = _table(form.controls_for(_table(form.controls, values).get("kind")), values)
    if form.has_clauses and (clauses := list(_clauses(values))):
        fields["clauses"] = clauses
    kept: dict[str, Any] = _as_stored(fields, stored)
    return kept


def _as_stored(value: Any, stored: Any, key: str = "") -> Any:  # noqa: ANN401
    if isinstance(value, dict):
        return {key: _as_stored(each, value_at(stored, (key,)), key) for key, each in value.items()}
    if key == "clauses":
        return [_as_stored(each, value_at(stored, (index,))) for index, each in enumerate(value)]
    if isinstance(value, list) and isinstance(stored, list):
        return stored if sorted(value) == sorted(map(str, stored)) else value
    return stored if key == "shape" and isinstance(stored, str) and marks_of(stored) == marks_of(value) else value
