"""Takes what is usable from a draft's raw data, in which any value may be of any type."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

adapter = cache(TypeAdapter)


def valid(kind: Any, value: object, otherwise: object = None) -> Any:  # noqa: ANN401
    """The value as the schema's type `kind` reads it, or else `otherwise`."""
    try:
        return adapter(kind).validate_python(value)
    except ValidationError:
        return otherwise


def table_in(tables: dict[str, Any], key: str) -> dict[str, Any]:
    return found if isinstance(found := tables.get(key), dict) else {}


def folded_id(value: object) -> str:
    """Ids are compared in this form."""
    return str(value).strip().lower()


def unused_id(candidates: Iterable[str], taken: Iterable[object]) -> str:
    folded = set(map(folded_id, taken))
    return next(each for each in candidates if folded_id(each) not in folded)
