"""The columns of a sheet of cards, which hold every field of `CardTable`."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError

from app.packs.fields import LARGEST_NUMBER, TrackName, UtilityName, ZoneName
from app.packs.schema import CardTable
from app.packs.spreadsheets import cells
from app.packs.writing import Fields, plain
from app.rules.cards import STAGES, ZONES, Kind, Service

# What a cell shows. An empty cell is "".
Shown = int | str


class Column(NamedTuple):
    header: str
    # The path to its value in a card's table.
    keys: tuple[str, ...]
    read: Callable[[str], object]
    write: Callable[[Any], Shown] = str
    # The words or numbers of its drop-down list, if it has one.
    choices: tuple[Shown, ...] = ()
    # The lowest number that it takes. None if it takes no numbers.
    lowest: int | None = None

    def value_in(self, card: Fields) -> object:
        value: object = card
        for key in self.keys:
            value = value.get(key) if isinstance(value, dict) else None
        return value

    def shown(self, card: Fields) -> Shown:
        if (value := self.value_in(card)) is None:
            return ""
        # A draft's card may hold anything in any field. It is shown as it is, so that it can be put right.
        with suppress(AttributeError, KeyError, TypeError):
            return self.write(value)
        return str(value)


def _number(header: str, *keys: str, lowest: int = -LARGEST_NUMBER) -> Column:
    return Column(header, keys, cells.read_number, _whole, lowest=lowest)


def _whole(value: object) -> Shown:
    return value if type(value) is int else str(value)


def _choice(field: str, *words: str) -> Column:
    return Column(field, (field,), partial(cells.read_word, words), choices=tuple(map(str, words)))


_TRACKS = get_args(TrackName)
# Nearly all rewards are money or happiness, so those come first.
_REWARDS = dict.fromkeys(["money", "happiness", *_TRACKS])

COLUMNS = (
    Column("id", ("id",), cells.read_text),
    Column("name", ("name",), cells.read_text),
    Column("stage", ("stage",), cells.read_stage, _whole, STAGES, lowest=min(STAGES)),
    _choice("kind", *ZONES, Kind.UTILITY, Kind.SERVICE),
    _number("cost", "cost", lowest=0),
    *(_number(track, "effects", track) for track in _TRACKS),
    _choice("service", *Service),
    _choice("utility", *get_args(UtilityName)),
    Column("shape", ("shape",), cells.read_shape_drawing, cells.write_shape_drawing),
    Column("needs_services", ("condition", "services"), cells.read_services, cells.write_services, tuple(Service)),
    *(_number(f"needs_{zone}", "condition", "zones", zone, lowest=0) for zone in get_args(ZoneName)),
    Column("needs_tracks", ("condition", "tracks"), cells.read_bounds, cells.write_bounds),
    *(_number(f"reward_{name}", "reward", name, lowest=0 if name == "money" else -LARGEST_NUMBER) for name in _REWARDS),
)
REQUIRED = tuple(name for name, field in CardTable.model_fields.items() if field.is_required())


def shown_row(card: Fields) -> dict[str, Shown]:
    """A card's cells, by their headers. The card need not be valid."""
    with suppress(ValidationError):
        card = plain(CardTable.model_validate(card))
    return {column.header: column.shown(card) for column in COLUMNS}
