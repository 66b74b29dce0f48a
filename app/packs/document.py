"""A parsed pack or export, which can say where in its text a fault lies."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from app.packs.cleanup import folded
from app.packs.faults import MOST_FAULTS, Fault, FileError, Keys, Placed, quoted, unknown
from app.packs.line_numbers import Outline

Model = TypeVar("Model", bound=BaseModel)


class Document:
    def __init__(self, text: str, parsed: object, keywords: Collection[str]) -> None:
        """Raises `FileError` if a key is given in two spellings."""
        self.text, self.tables = text, parsed
        try:
            self.tables = folded(parsed, keywords)
        except Fault as fault:
            line = self.outline.repeats.get(fault.keys)
            raise FileError(Placed(self._place(fault.keys[:-1]), fault, line)) from None

    @cached_property
    def outline(self) -> Outline:
        """The outline is built on first use, because only a fault or a warning needs a line number."""
        return Outline(self.text)

    def placed(self, keys: Keys, fault: Fault) -> Placed:
        return Placed(self._place(keys), fault, self.outline.line_of(keys + fault.keys))

    def validated(self, model: type[Model], examples: Mapping[str, str]) -> Model:
        """`examples` show the right form of each field, by its key or by "table.key". Raises `FileError`."""
        try:
            return model.model_validate(self.tables)
        except ValidationError as error:
            found = error.errors(include_url=False)[:MOST_FAULTS]
            raise FileError(*(self.placed(each["loc"], fault_of(each, examples)) for each in found)) from None

    def _place(self, keys: Keys) -> tuple[str, ...]:
        """Puts the keys into words. An item of a list is named by its id, or else by its position counted from 1."""
        words: list[str] = []
        value = self.tables
        for key in keys:
            if isinstance(key, int):
                value = value[key] if isinstance(value, list) and key < len(value) else None
                id = value.get("id") if isinstance(value, dict) else None
                words[-1:] = [" ".join([*words[-1:], quoted(id if id and type(id) in (str, int) else key + 1)])]
            # Pydantic adds "[key]" and a move's type to an error's location. They are not in the file, so skip them.
            elif key != "[key]" and not (isinstance(value, dict) and value.get("type") == key and key not in value):
                value = value.get(key) if isinstance(value, dict) else None
                words.append(quoted(key))
        return tuple(words)


def fault_of(error: ErrorDetails, examples: Mapping[str, str]) -> Fault:
    own = error.get("ctx", {}).get("error")
    return own if isinstance(own, Fault) else _bad_value(error) or _bad_form(error, _example(error["loc"], examples))


def _bad_value(error: ErrorDetails) -> Fault | None:
    kind, given, limits = error["type"], error["input"], error.get("ctx", {})
    if kind in ("enum", "literal_error"):
        return unknown(given, re.findall(r"'(\w+)'", limits["expected"]))
    if kind == "union_tag_invalid":
        return unknown(given["type"], re.findall(r"\w+", limits["expected_tags"]))
    if kind == "greater_than_equal":
        return Fault("it must be %(limit)s or more, not %(given)s", limit=int(limits["ge"]), given=given)
    if kind == "less_than_equal":
        return Fault("it must be %(limit)s or less, not %(given)s", limit=int(limits["le"]), given=given)
    if kind == "less_than":
        return Fault("it must be %(limit)s or less, not %(given)s", limit=limits["lt"] - 1, given=given)
    if kind in ("too_long", "string_too_long"):
        return Fault(
            "it is too long: the limit is %(limit)s, and it has %(found)s", limit=limits["max_length"], found=len(given)
        )
    if kind == "string_pattern_mismatch":
        return Fault("an id is made of the letters a to z, digits, - and _, and “%(given)s” is not", given=given)
    if kind == "string_unicode":
        return Fault("“%(given)s” holds a character that cannot be shown", given=given)
    if kind in ("int_type", "bool_type") and isinstance(given, str) and _needs_no_quotes(kind, given):
        return Fault('write %(given)s without quotes, not "%(given)s"', given=given)
    if kind.startswith("int_"):
        return Fault("a whole number belongs here, not “%(given)s”", given=given)
    if kind.startswith(("float_", "finite_")):
        return Fault("a number belongs here, not “%(given)s”", given=given)
    if kind == "string_type":
        return Fault("text in straight quotes belongs here, not “%(given)s”", given=given)
    if kind.startswith("bool_"):
        return Fault("true or false belongs here, not “%(given)s”", given=given)
    return None


def _needs_no_quotes(kind: str, given: str) -> bool:
    return bool(re.fullmatch(r"-?\d+" if kind == "int_type" else "true|false", given))


def _bad_form(error: ErrorDetails, example: str) -> Fault:
    kind, given = error["type"], error["input"]
    if kind in ("missing", "missing_argument"):
        return Fault("it is missing. For example: %(example)s", example=example)
    if kind in ("too_short", "string_too_short"):
        return Fault("it is empty. For example: %(example)s", example=example)
    if kind == "union_tag_not_found":
        return Fault("it has no “type”. For example: %(example)s", example=example)
    if kind == "unexpected_keyword_argument":
        return Fault("this move has no such field")
    return Fault("“%(given)s” does not have the right form. For example: %(example)s", given=given, example=example)


def _example(keys: Keys, examples: Mapping[str, str]) -> str:
    """Returns the field's example, or else that of the nearest table around it."""
    names = [key for key in keys if isinstance(key, str)]
    tries = (".".join(names[max(0, end - size) : end]) for end in range(len(names), 0, -1) for size in (2, 1))
    return next((examples[each] for each in tries if each in examples), "")
