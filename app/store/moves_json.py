"""Moves as JSON: one form for the log, the API and the pages."""

import json
from typing import Annotated

from pydantic import BeforeValidator, ConfigDict, Field, TypeAdapter

from app.rules.moves import Move

MOVE_FORMAT = 1

TaggedMove = Annotated[Move, Field(discriminator="type")]

_EXACT = ConfigDict(extra="forbid", strict=True)
_MOVE: TypeAdapter[Move] = TypeAdapter(TaggedMove, config=_EXACT)
_MOVES: TypeAdapter[tuple[Move, ...]] = TypeAdapter(tuple[TaggedMove, ...], config=_EXACT)


def read_move(text: str) -> Move:
    """Raises pydantic's `ValidationError`."""
    return _MOVE.validate_json(text)


def read_moves(text: str) -> tuple[Move, ...]:
    return _MOVES.validate_json(text)


def write_move(move: Move) -> str:
    return _MOVE.dump_json(move, exclude_none=True).decode()


def write_moves(moves: tuple[Move, ...]) -> str:
    return _MOVES.dump_json(moves, exclude_none=True).decode()


# The type of a move inside a larger document. It is read as strictly as a move of the log: `true` is not accepted as a
# pile, nor "3" as a coordinate.
SentMove = Annotated[TaggedMove, BeforeValidator(lambda value: read_move(json.dumps(value)))]
