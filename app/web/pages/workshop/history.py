"""Undoing and redoing a draft's changes, and mending the faults that have no form."""

import re

from fastapi import Request, Response

from app.packs.remedies import remedy_for
from app.tables.errors import Problem, TableError
from app.tables.workshop.drafts import Draft
from app.web.pages.responses import Number, Text
from app.web.pages.workshop.access import CurrentDraft, CurrentEditor, draft_router, saved, to_draft
from app.web.views.workshop.faults import PAGES_OF_ITEMS, TAB_PATHS, remedy_description
from app.web.views.workshop.frame import draft_url

router = draft_router()


def back_to(draft: Draft, address: str) -> Response:
    """Leads to the draft's page at this address, or to its tab if that page's item no longer exists."""
    path = address.removeprefix(draft_url(draft.id))
    if path == address or not re.fullmatch(r"(/[\w/-]*)?(\?[\w=&%+.*-]*)?", path, re.ASCII):
        return to_draft(draft)
    for part, page in PAGES_OF_ITEMS.items():
        if (found := re.match(rf"{page}/(\d{{1,9}})", path)) and int(found[1]) >= len(draft.contents.items(part)):
            return to_draft(draft, TAB_PATHS[part])
    return to_draft(draft, path)


@router.post("/undo")
async def undo(editor: CurrentEditor, back: Text = "") -> Response:
    return back_to(await editor.drafts.step(editor.attempt, is_redo=False), back)


@router.post("/redo")
async def redo(editor: CurrentEditor, back: Text = "") -> Response:
    return back_to(await editor.drafts.step(editor.attempt, is_redo=True), back)


@router.post("/mend")
async def mend(editor: CurrentEditor, fault: Number, back: Text = "") -> Response:
    """`fault` is an index into the faults of the version that the player saw."""
    contents, faults = editor.draft.contents, editor.draft.diagnosis.faults
    if not (0 <= fault < len(faults) and (remedy := remedy_for(contents, faults[fault].keys))):
        raise TableError(Problem.NO_SUCH_ITEM)
    sentence, figures = remedy_description(contents, remedy)
    return back_to(await editor.edit(remedy.apply, sentence, **figures), back)


@router.get("/state")
async def current_state(request: Request, draft: CurrentDraft) -> Response:
    """A page asks when its player returns to it, in case another tab has changed the draft."""
    return await saved(request, draft)
