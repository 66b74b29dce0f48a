"""Gives a route its draft, to look at or to change, and the answers that all such routes share."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response
from fastapi.responses import RedirectResponse

from app.packs.editing import PackEditor
from app.packs.faults import FileError, quoted
from app.store.drafts import Description
from app.tables.errors import Problem, TableError
from app.tables.tokens import digest, key_in
from app.tables.workshop.drafts import Attempt, Draft, Drafts
from app.web.dependencies import CurrentVisitor, registry_of, visitor_of
from app.web.language import _
from app.web.pages.players import player_id_of, player_of
from app.web.password import admit, is_locked
from app.web.rate_limits import Rate
from app.web.routing import RequestRefused, page_router
from app.web.views.workshop.faults import PAGES_OF_ITEMS
from app.web.views.workshop.frame import DraftFrame, SavedParts, draft_url, frame_for


def draft_router() -> APIRouter:
    return page_router("/workshop/{draft_id}")


async def draft_of(request: Request, visitor: CurrentVisitor, draft_id: str) -> Draft:
    return await registry_of(request).drafts.open(key_in(draft_id) or "", visitor.player)


# The visitor's own draft, or one of their groups'.
CurrentDraft = Annotated[Draft, Depends(draft_of)]


async def own_draft_of(draft: CurrentDraft) -> Draft:
    if not draft.is_own:
        raise TableError(Problem.DRAFT_NOT_YOURS)
    return draft


OwnDraft = Annotated[Draft, Depends(own_draft_of)]


@dataclass(frozen=True)
class DraftEditor:
    """The visitor's own draft, at the version that their page showed."""

    draft: Draft
    attempt: Attempt
    drafts: Drafts

    async def change(self, edit: Callable[[str], str], sentence: str, **figures: object) -> Draft:
        """Saves the edited text as one step. The sentence, marked with `N_`, tells the undo button what it did."""
        shown = {name: value if isinstance(value, int) else quoted(value)[:80] for name, value in figures.items()}
        try:
            return await self.drafts.change(self.attempt, edit, Description(sentence, shown))
        except FileError as error:
            message = _("That was not saved: %(fault)s.") % {"fault": error.faults[0].fault.worded(_)}
            raise RequestRefused(422, "not_saved", message) from None

    async def edit(self, change: Callable[[PackEditor], object], sentence: str, **figures: object) -> Draft:
        """Like `change`, for a function that works on a `PackEditor`."""

        def edited(text: str) -> str:
            change(editor := PackEditor(text))
            return editor.text

        return await self.change(edited, sentence, **figures)


def _item_hash(request: Request, draft: Draft) -> str:
    """Stands for the part of the draft that the request's address names. It is empty if that names none."""
    path = request.url.path.partition(draft.id)[2]
    if path.startswith(("/tiles", "/limits")):
        return digest(ascii([draft.contents.tables.get(key) for key in ("tiles", "limits")]))
    for part, page in PAGES_OF_ITEMS.items():
        items = draft.contents.items(part)
        if (found := re.match(rf"{page}/([0-9]{{1,9}})", path)) and int(found[1]) < len(items):
            return digest(ascii(items[int(found[1])]))
    return ""


async def editor_of(
    request: Request,
    visitor: CurrentVisitor,
    draft: OwnDraft,
    version: Annotated[int, Form()],
    item_hash: Annotated[str, Form()] = "",
) -> DraftEditor:
    admit(request, Rate.DRAFT_CHANGES)
    # A page that shows its own item as it is now is not out of date, whatever else has changed.
    if item_hash and item_hash == _item_hash(request, draft):
        version = draft.version
    asked = ascii((request.url.path, request.url.query, (await request.form()).multi_items()))
    attempt = Attempt(draft.id, player_id_of(request, visitor), version, sha256(asked.encode()).hexdigest())
    drafts = registry_of(request).drafts
    return DraftEditor(draft if draft.version == version else await drafts.seen_by(attempt), attempt, drafts)


# Every request that changes a draft has the field `version`.
CurrentEditor = Annotated[DraftEditor, Depends(editor_of)]


async def frame_of(request: Request, draft: Draft, tab: str) -> DraftFrame:
    player = await player_of(request, await visitor_of(request))
    return frame_for(
        draft, tab, is_locked=is_locked(request), has_name=bool(player.name), item_hash=_item_hash(request, draft)
    )


def to_draft(draft: Draft, path: str = "") -> Response:
    return RedirectResponse(draft_url(draft.id) + path, 303)


async def saved(request: Request, draft: Draft) -> Response:
    """Answers a change that a script has sent, with the parts of the frame that follow the draft."""
    return SavedParts(await frame_of(request, draft, "")).response()
