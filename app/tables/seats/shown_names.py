"""Names as a page shows them: each visible, told apart from the others, and unable to reorder the words around it.

What is stored, exported and given by the API stays as it was typed.
"""

import unicodedata
from functools import lru_cache

import regex

# These draw nothing. Unicode calls all of them ignorable, except for the blank pattern of Braille.
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\N{BRAILLE PATTERN BLANK}]")
_DRAWN = regex.compile(r"[^\s\p{Mark}]")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")
_CHARACTER = regex.compile(r"\X")
_ISOLATE, _END_OF_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
# Cyrillic and Greek capitals that look like Latin ones.
_AS_LATIN = str.maketrans("АВЕКМНОРСТУХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEKMHOPCTYXIJSABEZHIKMNOPTYX")  # noqa: RUF001


def is_visible(text: str) -> bool:
    return bool(_DRAWN.search(_INVISIBLE.sub("", text)))


def isolated(text: str) -> str:
    """Text in a right-to-left script gets marks around it, which keep its direction from spreading."""
    return text if text.isascii() or not _RIGHT_TO_LEFT.search(text) else f"{_ISOLATE}{text}{_END_OF_ISOLATE}"


def shortened(name: str, length: int) -> str:
    """It cuts between whole characters as a reader sees them, and keeps the end of the name, where its number is."""
    characters = _CHARACTER.findall(name.replace(_ISOLATE, "").replace(_END_OF_ISOLATE, ""))
    if len(characters) <= length:
        return name
    number = characters[-2:] if characters[-2] == "#" else []
    return isolated("".join(characters[: length - 1 - len(number)]) + "…") + "".join(number)


def initial(name: str) -> str:
    """Returns the first whole character that a reader sees."""
    return next((each.upper() for each in _CHARACTER.findall(name) if is_visible(each)), "")


def _appearance(name: str) -> str:
    """Returns a key that is equal for two names which a reader could mistake for each other."""
    drawn = _INVISIBLE.sub("", unicodedata.normalize("NFKD", name))
    return " ".join(drawn.upper().translate(_AS_LATIN).split())


@lru_cache(maxsize=4096)
def shown_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """A name that is invisible, or looks like another, gets the number of its seat."""
    numbered = [
        f"{isolated(name)} #{seat}" if is_visible(name) else f"#{seat}" for seat, name in enumerate(names, start=1)
    ]
    looks = [_appearance(name) for name in names]
    # Somebody may have typed the very name that another seat gets by its number.
    taken = [*looks, *map(_appearance, numbered)]
    return tuple(
        isolated(name) if is_visible(name) and taken.count(look) == 1 else with_number
        for name, look, with_number in zip(names, looks, numbered, strict=True)
    )
