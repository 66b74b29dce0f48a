"""The viewer's language. Each request and socket sets it once, and all wording reads it from here."""

import re
from collections.abc import Iterable
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Literal

from babel import Locale
from babel.core import get_global, parse_locale
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LOCALES = Path(__file__).parents[1] / "locales"
LANGUAGE_COOKIE = "skyline_language"


@dataclass(frozen=True, eq=False)
class Language:
    code: str

    @cached_property
    def catalogue(self) -> NullTranslations:
        """The catalogue is compiled on first use, so that a corrected translation needs no build step."""
        if self.code == "en":
            return NullTranslations()
        compiled = BytesIO()
        with (LOCALES / f"{self.code}.po").open("rb") as file:
            write_mo(compiled, read_po(file), use_fuzzy=False)
        return GNUTranslations(BytesIO(compiled.getvalue()))

    @property
    def tag(self) -> str:
        """The language's code as HTML writes it, such as `zh-Hant`."""
        return self.code.replace("_", "-")

    @property
    def name(self) -> str:
        """The language's name in that language, such as "Deutsch"."""
        return Locale.parse(self.code).get_display_name() or self.code


# The source is written in English.
ENGLISH = Language("en")
LANGUAGES = {"en": ENGLISH} | {path.stem: Language(path.stem) for path in sorted(LOCALES.glob("*.po"))}

language: ContextVar[Language] = ContextVar("language", default=ENGLISH)


def _weight(preference: str) -> float:
    found = re.search(r";\s*q=([01](\.\d*)?)", preference)
    return float(found[1]) if found else 1.0


@lru_cache(maxsize=256)
def wishes_in(accept_language: str) -> tuple[str, ...]:
    """Returns the header's language codes, the most wanted first.

    A region implies its script, so Taiwan gives Traditional Chinese.
    """
    codes: list[str] = []
    for preference in sorted(filter(_weight, accept_language.split(",")), key=_weight, reverse=True):
        with suppress(ValueError):
            name, region, script, *_rest = parse_locale(preference.split(";")[0].strip(), sep="-")
            likely = get_global("likely_subtags").get(f"{name}_{region}", "")
            codes += [f"{name}_{script or (likely and parse_locale(likely)[2])}", name]
    return tuple(codes)


def language_for(chosen: str | None, accept_language: str, offered: dict[str, Language]) -> Language:
    """Returns the language that the viewer chose, or else the one that their browser prefers, or else English."""
    return next((offered[code] for code in (chosen, *wishes_in(accept_language[:200])) if code in offered), ENGLISH)


def _(message: str) -> str:
    return language.get().catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return language.get().catalogue.ngettext(one, many, count)


def N_(message: str) -> str:  # noqa: N802 (the name that extraction looks for)
    """Marks a message that is translated later, when the language is known."""
    return message


def listed(items: Iterable[object], style: Literal["standard", "or"] = "standard") -> str:
    code = language.get().code
    # Our English is British, with no comma before the last item.
    return format_list([str(item) for item in items], style, locale="en_GB" if code == "en" else code)


def figure(value: int) -> str:
    """Writes a number with a real minus sign instead of a hyphen."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else figure(value)
