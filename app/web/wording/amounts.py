"""Large numbers and sizes, as the reader's language writes them."""

from babel.numbers import format_decimal

from app.web.language import language

_MEGABYTE = 2**20
# Sizes stay in megabytes up to here, because the limit on the database is set in those.
_MOST_MEGABYTES = 10_000


def amount(number: float) -> str:
    return format_decimal(number, "#,##0.#" if number < 10 else "#,##0", locale=language.get().code)


def file_size(size: int) -> str:
    unit, name = (2**10, "kB") if size < _MEGABYTE else (_MEGABYTE, "MB")
    if size >= _MOST_MEGABYTES * _MEGABYTE:
        unit, name = 2**30, "GB"
    return f"{amount(size / unit)}\N{NO-BREAK SPACE}{name}"
