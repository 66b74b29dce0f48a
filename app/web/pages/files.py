"""Games and packs, as files that go out and come in."""

import asyncio

from fastapi import Request, Response, UploadFile

from app.packs.faults import FileError
from app.packs.reading import read_pack, standard_text
from app.tables.errors import Problem, TableError
from app.tables.setup import lobby
from app.web.dependencies import CurrentRoom, CurrentVisitor, registry_of, with_device_cookie
from app.web.errors import error_response
from app.web.pages.forms import outcome_of
from app.web.pages.new_tables import open_table
from app.web.pages.responses import READ, CurrentView, Text, done, download, exported
from app.web.pages.unlock import password_page
from app.web.password import admit, is_locked
from app.web.rate_limits import Rate
from app.web.routing import FILE_IN_A_FORM, guarded, page_router
from app.web.urls import url
from app.web.views.errors import Notice
from app.web.views.setup.home import ImportPage
from app.web.views.setup.packs import PacksSheet
from app.web.wording.files import warnings_about_pack, why_unusable

router = page_router()


@router.post("/g/{id}/export")
async def export_game(room: CurrentRoom, visitor: CurrentVisitor) -> Response:
    return await exported(room, visitor)


@router.api_route("/import", methods=READ)
async def import_page(request: Request) -> Response:
    if is_locked(request):
        return await password_page(request, back=url("/import"))
    return with_device_cookie(request, ImportPage().response())


@router.post("/import")
@guarded(body_limit=FILE_IN_A_FORM)
async def import_game(request: Request, file: UploadFile) -> Response:
    data = await file.read()
    try:
        return await open_table(request, lambda player_id: registry_of(request).table_in(data, player_id), Rate.FILES)
    except FileError as error:
        return ImportPage(why_unusable(error, file.filename)).response(422)
    except TableError as error:
        status, problem = outcome_of(error)
        return ImportPage(problem).response(status)


@router.api_route("/standard-pack.toml", methods=READ)
async def standard_pack_file() -> Response:
    return download(standard_text(), "application/toml; charset=utf-8", "standard-pack", "toml")


@router.get("/g/{id}/packs")
async def packs_on_offer(request: Request, view: CurrentView, visitor: CurrentVisitor) -> Response:
    kept = await registry_of(request).packs_of(visitor.player) if visitor.player else []
    drafts = [each for each in await registry_of(request).drafts.visible_to(visitor.player) if not each.summary.faults]
    details, locked = view.details, is_locked(request)
    return PacksSheet(
        view.game_url, kept, drafts, details.pack_hash, details.own_pack, view.actor.may_host, locked
    ).response()


def _hosting_player(room: CurrentRoom, visitor: CurrentVisitor) -> str:
    actor = room.actor(visitor)
    lobby.may_pick_pack(actor)
    if actor.player is None:
        raise TableError(Problem.UNIDENTIFIED)
    return actor.player


async def _use_pack(room: CurrentRoom, visitor: CurrentVisitor, text: str) -> None:
    # A large pack takes a while to read, so that is done in a thread, and the lobby finds it ready.
    await asyncio.to_thread(read_pack, text)
    await room.act(visitor, lambda actor: lobby.pick_pack(actor, text))


@router.post("/g/{id}/packs")
async def pick_pack(
    request: Request, room: CurrentRoom, visitor: CurrentVisitor, pack: Text = "", draft: Text = ""
) -> Response:
    """`pack` is the hash of an uploaded pack, and `draft` the id of a draft. With neither, it is the standard pack."""
    registry, player_id = registry_of(request), _hosting_player(room, visitor)
    if draft:
        text = (await registry.drafts.open(draft, player_id)).playable_text()
    else:
        text = await registry.kept_text(player_id, pack) if pack else standard_text()
    await _use_pack(room, visitor, text)
    return done()


@router.post("/g/{id}/packs/upload")
@guarded(body_limit=FILE_IN_A_FORM)
async def upload_pack(request: Request, room: CurrentRoom, visitor: CurrentVisitor, file: UploadFile) -> Response:
    player_id = _hosting_player(room, visitor)
    admit(request, Rate.FILES)
    try:
        pack = await registry_of(request).keep_pack(player_id, await file.read())
    except FileError as error:
        return error_response(request, 422, "bad_file", why_unusable(error, file.filename))
    await _use_pack(room, visitor, pack.text)
    return Notice("", warnings_about_pack(pack.warnings)).response() if pack.warnings else done()
