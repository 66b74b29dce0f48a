"""How each kind of value is written in a cell, and read from what people type there. A reader raises `Fault`."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, get_args

from app.packs.drawings import marks_of
from app.packs.faults import Fault, unknown
from app.packs.fields import TrackName
from app.rules.cards import Service

ROMAN_STAGES = {"i": 1, "ii": 2, "iii": 3}

_DASHES = str.maketrans(dict.fromkeys("−–—\u2010\u2011", "-"))
# 1.000 and 1,000 are left out, because in many countries they mean a thousand.
_WHOLE_NUMBER = re.compile(r"([+-]?) ?(\d{1,9})(?:[.,](?!000$)0*)?(?:e\+?0+)?")
_AND = re.compile(r"[,;/&、\n]|\band\b")
_BOUND = re.compile(
    r" ?(?:(?P<sign>[<>]=?|=|min|max) ?(?P<figure>[+-]?\d{1,9})"
    r"|(?P<low>[+-]?\d{1,9}) ?(?:\+|(?:to|\.\.\.?|-) ?(?P<high>[+-]?\d{1,9})))"
)
_MONTH = (
    r"(?:jan|feb)(?:r?uary?)?|m[aä]?r(?:ch|z)?|apr(?:il)?|ma[iy]|ju[nl][iy]?|aug(?:ust)?"
    r"|(?:sept?|o[ck]t|nov|de[cz])(?:ember|ober)?"
)
# What a spreadsheet program does not leave as it is when it opens a CSV file: a formula, an error, true and false, and
# whatever could be a number, a date or a time. Only a plain whole number is written back as it was.
_CONVERTED = re.compile(
    r"[=+\-@#\uff1d\uff0b\uff0d\uff20].*|err:\d+|true|false|wahr|falsch|(?![1-9]\d{0,9}$)(?=.*\d)"
    rf"(?>[\W\det年月日]|[ap]m|{_MONTH})+",
    re.IGNORECASE | re.DOTALL,
)


def guarded(text: str) -> str:
    """Puts an apostrophe before a text that a spreadsheet program would run or convert. `read_text` takes it off."""
    return f"'{text}" if _CONVERTED.fullmatch(text.lstrip("'").strip()) else text


def read_text(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    return text[1:] if text.startswith("'") and guarded(text) != text else text


def _plain(text: str) -> str:
    """Evens out letter case, dashes, and the full-width forms that a Chinese keyboard types."""
    return unicodedata.normalize("NFKC", text.removeprefix("'")).translate(_DASHES).casefold().strip()


def is_dash(text: str) -> bool:
    return _plain(text) == "-"


def read_number(text: str) -> int:
    if found := _WHOLE_NUMBER.fullmatch(_plain(text)):
        return int(found[1] + found[2])
    raise Fault("a whole number belongs here, not “%(given)s”", given=text)


def read_stage(text: str) -> int:
    return ROMAN_STAGES.get(_plain(text)) or read_number(text)


def read_word(known: Sequence[str], text: str) -> str:
    if _plain(text) not in known:
        raise unknown(text, known)
    return _plain(text)


def read_shape_drawing(text: str) -> str:
    """An x counts as a cell too, since # is awkward on some keyboards."""
    return "/".join(marks_of(_plain(text).replace("x", "#")))


def write_shape_drawing(drawing: str) -> str:
    return "/".join(marks_of(drawing))


def read_services(text: str) -> list[str]:
    words = _AND.sub(" ", _plain(text)).replace("+", " ").split()
    return list(dict.fromkeys(read_word(list(Service), word) for word in words))


def write_services(services: list[str]) -> str:
    return " and ".join(services)


def read_bounds(text: str) -> dict[str, dict[str, int]]:
    """Reads what a condition asks of the tracks, such as "happiness >= 6 and crime <= 0"."""
    tracks: dict[str, dict[str, int]] = {}
    for part in _AND.split(_plain(text).replace("≥", ">=").replace("≤", "<=").replace(":", " ")):
        if not (part := " ".join(part.split())):
            continue
        word, rest = re.split(r"(?![a-z])", part, maxsplit=1)
        if not word or not (found := _BOUND.fullmatch(rest)):
            example = "happiness >= 6 and crime <= 1"
            raise Fault(
                "“%(given)s” does not have the right form. For example: %(example)s", given=text, example=example
            )
        bounds = tracks.setdefault(read_word(get_args(TrackName), word), {})
        for end, figure in _ends(found).items():
            if bounds.setdefault(end, figure) != figure:
                raise Fault("it has two values for the %(end)s of %(track)s", end=end, track=word)
    return tracks


def _ends(bound: re.Match[str]) -> dict[str, int]:
    if bound["low"]:
        return {"min": int(bound["low"])} | ({"max": int(bound["high"])} if bound["high"] else {})
    figure = int(bound["figure"])
    least, most = {"min": figure}, {"max": figure}
    strict = {">": {"min": figure + 1}, "<": {"max": figure - 1}}
    return {">=": least, "min": least, "<=": most, "max": most, "=": least | most, **strict}[bound["sign"]]


def write_bounds(tracks: dict[str, dict[str, Any]]) -> str:
    signs = {"min": ">=", "max": "<="}
    return " and ".join(
        f"{track} {signs[end]} {figure}" for track, bounds in tracks.items() for end, figure in bounds.items()
    )
