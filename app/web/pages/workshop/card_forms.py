"""The forms of a draft's construction cards and special cards. Both parts have the same routes."""

import asyncio
import re
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Request, Response
from starlette.datastructures import ImmutableMultiDict

from app.packs.card_forms.ids import ids_in_use, new_id
from app.packs.card_forms.values import Values
from app.web.language import N_
from app.web.pages.responses import READ
from app.web.pages.workshop.access import CurrentDraft, CurrentEditor, draft_router, frame_of, saved, to_draft
from app.web.views.workshop.card_form import Place, card_added, card_form_page, preview_of
from app.web.views.workshop.faults import PAGES_OF_ITEMS, item_name


def _values(given: ImmutableMultiDict[str, Any]) -> Values:
    return {name: [each for each in given.getlist(name) if isinstance(each, str)] for name in given}


def _router_for(part: Literal["card", "special"]) -> APIRouter:
    router, path = draft_router(), PAGES_OF_ITEMS[part]

    async def form_page(request: Request, draft: CurrentDraft, index: int | None) -> Response:
        frame = await frame_of(request, draft, "cards")
        # A special card's page holds a form for every sentence, so it is rendered in a thread.
        return await asyncio.to_thread(lambda: card_form_page(frame, draft, Place(part, index)).response())

    @router.api_route(f"{path}/new", methods=READ)
    async def blank_form(request: Request, draft: CurrentDraft) -> Response:
        return await form_page(request, draft, None)

    @router.get(f"{path}/preview")
    async def preview(request: Request, draft: CurrentDraft, index: int | None = None) -> Response:
        place, values = Place(part, index), _values(request.query_params)
        return await asyncio.to_thread(lambda: preview_of(draft, place, place.read(draft, values)).response())

    @router.api_route(f"{path}/{{index}}", methods=READ)
    async def filled_form(request: Request, draft: CurrentDraft, index: int) -> Response:
        return await form_page(request, draft, index)

    @router.post(f"{path}/new")
    async def add(request: Request, editor: CurrentEditor, sent_at: Annotated[int | None, Form()] = None) -> Response:
        """`sent_at` is how many cards there were when this one was first sent. It is not added a second time."""
        draft, cards = editor.draft, editor.draft.contents.items(part)
        fields = Place(part).read(draft, _values(await request.form()))
        since = range(len(cards))[sent_at:] if sent_at is not None else ()
        index = next((at for at in since if cards[at] | {"id": ""} == fields | {"id": ""}), len(cards))
        if index == len(cards):
            name = fields.get("name", fields["id"])
            draft = await editor.edit(lambda pack: pack.add(part, fields), N_("Add %(name)s"), name=name)
        return card_added(await frame_of(request, draft, ""), draft.contents, part, index).response()

    @router.post(f"{path}/{{index}}")
    async def change(request: Request, editor: CurrentEditor, index: int) -> Response:
        fields = Place(part, index).read(editor.draft, _values(await request.form()))
        name = fields.get("name", fields["id"])
        draft = await editor.edit(lambda pack: pack.change(part, index, fields), N_("Change %(name)s"), name=name)
        return await saved(request, draft)

    @router.post(f"{path}/{{index}}/duplicate")
    async def duplicate(editor: CurrentEditor, index: int) -> Response:
        card, contents = editor.draft.item(part, index), editor.draft.contents
        # The copy of "park-2" is "park-3".
        stem = re.sub(r"-\d+$", "", str(card.get("id", "")))
        copy, name = card | {"id": new_id(stem, "card", ids_in_use(contents))}, item_name(contents, part, index)
        draft = await editor.edit(lambda pack: pack.add(part, copy, index + 1), N_("Duplicate %(name)s"), name=name)
        return to_draft(draft, f"{path}/{index + 1}#field-name")

    @router.post(f"{path}/{{index}}/remove")
    async def remove(editor: CurrentEditor, index: int) -> Response:
        editor.draft.item(part, index)
        name = item_name(editor.draft.contents, part, index)
        draft = await editor.edit(lambda pack: pack.remove(part, index), N_("Remove %(name)s"), name=name)
        return to_draft(draft, f"#{part}-{index - 1}" if index else "")

    return router


cards_router, specials_router = _router_for("card"), _router_for("special")
