"""What is wrong with a file that somebody brings, and where."""

import json
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import NamedTuple, Self

# More than these are of no use to whoever mends the file, and more of a word than this.
MOST_FAULTS = 20
LONGEST_QUOTE = 60

# The way to a value, such as ("card", 3, "shape"). A number after a drawing's key is a row of it, counted from 0.
Keys = tuple[str | int, ...]


class Fault(ValueError):
    """The catalogues translate its sentence, which is extracted from each call."""

    def __init__(self, sentence: str, **figures: object) -> None:
        super().__init__(sentence)
        self.sentence = sentence
        self.figures = {name: quoted(_written(value)) for name, value in figures.items()}
        self.keys: Keys = ()

    def at(self, *keys: str | int) -> Self:
        """Points to the line of one value inside what is being checked."""
        self.keys = keys
        return self

    def worded(self, translate: Callable[[str], str] = str) -> str:
        return translate(self.sentence) % self.figures


def _written(value: object) -> object:
    """As a file would have it, and not as Python does. A table is not spelt out."""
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

    # In the file's own words, such as ("card clinic", "shape").
    place: tuple[str, ...]
    fault: Fault
    # None if it is about the whole file.
    line: int | None = None

    def worded(self, translate: Callable[[str], str] = str, cause: str | None = None) -> str:
        """`cause` stands in for the fault's own sentence."""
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
    """With the known word that is most like it, if one is."""
    words = {each.casefold(): each for each in known}
    if isinstance(word, str) and (nearest := get_close_matches(quoted(word).casefold(), words, n=1)):
        return Fault("“%(word)s” is not known here. Did you mean “%(nearest)s”?", word=word, nearest=words[nearest[0]])
    return not_one_of(word, words.values())
