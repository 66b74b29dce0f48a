"""What is wrong with a file that somebody brings, and where."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import NamedTuple

from pydantic import ValidationError
from pydantic_core import ErrorDetails

# More than these are of no use to whoever mends the file, and more of a word than this.
MOST_FAULTS = 20
LONGEST_QUOTE = 60


class Fault(ValueError):
    """The catalogues translate its sentence, which is extracted from each call."""

    def __init__(self, sentence: str, **figures: object) -> None:
        super().__init__(sentence)
        self.sentence = sentence
        self.figures = {name: quoted(value) for name, value in figures.items()}


def quoted(value: object) -> str:
    text = "".join(char if char.isprintable() else "?" for char in str(value)[: 10 * LONGEST_QUOTE])
    return " ".join(word if len(word) <= LONGEST_QUOTE else f"{word[:LONGEST_QUOTE]}…" for word in text.split(" "))


class Placed(NamedTuple):
    # In the file's own words, such as ("card clinic", "shape").
    place: tuple[str, ...]
    fault: Fault


class FileError(Exception):
    """A pack or an export cannot be used."""

    def __init__(self, *faults: Placed) -> None:
        super().__init__(*faults)
        self.faults = faults

    def lines(self, translate: Callable[[str], str] = str) -> list[str]:
        return [": ".join([*place, translate(fault.sentence) % fault.figures]) for place, fault in self.faults]

    def __str__(self) -> str:
        return "\n".join(self.lines())


def refused(fault: Fault, *place: str) -> FileError:
    return FileError(Placed(place, fault))


def unknown(word: object, known: Iterable[str]) -> Fault:
    words = list(known)
    if nearest := get_close_matches(quoted(word).casefold(), [each.casefold() for each in words], n=1):
        meant = next(each for each in words if each.casefold() == nearest[0])
        return Fault("“%(word)s” is not known here. Did you mean “%(nearest)s”?", word=word, nearest=meant)
    return Fault("“%(word)s” is not known here. Use one of: %(known)s", word=word, known=", ".join(words))


def _fault(error: ErrorDetails) -> Fault:
    kind, given, limits = error["type"], error["input"], error.get("ctx", {})
    if isinstance(own := limits.get("error"), Fault):
        return own
    if kind in ("enum", "literal_error"):
        return unknown(given, re.findall(r"\w+", re.sub(r" or ", " ", limits["expected"])))
    if kind == "union_tag_invalid":
        return unknown(limits["tag"], re.findall(r"\w+", limits["expected_tags"]))
    if kind in ("missing", "missing_argument", "union_tag_not_found"):
        return Fault("it is missing")
    if kind == "greater_than_equal":
        return Fault("it must be %(limit)s or more, not %(given)s", limit=limits["ge"], given=given)
    if kind == "less_than_equal":
        return Fault("it must be %(limit)s or less, not %(given)s", limit=limits["le"], given=given)
    if kind in ("too_long", "string_too_long"):
        return Fault("it is too long: the limit is %(limit)s", limit=limits["max_length"])
    if kind in ("too_short", "string_too_short"):
        return Fault("it is empty, or too short")
    if kind == "string_pattern_mismatch":
        return Fault("an id is made of the letters a to z, digits, - and _, and “%(given)s” is not", given=given)
    if kind.startswith("int_"):
        return Fault("a whole number belongs here, not “%(given)s”", given=given)
    if kind.startswith(("float_", "finite_")):
        return Fault("a number belongs here, not “%(given)s”", given=given)
    if kind.startswith("string_"):
        return Fault("text in straight quotes belongs here, not “%(given)s”", given=given)
    if kind.startswith("bool_"):
        return Fault("true or false belongs here, not “%(given)s”", given=given)
    if kind in ("list_type", "tuple_type"):
        return Fault("a list in [ ] belongs here, not “%(given)s”", given=given)
    return Fault("it does not have the form that the manual shows")


def _place(tables: object, path: tuple[int | str, ...]) -> tuple[str, ...]:
    """The path to a field, with a card or a board called by its id. People count from 1."""
    words: list[str] = []
    for part in path:
        if isinstance(part, int) and isinstance(tables, list) and words and part < len(tables):
            tables = tables[part]
            words[-1] += f" {quoted(tables.get('id') or part + 1) if isinstance(tables, dict) else part + 1}"
        elif part != "[key]":
            tables = tables.get(part) if isinstance(tables, dict) else None
            words.append(quoted(part))
    return tuple(words)


def explained(error: ValidationError, tables: object) -> FileError:
    found = error.errors(include_url=False)[:MOST_FAULTS]
    return FileError(*(Placed(_place(tables, each["loc"]), _fault(each)) for each in found))
