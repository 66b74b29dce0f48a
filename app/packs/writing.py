"""Writes values into a TOML table in the standard pack's style, and leaves alone those that are already right."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import tomlrt
from pydantic import BaseModel

from app.packs.cleanup import folded, folded_key
from app.packs.drawings import marks_of
from app.packs.fields import KEYWORDS

# A table's keys and values, as in a file. They need not be valid.
Fields = Mapping[str, Any]

_WIDEST_LINE = 120


def plain(fields: Fields | BaseModel) -> dict[str, Any]:
    """Leaves out a model's defaults, every None, and the fields that hold an empty list or table."""
    if isinstance(fields, BaseModel):
        fields = fields.model_dump(mode="json", exclude_defaults=True)
    return {key: value for key, value in _plain_value(fields).items() if value not in ([], {})}


def _plain_value(value: object) -> Any:  # noqa: ANN401
    if isinstance(value, Mapping):
        return {str(key): _plain_value(each) for key, each in value.items() if each is not None}
    if isinstance(value, list | tuple):
        return [_plain_value(each) for each in value]
    return str(value) if isinstance(value, str) else value


def spelling(table: Fields, key: str) -> str:
    """The key as this table spells it."""
    return next((each for each in table if folded_key(each) == key), key)


def _drawing(face: object) -> str | None:
    """A face with a row on each line. None if it holds a mark that would need an escape."""
    rows = marks_of(face) if isinstance(face, str) else []
    marks = "".join(rows)
    if not marks or not marks.isprintable() or set(marks) & set('"\\'):
        return None
    return "".join(" ".join(row) + "\n" for row in rows)


def _meaning(key: str, value: object) -> str:
    """Two values have the same meaning if they differ only in spelling and in the order of their keys."""
    drawing = _drawing(value) if key == "face" else None
    return drawing or json.dumps(folded(value, KEYWORDS, key=key), sort_keys=True, default=str)


def _styled(key: str, value: Any) -> Any:  # noqa: ANN401
    if key == "face":
        return _drawing(value) or value
    if isinstance(value, dict):
        return tomlrt.Table.inline(value)
    if isinstance(value, list):
        one_line = tomlrt.dumps(tomlrt.Document({key: tomlrt.Array(value)})).rstrip()
        return tomlrt.Array(value, multiline=len(one_line) > _WIDEST_LINE or (key == "clauses" and len(value) > 1))
    return value


def put(table: tomlrt.Table | tomlrt.Document, key: str, value: object) -> None:
    """Sets one field. A value that already means the same keeps its spelling and its comments."""
    spelt = spelling(table, key)
    old = table.get(spelt)
    if isinstance(old, tomlrt.Table) and isinstance(value, dict) and value:
        update(old, value)
    elif old is None or _meaning(key, old) != _meaning(key, value):
        table[spelt] = _styled(key, value)


def update(table: tomlrt.Table, fields: Fields) -> None:
    """Makes the table hold exactly these fields."""
    for key, value in fields.items():
        put(table, key, value)
    for key in [key for key in table if folded_key(key) not in fields]:
        del table[key]


def rewritten(text: str, fields: Fields, order: Sequence[str]) -> str:
    """Gives these fields to the one [[table]] in `text`.

    A new field takes its place in `order`, unless the table's author has chosen another order.
    """
    document = tomlrt.loads(text)
    [[table]] = document.values()

    def rank(key: str) -> int:
        return order.index(folded_key(key)) if folded_key(key) in order else len(order)

    was_in_order = list(table) == sorted(table, key=rank)
    update(table, fields)
    if was_in_order:
        table.sort(key=rank)
    text = tomlrt.dumps(document)
    # tomlrt writes every new string on one line, with its line breaks escaped.
    if drawing := _drawing(fields.get("face")):
        text = text.replace(json.dumps(drawing, ensure_ascii=False), f'"""\n{drawing}"""')
    return text
