"""One board in the painter: its cells in words, its districts, and what fits at its edges."""

from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple

from app.packs.drafting import Contents
from app.packs.drawings import STREET, WATER
from app.packs.edits.boards import boards_in, scenarios_with, stand_in_pack, usual_size
from app.packs.edits.faces import Sketch
from app.packs.edits.values import valid
from app.packs.playability import cramped_districts
from app.packs.schema import MOST_BOARDS, FaceDrawing
from app.rules.boards import Board
from app.rules.city import City
from app.rules.layouts import ways_to_meet
from app.rules.shapes import Cell, neighbours
from app.web.language import _
from app.web.views.workshop.boards import EDGES
from app.web.views.workshop.faults import FaultLine, item_name
from app.web.views.workshop.frame import DraftFrame, DraftPage

# The style sheet has this many tints. Letters take them in turn.
_TINTS = 8
# The palette has at least this many letters.
_FIRST_BRUSHES = 4


class PaintedCell(NamedTuple):
    x: int
    y: int
    mark: str
    # "land", "water", "edge", "wet-edge" or "corner".
    kind: str
    tint: int | None
    words: str


class Brush(NamedTuple):
    letter: str
    tint: int


class PaintedDistrict(NamedTuple):
    brush: Brush
    cells: frozenset[Cell]
    is_cramped: bool


class Canvas(NamedTuple):
    position: int
    board: Board
    city: City
    rows: list[list[PaintedCell]]
    brushes: list[Brush]
    districts: list[PaintedDistrict]
    # For each edge's name, the boards that fit there, by their index.
    edges: dict[str, dict[int, Board]]
    all_boards: list[Board]
    usual_size: int
    # The names of the scenarios whose layout has this board.
    scenarios: list[str]
    # The faults that are not shown on the board itself.
    faults: list[FaultLine]

    @property
    def may_copy(self) -> bool:
        return len(self.all_boards) < MOST_BOARDS


@dataclass(frozen=True)
class PainterParts(DraftPage):
    template = "workshop/painter_saved.html"
    canvas: Canvas


@dataclass(frozen=True)
class PainterPage(PainterParts):
    template = "workshop/painter.html"


def _brush(letter: str) -> Brush:
    return Brush(letter, (ord(letter) - ord("a")) % _TINTS)


def _brushes(districts: list[PaintedDistrict]) -> list[Brush]:
    """The letters in use, and all of the alphabet up to the one after them."""
    used = {each.brush.letter for each in districts}
    last = max((ascii_lowercase.find(letter) for letter in used), default=0)
    return [_brush(letter) for letter in sorted(used.union(ascii_lowercase[: max(last + 2, _FIRST_BRUSHES)]))]


def _edge_cell(sketch: Sketch, cell: Cell) -> PaintedCell:
    inner, mark = sketch.nearest(cell), sketch.mark_at(cell)
    side = neighbours(inner).index(cell)
    what = _("open water") if sketch.is_wet(cell) else _("street") if mark == STREET else _("no street")
    words = _("%(edge)s, cell %(number)s: %(what)s") % {
        "edge": _(EDGES[side]),
        "number": inner[side % 2] + 1,
        "what": what,
    }
    return PaintedCell(*cell, mark, "wet-edge" if sketch.is_wet(cell) else "edge", None, words)


def _cell(sketch: Sketch, cell: Cell, cramped: set[Cell]) -> PaintedCell:
    mark = sketch.mark_at(cell)
    if sketch.is_edge(cell):
        return _edge_cell(sketch, cell)
    if not sketch.holds(cell):
        return PaintedCell(*cell, mark, "corner", None, _("Corner"))
    district = _("district %(letter)s, too small") if cell in cramped else _("district %(letter)s")
    what = _("open water") if mark == WATER else district % {"letter": mark}
    words = _("Row %(row)s, column %(column)s: %(what)s") % {"row": cell[1] + 1, "column": cell[0] + 1, "what": what}
    if mark == WATER:
        return PaintedCell(*cell, mark, "water", None, words)
    return PaintedCell(*cell, mark, "land", _brush(mark).tint, words)


def canvas_of(frame: DraftFrame, contents: Contents, index: int) -> Canvas:
    drafted = boards_in(contents)
    boards, sketch = [each.board for each in drafted], drafted[index].sketch
    board, around = boards[index], range(-1, sketch.size + 1)
    city = City.of_board(board)
    too_small = list(cramped_districts(city, stand_in_pack(contents)))
    districts = [
        PaintedDistrict(_brush(sketch.mark_at(cells[0])), frozenset(cells), district in too_small)
        for district in city.districts
        for cells in [city.grid.cells(district.area)]
    ]
    cramped = {cell for each in districts if each.is_cramped for cell in each.cells}
    sides = {
        at: {side for side, _turns in ways_to_meet(board, other)} for at, other in enumerate(boards) if at != index
    }
    return Canvas(
        position=index,
        board=board,
        city=city,
        rows=[[_cell(sketch, (x, y), cramped) for x in around] for y in around],
        brushes=_brushes(districts),
        districts=sorted(districts, key=lambda each: each.brush),
        edges={_(name): {at: boards[at] for at in sides if side in sides[at]} for side, name in enumerate(EDGES)},
        all_boards=boards,
        usual_size=usual_size(contents),
        scenarios=[item_name(contents, "scenario", at) for at in scenarios_with(contents, board.id)],
        faults=_not_shown_on_the_board(frame.faults_at("board", index), contents.items("board")[index]),
    )


def _not_shown_on_the_board(faults: list[FaultLine], fields: dict[str, object]) -> list[FaultLine]:
    """What is wrong with a face that can be read is shown in the painter's own words."""
    return (
        [each for each in faults if each.keys[2:3] != ("face",)] if valid(FaceDrawing, fields.get("face")) else faults
    )
