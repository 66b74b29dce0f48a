"""Describes what is wrong with a pack or an export, and where in the file."""

import json
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import NamedTuple, Self

# An error lists at most this many faults, and quotes at most this many characters of a word. More would not help.
MOST_FAULTS = 20
LONGEST_QUOTE = 60

# The path to a value, such as ("card", 3, "shape"). After a drawing's key, a number is a row, counted from 0.
Keys = tuple[str | int, ...]
Translate = Callable[[str], str]


class Fault(ValueError):
    """One thing that is wrong with a file.

    Each call's sentence is extracted for translation, so it must be a literal.
    """

    def __init__(self, sentence: str, **figures: object) -> None:
        super().__init__(sentence)
        self.sentence = sentence
        self.figures = {name: quoted(_written(value)) for name, value in figures.items()}
        self.keys: Keys = ()

    def at(self, *keys: str | int) -> Self:
        """Points the fault at one value inside the table that is being checked, so that its line is reported."""
        self.keys = keys
        return self

    def worded(self, translate: Translate = str) -> str:
        return translate(self.sentence) % self.figures


def _written(value: object) -> object:
    """Writes a value as a file would, not as Python does. Tables and long lists are abbreviated."""
    if isinstance(value, dict):
        return "{ … }" if value else "{}"
    if isinstance(value, list | tuple):
        items = (f'"{each}"' if isinstance(each, str) else str(_written(each)) for each in value[:4])
        return f"[{', '.join(items)}{', …' * (len(value) > 4)}]"
    return json.dumps(value) if value is None or isinstance(value, bool) else value


def quoted(value: object) -> str:
    text = "".join(char if char.isprintable() else "?" for char in str(value)[: 10 * LONGEST_QUOTE])
    return " ".join(word if len(word) <= LONGEST_QUOTE else f"{word[:LONGEST_QUOTE]}…" for word in text.split(" "))


class Placed(NamedTuple):
    """A fault or a warning, and where it is."""

    # The place in the file's own words, such as ("card clinic", "shape").
    place: tuple[str, ...]
    fault: Fault
    # This is None for a fault of the whole file.
    line: int | None = None

    def worded(self, translate: Translate = str, cause: str | None = None) -> str:
        """Returns the place, the sentence and the line. If `cause` is given, it replaces the fault's own sentence."""
        words = ": ".join([*self.place, cause or self.fault.worded(translate)])
        return " ".join([words, Fault("(line %(line)s)", line=self.line).worded(translate)]) if self.line else words


class FileError(Exception):
    """A pack or an export cannot be used."""

    def __init__(self, *faults: Placed) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(each.worded() for each in self.faults)


def refused(fault: Fault, line: int | None = None) -> FileError:
    return FileError(Placed((), fault, line))


def not_one_of(word: object, known: Iterable[object]) -> Fault:
    return Fault("“%(word)s” is not known here. Use one of: %(known)s", word=word, known=", ".join(map(str, known)))


def unknown(word: object, known: Iterable[str]) -> Fault:
    """The fault for an unknown word. It suggests a similar known word, or else lists them all."""
    words = {each.casefold(): each for each in known}
    if isinstance(word, str) and (nearest := get_close_matches(quoted(word).casefold(), words, n=1)):
        return Fault("“%(word)s” is not known here. Did you mean “%(nearest)s”?", word=word, nearest=words[nearest[0]])
    return not_one_of(word, words.values())
