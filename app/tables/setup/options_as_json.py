"""A game's options as the fields of a JSON document or a form, made from the fields of `GameOptions`."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, TypeVar

from pydantic import BaseModel, Field, StrictBool, StrictInt, TypeAdapter, create_model

from app.packs.fields import Section
from app.rules.game_options import GameOptions
from app.rules.layouts import Layout
from app.tables.setup.option_checks import OPTION_NAMES

M = TypeVar("M", bound=BaseModel)


class PlacedBoard(Section):
    board: str
    x: StrictInt
    y: StrictInt
    turns: StrictInt = 0


_OPTIONS = TypeAdapter(GameOptions)
# JSON is read strictly, so neither `true` nor "3" counts as a number. A type that is not listed here is used as it is.
_JSON_TYPES: dict[object, object] = {
    bool: StrictBool,
    int: StrictInt,
    int | None: StrictInt | None,
    tuple[str, ...]: list[str],
    tuple[str, ...] | None: list[str] | None,
    Layout | None: list[PlacedBoard] | None,
}


def as_json(options: GameOptions) -> dict[str, Any]:
    values: dict[str, Any] = _OPTIONS.dump_python(options, mode="json")
    return values


def with_option_fields(*, without: tuple[str, ...] = ()) -> Callable[[type[M]], type[M]]:
    """Gives a model a field for each option that it does not declare itself."""

    def extended(model: type[M]) -> type[M]:
        defaults = as_json(GameOptions())
        added: dict[str, Any] = {
            each.name: (_JSON_TYPES.get(each.type, each.type), Field(defaults[each.name], **each.metadata))
            for each in fields(GameOptions)
            if each.name not in model.model_fields and each.name not in without
        }
        return create_model(model.__name__, __base__=model, __module__=model.__module__, **added)

    return extended


def options_in(document: BaseModel) -> GameOptions:
    return _OPTIONS.validate_python(document.model_dump(include=set(OPTION_NAMES), exclude_none=True))


def read_option(name: str, text: str) -> object:
    """The value that a form's text stands for. Raises pydantic's `ValidationError`."""
    return getattr(_OPTIONS.validate_python({name: text}), name)
