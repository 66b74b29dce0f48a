"""A draft's boards. The scenarios follow a board that is removed or gets another id."""

from dataclasses import replace
from statistics import mode
from string import ascii_uppercase
from typing import Any, NamedTuple

from app.packs.drafting import Contents
from app.packs.drawings import read_terrain, write_terrain
from app.packs.editing import PackEditor
from app.packs.edits.faces import Sketch, sketch_of
from app.packs.edits.supply import stocks_in
from app.packs.edits.values import folded_id, unused_id, valid
from app.packs.fields import Amount, Count, Id, Name
from app.packs.reading import standard_pack
from app.rules.boards import Board
from app.rules.land.generator import draw_boards
from app.rules.land.measures import measures_of
from app.rules.layouts import ways_to_meet
from app.rules.pack import Pack

USUAL_COST = 4
# The generator gets this many tries to draw a board that fits with all the others.
GENERATOR_TRIES = 6


class DraftBoard(NamedTuple):
    """A [[board]], with a usable value in place of each faulty one. Its id is always its own."""

    id: str
    name: str
    cost: int
    sketch: Sketch

    @property
    def board(self) -> Board:
        return Board(self.id, self.name, self.cost, *read_terrain(self.sketch.drawing))

    @property
    def fields(self) -> dict[str, Any]:
        return {"id": self.id, "name": self.name, "cost": self.cost, "face": self.sketch.drawing}


def usual_size(contents: Contents) -> int:
    sketches = [sketch_of(fields.get("face")) for fields in contents.items("board")]
    return mode([each.size for each in sketches if each] or [each.size for each in standard_pack().boards.values()])


def boards_in(contents: Contents) -> list[DraftBoard]:
    items, blank = contents.items("board"), Sketch(usual_size(contents), {})
    boards: list[DraftBoard] = []
    for fields in items:
        id, earlier = valid(Id, fields.get("id")), [folded_id(each.id) for each in boards]
        if id is None or folded_id(id) in earlier:
            id = unused_id(ascii_uppercase, earlier + [each.get("id") for each in items])
        name, cost = valid(Name, fields.get("name"), id), valid(Amount, fields.get("cost"), USUAL_COST)
        boards.append(DraftBoard(id, name, cost, sketch_of(fields.get("face")) or blank))
    return boards


def new_board(contents: Contents, name: str) -> DraftBoard:
    """A board that is all land, with the first free letter as its id."""
    id = unused_id(ascii_uppercase, [each.id for each in boards_in(contents)])
    return DraftBoard(id, name, USUAL_COST, Sketch(usual_size(contents), {}))


def stand_in_pack(contents: Contents, *more: DraftBoard) -> Pack:
    """The draft's boards, at one size, and its tiles. The standard pack lends the rest, so the rules can be asked."""
    size = usual_size(contents)
    boards = {each.id: each._replace(sketch=each.sketch.resized(size)).board for each in (*boards_in(contents), *more)}
    return replace(standard_pack(), boards=boards, supply=stocks_in(contents))


def generated(pack: Pack, board: DraftBoard, deal: str) -> DraftBoard:
    """New land for one of the pack's boards, with a name to suit it. Raises `NoNewLand`."""
    measures = measures_of(pack, 1)
    others = [each for each in pack.boards.values() if each.id != board.id]
    for attempt in range(GENERATOR_TRIES):
        [(name, water, face)] = draw_boards(measures, f"{deal}-{attempt}").values()
        drawn = Board(board.id, name, board.cost, measures.size, water, face)
        if all(ways_to_meet(drawn, other) for other in others):
            break
    return board._replace(name=name, sketch=sketch_of(write_terrain(drawn)) or board.sketch)


def resize_boards(editor: PackEditor, contents: Contents, size: int) -> None:
    for index, (fields, board) in enumerate(zip(contents.items("board"), boards_in(contents), strict=True)):
        editor.change("board", index, fields | {"face": board.sketch.resized(size).drawing})


def _names(position: object, board_id: str) -> bool:
    return isinstance(position, dict) and folded_id(position.get("board")) == folded_id(board_id)


def scenarios_with(contents: Contents, board_id: str) -> dict[int, dict[str, Any]]:
    """The scenarios whose layout has this board, by their index."""
    return {
        index: fields
        for index, fields in enumerate(contents.items("scenario"))
        if isinstance(layout := fields.get("layout"), list) and any(_names(at, board_id) for at in layout)
    }


def change_board(editor: PackEditor, contents: Contents, index: int, board: DraftBoard) -> None:
    editor.change("board", index, board.fields)
    written = str(contents.items("board")[index].get("id"))
    # An id that two boards have stays with the first of them.
    if any(folded_id(each.id) == folded_id(written) for each in boards_in(contents)[:index]):
        return
    for number, fields in scenarios_with(contents, written).items():
        layout = [at | {"board": board.id} if _names(at, written) else at for at in fields["layout"]]
        editor.change("scenario", number, fields | {"layout": layout})


def remove_board(editor: PackEditor, contents: Contents, index: int) -> None:
    """The board leaves every layout, and no scenario draws more boards than are left."""
    editor.remove("board", index)
    boards, scenarios = boards_in(contents), contents.items("scenario")
    for number, fields in scenarios_with(contents, boards[index].id).items():
        layout = [at for at in fields["layout"] if not _names(at, boards[index].id)]
        editor.change("scenario", number, fields | {"layout": layout, "boards": None if layout else 1})
    for number, fields in enumerate(scenarios):
        if not fields.get("layout") and valid(Count, fields.get("boards"), 0) > len(boards) - 1 > 0:
            editor.change("scenario", number, fields | {"boards": len(boards) - 1})
