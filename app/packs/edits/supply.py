"""A draft's zone tiles, and the ends of its tracks."""

from collections.abc import Mapping

from app.packs.drafting import Contents
from app.packs.drawings import read_shape
from app.packs.editing import PackEditor
from app.packs.edits.values import table_in, valid
from app.packs.faults import Fault, refused
from app.packs.fields import Count, ShapeDrawing, TrackEnd, track_named
from app.packs.reading import standard_pack
from app.packs.schema import MOST_SHAPES, LimitsTable, stocks_of
from app.rules.cards import ZONES, Kind
from app.rules.shapes import Shape, orientations
from app.rules.supply import Stock


def _counts_in(contents: Contents, zone: Kind) -> dict[str, int]:
    """The number of tiles for each drawing. Faulty entries are left out."""
    written = table_in(table_in(contents.tables, "tiles"), zone)
    sound = [(key, valid(Count, count)) for key, count in written.items() if valid(ShapeDrawing, key)]
    return dict([(drawing, count) for drawing, count in sound if count][:MOST_SHAPES])


def stocks_in(contents: Contents) -> dict[Kind, tuple[Stock, ...]]:
    return {zone: stocks_of(_counts_in(contents, zone)) for zone in ZONES}


def shapes_in(contents: Contents) -> dict[str, dict[Kind, int]]:
    """One drawing of each tile, however it is turned, with its number in each colour. The smallest come first."""
    drawings: dict[Shape, str] = {}
    shapes: dict[str, dict[Kind, int]] = {}
    for zone in ZONES:
        for drawing, count in _counts_in(contents, zone).items():
            first = drawings.setdefault(min(orientations(read_shape(drawing))), drawing)
            shapes.setdefault(first, dict.fromkeys(ZONES, 0))[zone] += count
    return dict(sorted(shapes.items(), key=lambda each: each[0].count("#")))


def is_same_tile(one: str, other: str) -> bool:
    return read_shape(one) in orientations(read_shape(other))


def set_counts(editor: PackEditor, contents: Contents, drawing: str, wanted: Mapping[Kind, int]) -> None:
    """Gives one shape these numbers of tiles. Raises `FileError` if a colour would have too many shapes."""
    for zone in ZONES:
        counts = _counts_in(contents, zone)
        if zone in wanted:
            same = [each for each in counts if is_same_tile(each, drawing)] or [drawing]
            counts |= dict.fromkeys(same, 0) | {same[0]: wanted[zone]}
        counts = {each: count for each, count in counts.items() if count}
        if len(counts) > MOST_SHAPES:
            raise refused(Fault("one colour has at most %(limit)s shapes", limit=MOST_SHAPES))
        if counts != table_in(contents.tables, "tiles").get(zone):
            editor.set_tiles(zone, counts)


def limits_in(contents: Contents) -> dict[str, tuple[int, int]]:
    """A track whose ends are faulty has those of the standard pack."""
    limits = {}
    for key in LimitsTable.model_fields:
        low, high = valid(tuple[TrackEnd, TrackEnd], table_in(contents.tables, "limits").get(key), (1, 0))
        limits[key] = (low, high) if low <= 0 <= high else standard_pack().limits[track_named(key)]
    return limits
