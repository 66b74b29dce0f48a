"""A draft's supply of zone tiles, and the ends of its tracks."""

from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from app.packs.drafting import Contents
from app.packs.drawings import read_shape
from app.packs.edits.supply import limits_in, shapes_in
from app.packs.fields import FARTHEST_TRACK_END, LARGEST_NUMBER
from app.rules.cards import ZONES, Kind
from app.rules.shapes import Shape
from app.web.views.workshop.frame import DraftFrame, DraftPage


class ShapeRow(NamedTuple):
    drawing: str
    shape: Shape
    counts: dict[Kind, int]

    @property
    def key(self) -> str:
        """The drawing, in characters that an element's id can have."""
        return "-".join(f"{x}_{y}" for x, y in self.shape)


class Supply(NamedTuple):
    rows: list[ShapeRow]
    totals: dict[Kind, int]
    most_tiles: int = LARGEST_NUMBER


@dataclass(frozen=True)
class TilesParts(DraftPage):
    template = "workshop/tiles_saved.html"
    supply: Supply
    limits: dict[str, tuple[int, int]]
    farthest_end: int = FARTHEST_TRACK_END


@dataclass(frozen=True)
class TilesTab(TilesParts):
    template = "workshop/tiles.html"


View = TypeVar("View", bound=TilesParts)


def tiles_view(view: type[View], frame: DraftFrame, contents: Contents) -> View:
    rows = [ShapeRow(drawing, read_shape(drawing), counts) for drawing, counts in shapes_in(contents).items()]
    totals = {zone: sum(row.counts[zone] for row in rows) for zone in ZONES}
    return view(frame, Supply(rows, totals), limits_in(contents))
