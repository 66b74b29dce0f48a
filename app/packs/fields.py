"""What the tables of a pack file have in common, and the limits on their size."""

import unicodedata
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from app.packs.drawings import read_shape
from app.packs.faults import Fault, not_one_of, unknown
from app.rules.tracks import Effects, Track

LARGEST_NUMBER = 99
FARTHEST_TRACK_END = 30
LONGEST_NAME = 40
# The most items in any list on a card: its clauses, shapes, goals or services.
MOST_ITEMS = 8

UtilityName = Literal["power", "water", "garbage"]
TrackName = Literal[UtilityName, "happiness", "employment", "pollution", "traffic", "crime"]
ZoneName = Literal["residential", "commercial", "industrial"]

# The values of these fields are fixed keywords, so they are read in any letter case.
KEYWORDS = frozenset(
    [
        "kind",
        "service",
        "services",
        "utility",
        "specials",
        "at",
        "of",
        "away_from",
        "per",
        "track",
        "colour",
        "sort",
        "count",
        "module",
        "modules",
    ]
)


def _not_a_boolean(value: object) -> object:
    """Refuses true and false, which Pydantic would read as 1 and 0. A number in quotes is still accepted."""
    if isinstance(value, bool):
        raise Fault("a number belongs here, not “%(given)s”", given=value)
    return value.replace("−", "-") if isinstance(value, str) else value


_WHOLE = BeforeValidator(_not_a_boolean)

Whole = Annotated[int, _WHOLE]
Number = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER), _WHOLE]
Amount = Annotated[int, Field(ge=0, le=LARGEST_NUMBER), _WHOLE]
Count = Annotated[int, Field(ge=1, le=LARGEST_NUMBER), _WHOLE]
Stage = Annotated[int, Field(ge=1, le=3), _WHOLE]
LaterStage = Annotated[int, Field(ge=2, le=3), _WHOLE]
TrackEnd = Annotated[int, Field(ge=-FARTHEST_TRACK_END, le=FARTHEST_TRACK_END), _WHOLE]
FurtherCards = Annotated[int, Field(ge=0, le=2), _WHOLE]
# There are eight amenities: the six services, a statue and the city hall.
Amenities = Annotated[int, Field(ge=0, le=8), _WHOLE]
Few = Field(max_length=MOST_ITEMS)


def one_of(*allowed: int) -> AfterValidator:
    def check(number: int) -> int:
        if number not in allowed:
            raise not_one_of(number, allowed)
        return number

    return AfterValidator(check)


def one_line(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    # Zero-width joiners are allowed, because emoji and some scripts need them.
    if not name.replace("\u200c", "").replace("\u200d", "").isprintable():
        raise Fault("a name holds a character that cannot be shown: the ? in “%(name)s”", name=name)
    return name


def _id_as_text(value: object) -> object:
    """Strips an id, and turns a number into text, because a scenario's id is often typed without quotes."""
    return value.strip() if isinstance(value, str) else str(value) if type(value) is int else value


Id = Annotated[
    str, Field(max_length=LONGEST_NAME, pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$"), BeforeValidator(_id_as_text)
]
Art = Annotated[Id, AfterValidator(str.lower)]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME), AfterValidator(one_line)
]


def _drawn_shape(drawing: str) -> str:
    read_shape(drawing)
    return drawing


ShapeDrawing = Annotated[str, AfterValidator(_drawn_shape)]


def track_named(name: str) -> Track:
    return Track[name.upper()]


def effects_of(steps: Mapping[TrackName, int]) -> Effects:
    return tuple(sorted((track_named(name), count) for name, count in steps.items() if count))


def check_fields(table: BaseModel, what: str, needed: Mapping[str, bool]) -> None:
    """Raises `Fault` if a field that is needed is missing, or if one that is not needed is given."""
    for field, is_needed in needed.items():
        if is_needed and not getattr(table, field):
            raise Fault("with %(what)s, it needs %(field)s", what=what, field=field).at(field)
        if getattr(table, field) and not is_needed:
            raise Fault("with %(what)s, it takes no %(field)s", what=what, field=field).at(field)


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _knows_its_fields(cls, given: object) -> object:
        for field in given if isinstance(given, dict) else ():
            if field not in cls.model_fields:
                raise unknown(field, cls.model_fields).at(field)
        return given
