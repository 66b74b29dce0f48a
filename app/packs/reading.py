"""From a pack's text to the rules' objects."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from pydantic import ValidationError

from app.packs.schema import PackFile
from app.rules.pack import Pack


class PackError(Exception):
    """The text is not a usable pack. The message says where, and why."""


@lru_cache(maxsize=16)
def read_pack(text: str) -> Pack:
    try:
        tables = tomllib.loads(text)
        return PackFile.model_validate(tables).pack()
    except tomllib.TOMLDecodeError as error:
        raise PackError(f"not valid TOML: {error}") from None
    except ValidationError as error:
        first = error.errors()[0]
        parts = [*_place(tables, first["loc"]), first["msg"].removeprefix("Value error, ")]
        raise PackError(": ".join(parts)) from None


def _place(tables: dict[str, Any], path: tuple[int | str, ...]) -> list[str]:
    """The path to a field, with a card or a board called by its id. People count from 1."""
    counted = [part + 1 if isinstance(part, int) else part for part in path]
    words = [str(part) for part in counted if not str(part).startswith(("[", "literal["))]
    match path:
        case ("big_tiles", str(), int(), *_):
            return _place(tables["big_tiles"], path[1:])
        case (str(table), int(index), *_):
            entry = tables[table][index]
            name = entry.get("id") if isinstance(entry, dict) else None
            return [f"{table} {name or index + 1}", *words[2:]]
    return words


@cache
def standard_text() -> str:
    return files("app.packs").joinpath("standard.toml").read_text(encoding="utf-8")


def standard_pack() -> Pack:
    return read_pack(standard_text())
