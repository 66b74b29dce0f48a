"""What the form of a clause offers at each point. Only the schema has the rules, so values are tried on it."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from app.packs.card_forms.controls import Control, controls_of, faults_in, number_control, with_value
from app.packs.specials import ClauseTable
from app.rules.specials.clauses import LEVEL_POINTS, Point


class ClauseForm(NamedTuple):
    # A valid clause that has only the fields that it needs. It is shared, so it may not be changed.
    example: dict[str, Any]
    controls: tuple[Control, ...]


def trial_values(control: Control) -> list[Any]:
    """Values that show what the schema takes in a control. The plainest comes first."""
    match control.type:
        case "number":
            numbers = (1, -1, 2, -2, 3, -3, 4, -4, control.low, control.high)
            return [each for each in numbers if each and control.low <= each <= control.high]
        case "choices":
            return [[each] for each in control.choices]
        case "switch":
            return [True]
        case "shape" | "text":
            return ["#" if control.type == "shape" else "x"]
    return list(control.choices)


def is_valid(clause: dict[str, Any]) -> bool:
    return not faults_in(ClauseTable, clause)


def _trials(controls: list[Control], field: str | None = None) -> Iterator[dict[str, Any]]:
    for control in controls:
        if field in (None, control.keys[0]):
            yield from (with_value({}, control.keys, value) for value in trial_values(control))


def _example(point: Point, controls: list[Control]) -> dict[str, Any]:
    needed = [field for field, is_needed in ClauseTable.needs(point).items() if is_needed]
    clauses = (
        {"at": point.value} | {key: value for part in parts for key, value in part.items()}
        for parts in product(*(_trials(controls, field) for field in needed))
    )
    return next(filter(is_valid, clauses))


def _narrowed(control: Control, clauses: list[dict[str, Any]]) -> Control | None:
    """Keeps what is valid in any of these clauses. Returns None if nothing is."""
    taken = [
        value
        for value in trial_values(control)
        if any(is_valid(with_value(clause, control.keys, value)) for clause in clauses)
    ]
    if not taken:
        return None
    if control.type == "number":
        # No trial value is 0, since that is the same as an empty field.
        return number_control(control.keys, min(taken) if control.low else 0, max(taken))
    return control._replace(choices=tuple(each for each in control.choices if each in taken or [each] in taken))


def _form_at(point: Point, all_controls: list[Control]) -> ClauseForm:
    needs = ClauseTable.needs(point)
    controls = [each for each in all_controls if needs.get(each.keys[0], True)]
    example = _example(point, controls)
    # An optional field may be valid only with some gains, or only with another such field, as `per` is with `most`.
    examples = [example]
    if "gain" in example:
        gains = (with_value({}, each.keys, trial_values(each)[0]) for each in controls if each.keys[0] == "gain")
        examples = [example | gain for gain in gains]
    optional = [each for each in controls if each.keys[0] not in needs]
    paired = [with_value(clause, each.keys, trial_values(each)[0]) for each in optional for clause in examples]
    narrowed = (_narrowed(each, [example, *paired] if each in optional else [example]) for each in controls)
    return ClauseForm(example, tuple(filter(None, narrowed)))


@cache
def clause_forms() -> dict[str, ClauseForm]:
    """There is one for each point at which a special card may have a clause."""
    controls = [each for each in controls_of(ClauseTable) if each.name != "at"]
    return {point.value: _form_at(point, controls) for point in Point if point not in LEVEL_POINTS}
