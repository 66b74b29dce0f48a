"""What the tables of a pack file have in common."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from app.packs.drawings import read_shape
from app.rules.tracks import Effects, Track

UtilityName = Literal["power", "water", "garbage"]
TrackName = UtilityName | Literal["happiness", "employment", "pollution", "traffic", "crime"]
ZoneName = Literal["residential", "commercial", "industrial"]
Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$")]


def _drawn_shape(drawing: str) -> str:
    read_shape(drawing)
    return drawing


ShapeDrawing = Annotated[str, AfterValidator(_drawn_shape)]


def track_named(name: str) -> Track:
    return Track[name.upper()]


def effects_of(steps: Mapping[TrackName, int]) -> Effects:
    return tuple(sorted((track_named(name), count) for name, count in steps.items() if count))


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid")
