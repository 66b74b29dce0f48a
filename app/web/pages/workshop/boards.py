"""A draft's boards: their list, and the painter."""

import asyncio
import re
from typing import Annotated, Literal

from fastapi import Form, Request, Response
from pydantic import Field

from app.packs.drawings import LARGEST_BOARD
from app.packs.edits import boards
from app.packs.edits.boards import DraftBoard, boards_in, stand_in_pack
from app.packs.edits.faces import Sketch
from app.packs.faults import Fault
from app.packs.fields import Amount, Name
from app.rules.land.names import NAME_LISTS
from app.tables.setup.new_land import new_land_problem
from app.tables.tokens import new_key
from app.tables.workshop.drafts import Draft
from app.web.language import N_, _
from app.web.pages.responses import READ, Text
from app.web.pages.workshop.access import CurrentDraft, CurrentEditor, draft_router, frame_of, to_draft
from app.web.pages.workshop.entries import entered, entered_id, not_saved
from app.web.views.workshop.boards import boards_tab
from app.web.views.workshop.painter import PainterPage, PainterParts, canvas_of

router = draft_router()

_Side = Annotated[int, Field(ge=1, le=LARGEST_BOARD)]


def _board(draft: Draft, index: int) -> DraftBoard:
    draft.item("board", index)
    return boards_in(draft.contents)[index]


async def _generated(draft: Draft, board: DraftBoard, *, is_new: bool) -> DraftBoard:
    def drawn() -> DraftBoard:
        pack = stand_in_pack(draft.contents, *[board] * is_new)
        if problem := new_land_problem(pack, 1):
            raise problem
        return boards.generated(pack, board, new_key())

    return await asyncio.to_thread(drawn)


async def _painter(request: Request, draft: Draft, index: int, view: type[PainterParts] = PainterParts) -> Response:
    draft.item("board", index)
    frame = await frame_of(request, draft, "boards")
    return await asyncio.to_thread(lambda: view(frame, canvas_of(frame, draft.contents, index)).response())


@router.api_route("/boards", methods=READ)
async def list_boards(request: Request, draft: CurrentDraft, one: int = 0, other: int = 1) -> Response:
    """`one` and `other` are the two boards whose ways to meet are pictured."""
    frame = await frame_of(request, draft, "boards")
    return await asyncio.to_thread(lambda: boards_tab(frame, draft.contents, one, other).response())


@router.post("/boards")
async def add_board(editor: CurrentEditor, start: Annotated[Literal["blank", "generated"], Form()]) -> Response:
    board = boards.new_board(editor.draft.contents, _("New board"))
    return await _add(editor, await _generated(editor.draft, board, is_new=True) if start == "generated" else board)


async def _add(editor: CurrentEditor, board: DraftBoard) -> Response:
    draft = await editor.edit(lambda pack: pack.add("board", board.fields), N_("Add board %(id)s"), id=board.id)
    return to_draft(draft, f"/boards/{len(editor.draft.contents.items('board'))}")


@router.post("/boards/size")
async def resize_boards(editor: CurrentEditor, size: Text = "") -> Response:
    side = entered(_Side, size, _("Size of all boards"))
    draft = await editor.edit(
        lambda pack: boards.resize_boards(pack, editor.draft.contents, side),
        N_("Make all boards %(size)s×%(size)s"),
        size=side,
    )
    return to_draft(draft, "/boards")


@router.api_route("/boards/{index}", methods=READ)
async def open_board(request: Request, draft: CurrentDraft, index: int) -> Response:
    return await _painter(request, draft, index, PainterPage)


@router.post("/boards/{index}")
async def change_board(
    request: Request, editor: CurrentEditor, index: int, name: Text = "", id: Text = "", cost: Text = ""
) -> Response:
    old, contents = _board(editor.draft, index), editor.draft.contents
    id = entered_id(id, [each.id for each in boards_in(contents) if each.id != old.id])
    board = DraftBoard(id, entered(Name, name, _("Name")), entered(Amount, cost, _("Cost")), old.sketch)
    draft = await editor.edit(
        lambda pack: boards.change_board(pack, contents, index, board), N_("Change board %(id)s"), id=id
    )
    return await _painter(request, draft, index)


async def _redraw(editor: CurrentEditor, index: int, board: DraftBoard, sentence: str, **more: str) -> Draft:
    fields = editor.draft.item("board", index) | {"face": board.sketch.drawing} | more
    return await editor.edit(lambda pack: pack.change("board", index, fields), sentence, id=board.id)


@router.post("/boards/{index}/paint")
async def paint(request: Request, editor: CurrentEditor, index: int, stroke: Text = "") -> Response:
    """A stroke lists cells with their new marks, such as "0,0=a 1,0=~ 0,-1=#"."""
    board = _board(editor.draft, index)
    sketch = board.sketch
    for word in stroke.split():
        found = re.fullmatch(r"(-?[0-9]{1,2}),(-?[0-9]{1,2})=(.)", word)
        if not found or not sketch.takes(cell := (int(found[1]), int(found[2])), found[3]):
            raise not_saved(_("Boards"), Fault("%(given)s is no cell with a mark that it can have", given=word))
        sketch = sketch.painted(cell, found[3])
    draft = await _redraw(editor, index, board._replace(sketch=sketch), N_("Paint on board %(id)s"))
    return await _painter(request, draft, index)


@router.post("/boards/{index}/clear")
async def clear_board(editor: CurrentEditor, index: int) -> Response:
    blank = _board(editor.draft, index)._replace(sketch=Sketch(boards.usual_size(editor.draft.contents), {}))
    return to_draft(await _redraw(editor, index, blank, N_("Clear board %(id)s")), f"/boards/{index}")


@router.post("/boards/{index}/generate")
async def generate_board(editor: CurrentEditor, index: int) -> Response:
    old = _board(editor.draft, index)
    board = await _generated(editor.draft, old, is_new=False)
    # A name that the player has chosen stays.
    name = board.name if any(old.name in names for names in (*NAME_LISTS, [_("New board")])) else old.name
    return to_draft(await _redraw(editor, index, board, N_("Generate board %(id)s"), name=name), f"/boards/{index}")


@router.post("/boards/{index}/copy")
async def copy_board(editor: CurrentEditor, index: int) -> Response:
    board = _board(editor.draft, index)
    return await _add(editor, board._replace(id=boards.new_board(editor.draft.contents, "").id))


@router.post("/boards/{index}/remove")
async def remove_board(editor: CurrentEditor, index: int) -> Response:
    id = _board(editor.draft, index).id
    draft = await editor.edit(
        lambda pack: boards.remove_board(pack, editor.draft.contents, index), N_("Remove board %(id)s"), id=id
    )
    return to_draft(draft, "/boards")
