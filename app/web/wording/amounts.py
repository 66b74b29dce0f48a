"""Large numbers, shares and sizes, as the reader's language writes them."""

from babel.numbers import format_decimal, format_percent

from app.web.language import language

_MEGABYTE = 2**20
# Sizes stay in megabytes up to here, because the limit on the database is set in those.
_MOST_MEGABYTES = 10_000


def amount(number: float) -> str:
    return format_decimal(number, "#,##0.#" if number < 10 else "#,##0", locale=language.get().code)


def exact(number: float) -> str:
    """For a number that may be a half, or negative."""
    return format_decimal(number, locale=language.get().code).replace("-", "−")


def percentage_points(share: float) -> int:
    return round(100 * share)


def percent(share: float) -> str:
    """Only none and all are written as 0 % and 100 %."""
    rounded = min(max(share, 0.01), 0.99) if 0 < round(share, 9) < 1 else share
    return format_percent(rounded, locale=language.get().code)


def file_size(size: int) -> str:
    unit, name = (2**10, "kB") if size < _MEGABYTE else (_MEGABYTE, "MB")
    if size >= _MOST_MEGABYTES * _MEGABYTE:
        unit, name = 2**30, "GB"
    return f"{amount(size / unit)}\N{NO-BREAK SPACE}{name}"
