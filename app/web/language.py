"""The viewer's language. Each request and socket sets it once, and all wording reads it from here."""

from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from gettext import NullTranslations, translation
from pathlib import Path
from typing import Literal

from babel import negotiate_locale
from babel.lists import format_list

LOCALES = Path(__file__).parents[1] / "locales"


@dataclass(frozen=True)
class Language:
    code: str
    catalogue: NullTranslations


ENGLISH = Language("en", NullTranslations())

language: ContextVar[Language] = ContextVar("language", default=ENGLISH)


@cache
def languages(locales: Path = LOCALES) -> dict[str, Language]:
    """English, which the source is written in, and each catalogue that has been compiled."""
    codes = [path.parents[1].name for path in locales.glob("*/LC_MESSAGES/messages.mo")]
    return {"en": ENGLISH} | {code: Language(code, translation("messages", locales, [code])) for code in codes}


def language_for(accept_language: str, offered: dict[str, Language]) -> Language:
    """Browsers list their languages in order of preference."""
    wishes = [wish.split(";")[0].strip().replace("-", "_") for wish in accept_language.split(",")]
    chosen = (negotiate_locale(wishes, list(offered)) or "").lower()
    return next((each for code, each in offered.items() if code.lower() == chosen), ENGLISH)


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
    """With a real minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else figure(value)
