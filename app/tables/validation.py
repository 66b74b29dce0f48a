"""Tidying the text that players type, and checking it against its limits."""

import unicodedata

from app.tables.errors import Problem, TableError

NAME_LENGTH = 40
DEAL_LENGTH = 100
MESSAGE_LENGTH = 500

# These characters would reverse the direction of the sentence around a name.
_DIRECTION_OVERRIDES = {*map(chr, range(0x202A, 0x202F)), *map(chr, range(0x2066, 0x206A))}
# The further characters are not allowed in XML, so they would break the postcard.
_REFUSED = _DIRECTION_OVERRIDES | {"\ufffe", "\uffff"}
# At most this many code points compose into one character.
_LONGEST_COMPOSITION = 4


def _checked(text: str, limit: int, too_long: Problem) -> str:
    # Normalising takes time by the square of the number of accents, so it is skipped for a text that would still be too
    # long.
    if len(text) <= _LONGEST_COMPOSITION * limit:
        text = unicodedata.normalize("NFC", text)
    if len(text) > limit:
        raise TableError(too_long, length=len(text), limit=limit)
    if any(unicodedata.category(char) in ("Cc", "Cs") or char in _REFUSED for char in text):
        raise TableError(Problem.UNPRINTABLE)
    return text


def _one_line(text: str) -> str:
    """Returns the text on one line, or an empty string if none of it is visible."""
    line = " ".join(text.split())
    return line if any(unicodedata.category(char) not in ("Cf", "Zs") for char in line) else ""


def clean_name(text: str) -> str:
    if name := _checked(_one_line(text), NAME_LENGTH, Problem.NAME_TOO_LONG):
        return name
    raise TableError(Problem.NAME_MISSING)


def clean_message(text: str) -> str:
    if message := _checked(_one_line(text), MESSAGE_LENGTH, Problem.MESSAGE_TOO_LONG):
        return message
    raise TableError(Problem.MESSAGE_MISSING)


def clean_deal(text: str) -> str:
    """The same words give the same deal, whichever way a keyboard writes their accents."""
    return _checked(text.strip(), DEAL_LENGTH, Problem.DEAL_TOO_LONG)
