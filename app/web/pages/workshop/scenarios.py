"""A draft's scenarios: their list, and the page on which one is changed and its boards are arranged."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import Form, Request, Response

from app.packs.edits.boards import stand_in_pack
from app.packs.edits.scenarios import DraftScenario, laid_out, new_scenario, scenarios_in, unused_scenario_id
from app.packs.faults import Fault
from app.packs.fields import Count, Name
from app.packs.schema import Money
from app.rules.cards import SPECIALS
from app.rules.layouts import MOST_BOARDS_LAID, Layout, dealt_layout
from app.tables.errors import Problem, TableError
from app.tables.setup.board_layout import with_board_moved, with_board_turned
from app.tables.tokens import new_key
from app.tables.workshop.drafts import Draft
from app.web.language import N_, _
from app.web.pages.responses import READ, Number, Text
from app.web.pages.workshop.access import CurrentDraft, CurrentEditor, draft_router, frame_of, to_draft
from app.web.pages.workshop.entries import entered, entered_id, not_saved
from app.web.views.workshop.scenarios import ScenarioPage, ScenarioParts, scenario_form, scenarios_tab

router = draft_router()


class _Opened:
    """One scenario of a draft, with the boards that it can use."""

    def __init__(self, draft: Draft, index: int) -> None:
        draft.item("scenario", index)
        self.boards = stand_in_pack(draft.contents).boards
        self.others = scenarios_in(draft.contents, self.boards)
        self.scenario = self.others.pop(index)

    def layout_with(self, board: str) -> Layout:
        """Raises unless the board lies in the scenario's layout."""
        if board not in (laid := [at.board for at in self.scenario.layout]):
            raise TableError(Problem.UNKNOWN_BOARD, board=board, known=", ".join(sorted(laid)))
        return self.scenario.layout


async def _shown(request: Request, draft: Draft, index: int, view: type[ScenarioParts] = ScenarioParts) -> Response:
    draft.item("scenario", index)
    frame = await frame_of(request, draft, "scenarios")
    return await asyncio.to_thread(lambda: view(frame, scenario_form(draft.contents, index)).response())


@router.api_route("/scenarios", methods=READ)
async def list_scenarios(request: Request, draft: CurrentDraft) -> Response:
    frame = await frame_of(request, draft, "scenarios")
    return await asyncio.to_thread(lambda: scenarios_tab(frame, draft.contents).response())


@router.post("/scenarios")
async def add_scenario(editor: CurrentEditor) -> Response:
    contents = editor.draft.contents
    return await _add(editor, new_scenario(contents, stand_in_pack(contents).boards, _("New scenario")))


async def _add(editor: CurrentEditor, scenario: DraftScenario) -> Response:
    draft = await editor.edit(lambda pack: pack.add("scenario", scenario.fields), N_("Add a scenario"))
    return to_draft(draft, f"/scenarios/{len(editor.draft.contents.items('scenario'))}#field-name")


@router.api_route("/scenarios/{index}", methods=READ)
async def open_scenario(request: Request, draft: CurrentDraft, index: int) -> Response:
    return await _shown(request, draft, index, ScenarioPage)


async def _save(request: Request, editor: CurrentEditor, index: int, new: DraftScenario, sentence: str) -> Response:
    draft = await editor.edit(lambda pack: pack.change("scenario", index, new.fields), sentence, name=new.name)
    return await _shown(request, draft, index)


@router.post("/scenarios/{index}")
async def change_scenario(
    request: Request,
    editor: CurrentEditor,
    index: int,
    land: Annotated[Literal["layout", "drawn", "free"], Form()],
    specials: Annotated[list[str], Form(default_factory=list)],
    name: Text = "",
    id: Text = "",
    money: Text = "",
    boards: Text = "",
) -> Response:
    """A scenario that gets a layout starts with as many boards as it drew."""
    opened, count = _Opened(editor.draft, index), entered(Count, boards, _("How many"))
    layout: Layout = ()
    if land == "layout":
        first = list(opened.boards)[: min(count, MOST_BOARDS_LAID)]
        layout = opened.scenario.layout or await asyncio.to_thread(laid_out, opened.boards, first)
    scenario = DraftScenario(
        entered_id(id, [each.id for each in opened.others]),
        entered(Name, name, _("Name")),
        entered(Money, money, _("Starting money")),
        tuple(each for each in SPECIALS if each in specials),
        layout,
        count,
        free=land == "free",
    )
    return await _save(request, editor, index, scenario, N_("Change %(name)s"))


async def _arrange(request: Request, editor: CurrentEditor, index: int, new: Callable[[_Opened], Layout]) -> Response:
    opened = _Opened(editor.draft, index)
    scenario = opened.scenario._replace(layout=await asyncio.to_thread(new, opened))
    return await _save(request, editor, index, scenario, N_("Arrange the boards of %(name)s"))


@router.post("/scenarios/{index}/move")
async def move_board(
    request: Request, editor: CurrentEditor, index: int, board: Text, x: Number, y: Number
) -> Response:
    return await _arrange(request, editor, index, lambda each: with_board_moved(each.layout_with(board), board, x, y))


@router.post("/scenarios/{index}/turn")
async def turn_board(request: Request, editor: CurrentEditor, index: int, board: Text) -> Response:
    return await _arrange(request, editor, index, lambda each: with_board_turned(each.layout_with(board), board))


@router.post("/scenarios/{index}/lay")
async def lay_board(request: Request, editor: CurrentEditor, index: int, board: Text) -> Response:
    def grown(opened: _Opened) -> Layout:
        layout = opened.scenario.layout
        if board not in opened.boards:
            raise TableError(Problem.UNKNOWN_BOARD, board=board, known=", ".join(opened.boards))
        if any(at.board == board for at in layout):
            return layout
        if len(layout) >= MOST_BOARDS_LAID:
            raise TableError(Problem.BOARD_COUNT, allowed=f"1–{MOST_BOARDS_LAID}", count=len(layout) + 1)
        return laid_out(opened.boards, [board], layout)

    return await _arrange(request, editor, index, grown)


@router.post("/scenarios/{index}/take")
async def take_board(request: Request, editor: CurrentEditor, index: int, board: Text) -> Response:
    """A layout keeps its last board."""

    def shrunk(opened: _Opened) -> Layout:
        return tuple(at for at in opened.scenario.layout if at.board != board) or opened.scenario.layout

    return await _arrange(request, editor, index, shrunk)


@router.post("/scenarios/{index}/shuffle")
async def shuffle_boards(request: Request, editor: CurrentEditor, index: int) -> Response:
    def shuffled(opened: _Opened) -> Layout:
        boards = {at.board: opened.boards[at.board] for at in opened.scenario.layout}
        with suppress(ValueError):
            return dealt_layout(boards, len(boards), new_key())
        fault = Fault(
            "the boards %(boards)s cannot be laid out with land to land and water to water", boards=", ".join(boards)
        )
        raise not_saved(_("Random layout"), fault)

    return await _arrange(request, editor, index, shuffled)


@router.post("/scenarios/{index}/copy")
async def copy_scenario(editor: CurrentEditor, index: int) -> Response:
    scenario = _Opened(editor.draft, index).scenario
    return await _add(editor, scenario._replace(id=unused_scenario_id(editor.draft.contents)))


@router.post("/scenarios/{index}/up")
async def move_up(editor: CurrentEditor, index: int) -> Response:
    name, to = _Opened(editor.draft, index).scenario.name, max(0, index - 1)
    draft = await editor.edit(lambda pack: pack.move("scenario", index, to), N_("Move %(name)s up"), name=name)
    return to_draft(draft, f"/scenarios#field-scenario-{to}")


@router.post("/scenarios/{index}/remove")
async def remove_scenario(editor: CurrentEditor, index: int) -> Response:
    name = _Opened(editor.draft, index).scenario.name
    draft = await editor.edit(lambda pack: pack.remove("scenario", index), N_("Remove “%(name)s”"), name=name)
    return to_draft(draft, "/scenarios")
