"""The rules, the list of cards, the API's documentation, and the choice of language."""

import asyncio
from typing import Annotated

from fastapi import Form, Request, Response
from fastapi.responses import RedirectResponse

from app.packs.reading import standard_pack
from app.web.dependencies import CurrentRoom, CurrentVisitor, registry_of, set_cookie
from app.web.language import LANGUAGE_COOKIE, LANGUAGES
from app.web.manual.chapters import chapter
from app.web.middleware import POLICY
from app.web.pages.responses import READ, came_from
from app.web.routing import page_router
from app.web.templating import page
from app.web.views.manual import CardsPage, ChapterPage

router = page_router()


@router.api_route("/rules", methods=READ)
async def rules() -> Response:
    return ChapterPage(chapter("rules.md"), tab="rules").response()


@router.api_route("/rules/big-tiles", methods=READ)
async def big_tiles() -> Response:
    return ChapterPage(chapter("big-tiles.md"), tab="big-tiles").response()


@router.api_route("/rules/cards", methods=READ)
async def cards() -> Response:
    return CardsPage(standard_pack()).response()


@router.api_route("/g/{id}/cards", methods=READ)
async def cards_of_a_game(room: CurrentRoom) -> Response:
    # A large pack takes a tenth of a second, so it is rendered in a thread while the other tables play on.
    return await asyncio.to_thread(CardsPage(room.table.pack).response)


@router.api_route("/docs", methods=READ)
async def api_docs() -> Response:
    response = page("manual/api.html")
    # Swagger UI has its icons in its style sheet.
    response.headers["Content-Security-Policy"] = f"{POLICY}; img-src 'self' data:"
    return response


@router.post("/language")
async def choose_language(request: Request, visitor: CurrentVisitor, code: Annotated[str, Form()] = "") -> Response:
    """The cookie keeps the choice for a visitor of whom nothing is stored."""
    if visitor.player and code in LANGUAGES:
        await registry_of(request).players.choose_language(visitor.player, code)
    back = RedirectResponse(came_from(request), 303)
    return set_cookie(request, back, LANGUAGE_COOKIE, code if code in LANGUAGES else "")
