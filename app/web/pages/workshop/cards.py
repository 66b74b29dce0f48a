"""A draft's first page, which lists its cards."""

import asyncio

from fastapi import Request, Response

from app.web.dependencies import with_device_cookie
from app.web.pages.responses import READ
from app.web.pages.workshop.access import CurrentDraft, draft_router, frame_of
from app.web.views.workshop.cards import cards_tab

router = draft_router()


@router.api_route("", methods=READ)
async def list_cards(request: Request, draft: CurrentDraft) -> Response:
    frame = await frame_of(request, draft, "cards")
    # A large pack takes a tenth of a second, so it is rendered in a thread while the tables play on.
    return with_device_cookie(request, await asyncio.to_thread(lambda: cards_tab(frame, draft.contents).response()))
