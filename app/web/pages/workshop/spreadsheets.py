"""A draft's construction cards as a spreadsheet: out, and back in after a preview."""

import asyncio
from typing import Literal

from babel.numbers import get_decimal_symbol
from fastapi import Request, Response, UploadFile

from app.packs.faults import FileError, quoted
from app.tables.errors import Problem, TableError
from app.web.dependencies import rate_limits_of, registry_of
from app.web.language import N_, _, language
from app.web.pages.forms import outcome_of
from app.web.pages.responses import READ, Text, download
from app.web.pages.workshop.access import CurrentDraft, CurrentEditor, OwnDraft, draft_router, frame_of, to_draft
from app.web.password import admit
from app.web.rate_limits import Rate
from app.web.routing import FILE_IN_A_FORM, guarded
from app.web.views.workshop.spreadsheets import SpreadsheetTab, preview_tab
from app.web.wording.errors import what_is_wrong

router = draft_router()

_MEDIA_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
}


@router.api_route("/spreadsheet", methods=READ)
async def spreadsheet(request: Request, draft: CurrentDraft, preview: str = "") -> Response:
    frame = await frame_of(request, draft, "spreadsheet")
    if frame.may_change and (found := registry_of(request).previews.get(draft, preview)):
        return await asyncio.to_thread(lambda: preview_tab(frame, found).response())
    problem = what_is_wrong(TableError(Problem.PREVIEW_GONE)) if preview else None
    return SpreadsheetTab(frame, len(draft.contents.items("card")), problem).response()


@router.api_route("/cards.{kind}", methods=READ)
async def download_cards(request: Request, draft: CurrentDraft, kind: Literal["xlsx", "csv"]) -> Response:
    def written() -> bytes:
        # Loading openpyxl is slow, so the server does not do it at its start.
        from app.packs.spreadsheets.exporting import export_cards

        # Where numbers have a decimal comma, Excel expects semicolons.
        return export_cards(draft.text, kind, _, ";" if get_decimal_symbol(language.get().code) == "," else ",")

    rate_limits_of(request).spend(request.scope, Rate.DRAFT_CHANGES)
    return download(await asyncio.to_thread(written), _MEDIA_TYPES[kind], draft.name, kind)


@router.post("/spreadsheet")
@guarded(body_limit=FILE_IN_A_FORM)
async def upload_cards(request: Request, draft: OwnDraft, file: UploadFile) -> Response:
    """This changes nothing yet."""
    frame, cards = await frame_of(request, draft, "spreadsheet"), len(draft.contents.items("card"))
    name = quoted(file.filename or _("The file"))
    try:
        admit(request, Rate.FILES)
        preview = await registry_of(request).previews.make(draft, await file.read(), name)
    except FileError as error:
        problem = _("%(file)s cannot be used, so nothing was changed.") % {"file": name}
        return SpreadsheetTab(frame, cards, problem, tuple(each.worded(_) for each in error.faults)).response(422)
    except TableError as error:
        status, words = outcome_of(error)
        return SpreadsheetTab(frame, cards, words).response(status)
    return to_draft(draft, f"/spreadsheet?preview={preview.key}")


@router.post("/spreadsheet/apply")
async def apply_cards(request: Request, editor: CurrentEditor, preview: Text = "") -> Response:
    if (found := registry_of(request).previews.get(editor.draft, preview)) is None:
        raise TableError(Problem.PREVIEW_GONE)
    return to_draft(await editor.change(lambda _text: found.found.text, N_("Import %(name)s"), name=found.file_name))
