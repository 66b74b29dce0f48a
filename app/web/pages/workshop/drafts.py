"""The list of drafts, and what is done with a draft as a whole."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Literal

from fastapi import Form, Request, Response, UploadFile
from fastapi.responses import RedirectResponse

from app.packs.drafting import empty_deck, renamed, uploaded_text
from app.packs.faults import FileError
from app.packs.fields import LONGEST_NAME
from app.packs.reading import read_pack, standard_text
from app.rules.game_options import GameOptions
from app.tables.errors import TableError
from app.tables.setup.create import new_table
from app.tables.table import Table
from app.tables.tokens import Visitor
from app.tables.validation import clean_name
from app.web.city_names import city_name
from app.web.dependencies import CurrentVisitor, registry_of, with_device_cookie
from app.web.language import N_, _
from app.web.pages.forms import once, outcome_of
from app.web.pages.new_tables import open_table
from app.web.pages.players import player_id_of, player_of, visit_of
from app.web.pages.responses import READ, Text, download
from app.web.pages.workshop.access import CurrentDraft, CurrentEditor
from app.web.pages.workshop.history import back_to
from app.web.password import admit, is_locked
from app.web.rate_limits import Rate
from app.web.routing import FILE_IN_A_FORM, guarded, page_router
from app.web.urls import url
from app.web.views.workshop.drafts import DraftsPage
from app.web.views.workshop.frame import draft_url
from app.web.wording.files import why_unusable

router = page_router("/workshop")


async def _list(request: Request, visitor: Visitor, status: int = 200, problem: str | None = None) -> Response:
    drafts = await registry_of(request).drafts.visible_to(visitor.player)
    own, shared = ([each for each in drafts if each.is_own == is_own] for is_own in (True, False))
    return with_device_cookie(request, DraftsPage(own, shared, is_locked(request), problem).response(status))


@router.api_route("", methods=READ)
async def workshop(request: Request, visitor: CurrentVisitor) -> Response:
    return await _list(request, visitor)


async def _create(
    request: Request, visitor: Visitor, text: Callable[[], Awaitable[str]], file_name: str | None = None
) -> Response:
    async def created() -> str:
        admit(request, Rate.FILES)
        registry, player_id = registry_of(request), player_id_of(request, visitor)
        draft_id = await registry.drafts.create(player_id, await text())
        await registry.players.remember(visit_of(request, visitor))
        return draft_id

    try:
        return RedirectResponse(draft_url(await once(request, visitor.device, created)), 303)
    except FileError as error:
        return await _list(request, visitor, 422, why_unusable(error, file_name))
    except TableError as error:
        return await _list(request, visitor, *outcome_of(error))


@router.post("")
async def start_draft(
    request: Request,
    visitor: CurrentVisitor,
    start: Annotated[Literal["standard", "empty"], Form()] = "standard",
    name: Text = "",
) -> Response:
    def text() -> str:
        return renamed(empty_deck() if start == "empty" else standard_text(), clean_name(name.strip() or _("My pack")))

    return await _create(request, visitor, lambda: asyncio.to_thread(text))


@router.post("/upload")
@guarded(body_limit=FILE_IN_A_FORM)
async def upload_draft(request: Request, visitor: CurrentVisitor, file: UploadFile) -> Response:
    data = await file.read()
    return await _create(
        request, visitor, lambda: registry_of(request).workers.for_file(uploaded_text, data), file.filename
    )


@router.post("/{draft_id}/copy")
async def copy_draft(request: Request, visitor: CurrentVisitor, draft: CurrentDraft) -> Response:
    pattern = _("%(name)s (copy)")
    name = pattern % {"name": draft.name[: LONGEST_NAME - len(pattern % {"name": ""})]}
    return await _create(request, visitor, lambda: asyncio.to_thread(renamed, draft.text, name.strip()))


@router.post("/{draft_id}/rename")
async def rename_draft(editor: CurrentEditor, name: Text = "", back: Text = "") -> Response:
    name = clean_name(name)
    return back_to(await editor.change(lambda text: renamed(text, name), N_("Rename to %(name)s"), name=name), back)


@router.post("/{draft_id}/delete")
async def delete_draft(editor: CurrentEditor) -> Response:
    await editor.drafts.delete(editor.attempt)
    return RedirectResponse(url("/workshop"), 303)


@router.api_route("/{draft_id}/pack.toml", methods=READ)
async def download_draft(draft: CurrentDraft) -> Response:
    return download(draft.text, "application/toml; charset=utf-8", draft.name, "toml")


@router.post("/{draft_id}/play")
async def play_draft(request: Request, visitor: CurrentVisitor, draft: CurrentDraft, name: Text = "") -> Response:
    """The game gets a copy of the text, so later changes to the draft do not reach it."""

    async def lobby(player_id: str) -> Table:
        # A large pack takes a while to read, so that is done in a thread, and the lobby finds it ready.
        scenarios = (await asyncio.to_thread(read_pack, text := draft.playable_text())).scenarios
        players = [name or (await player_of(request, visitor)).name or ""]
        return new_table(players, city_name(), GameOptions(next(iter(scenarios))), player_id=player_id, pack_text=text)

    return await open_table(request, lobby, is_named=True)
