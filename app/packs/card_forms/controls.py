"""The controls of a form, one for each value that a table of the schema can hold."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from app.packs.document import fault_of
from app.packs.examples import EXAMPLES
from app.packs.fields import LARGEST_NUMBER
from app.packs.playability import FaultAt
from app.packs.writing import Fields

# A number that must be one of so few is picked, not typed.
_FEW_NUMBERS = 3


class Control(NamedTuple):
    # The path to its value, such as ("effects", "power").
    keys: tuple[str, ...]
    type: Literal["text", "shape", "number", "switch", "choice", "choices"]
    choices: tuple[str | int, ...] = ()
    low: int = -LARGEST_NUMBER
    high: int = LARGEST_NUMBER

    @property
    def name(self) -> str:
        return ".".join(self.keys)


def number_control(keys: tuple[str, ...], low: int, high: int) -> Control:
    if low > 0 and high - low < _FEW_NUMBERS:
        return Control(keys, "choice", tuple(range(low, high + 1)))
    return Control(keys, "number", low=low, high=high)


def controls_of(model: type[BaseModel]) -> list[Control]:
    """A list of tables, such as the clauses, has no control. Each of its items gets a form of its own."""
    root = model.model_json_schema()
    definitions: dict[str, dict[str, Any]] = root["$defs"]

    def resolved(schema: dict[str, Any]) -> dict[str, Any]:
        # An optional value is written as a choice between that value and null.
        schema = schema.get("anyOf", [schema])[0]
        return definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    def walk(keys: tuple[str, ...], schema: dict[str, Any]) -> Iterator[Control]:
        match resolved(schema):
            case {"properties": properties}:
                for key, each in properties.items():
                    yield from walk((*keys, key), each)
            case {"propertyNames": names, "additionalProperties": each}:
                for key in resolved(names)["enum"]:
                    yield from walk((*keys, key), each)
            case {"items": item}:
                if choices := resolved(item).get("enum"):
                    yield Control(keys, "choices", tuple(choices))
            case {"enum": choices}:
                yield Control(keys, "choice", tuple(choices))
            case {"type": "integer", "minimum": low, "maximum": high}:
                yield number_control(keys, low, high)
            case {"type": "boolean"}:
                yield Control(keys, "switch")
            case {"type": "string"}:
                yield Control(keys, "shape" if keys[-1] == "shape" else "text")
            case other:
                raise TypeError(f"A form has no control for {keys}: {other}")

    return list(walk((), root))


def value_at(fields: object, keys: tuple[str | int, ...]) -> Any:  # noqa: ANN401
    """Returns None if there is no such value. A draft may hold anything anywhere."""
    for key in keys:
        if isinstance(fields, list):
            fields = dict(enumerate(fields))
        fields = fields.get(key) if isinstance(fields, dict) else None
    return fields


def with_value(fields: Fields, keys: tuple[str, ...], value: object) -> dict[str, Any]:
    key, *inner = keys
    return {**fields, key: with_value(fields.get(key, {}), tuple(inner), value) if inner else value}


def faults_in(model: type[BaseModel], fields: Fields) -> list[FaultAt]:
    """The faults of one table by itself, each with its whole path inside that table."""
    try:
        model.model_validate(fields)
    except ValidationError as error:
        found = [(each["loc"], fault_of(each, EXAMPLES)) for each in error.errors(include_url=False)]
        return [FaultAt(keys + fault.keys, fault) for keys, fault in found]
    return []
