"""A draft's supply of zone tiles, and the ends of its tracks."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import Depends, Request, Response
from pydantic import Field

from app.packs.edits.supply import is_same_tile, limits_in, set_counts, shapes_in
from app.packs.faults import Fault
from app.packs.fields import FARTHEST_TRACK_END, Amount, ShapeDrawing
from app.rules.cards import ZONES, Kind
from app.tables.workshop.drafts import Draft
from app.web.language import N_, _
from app.web.pages.responses import READ, Text
from app.web.pages.workshop.access import CurrentDraft, CurrentEditor, draft_router, frame_of
from app.web.pages.workshop.entries import entered, not_saved
from app.web.views.workshop.tiles import TilesParts, TilesTab, tiles_view
from app.web.wording.names import term_name

router = draft_router()

_ENDS = {
    "low": Annotated[int, Field(ge=-FARTHEST_TRACK_END, le=0)],
    "high": Annotated[int, Field(ge=0, le=FARTHEST_TRACK_END)],
}


async def _counts(residential: Text = "", commercial: Text = "", industrial: Text = "") -> dict[Kind, str]:
    return dict(zip(ZONES, (residential, commercial, industrial), strict=True))


Counts = Annotated[dict[Kind, str], Depends(_counts)]


def _numbers(counts: Mapping[Kind, str]) -> dict[Kind, int]:
    """An empty field counts as 0."""
    return {zone: entered(Amount, count.strip() or "0", term_name(zone)) for zone, count in counts.items()}


async def _saved(request: Request, draft: Draft) -> Response:
    return tiles_view(TilesParts, await frame_of(request, draft, "tiles"), draft.contents).response()


async def _set(request: Request, editor: CurrentEditor, shape: str, counts: Mapping[Kind, int], step: str) -> Response:
    return await _saved(
        request, await editor.edit(lambda pack: set_counts(pack, editor.draft.contents, shape, counts), step)
    )


@router.api_route("/tiles", methods=READ)
async def list_tiles(request: Request, draft: CurrentDraft) -> Response:
    return tiles_view(TilesTab, await frame_of(request, draft, "tiles"), draft.contents).response()


@router.post("/tiles")
async def count_tiles(request: Request, editor: CurrentEditor, counts: Counts, shape: Text = "") -> Response:
    """A shape without tiles leaves the supply."""
    return await _set(
        request, editor, entered(ShapeDrawing, shape, _("Shape")), _numbers(counts), N_("Change the tiles")
    )


@router.post("/tiles/add")
async def add_tiles(request: Request, editor: CurrentEditor, counts: Counts, shape: Text = "") -> Response:
    """Tiles of a shape that the supply has already, however it is turned, are added to those."""
    drawing, more = entered(ShapeDrawing, shape, _("Shape")), _numbers(counts)
    if not any(more.values()):
        raise not_saved(_("Shape"), Fault("it needs at least one tile, of any colour"))
    for each, had in shapes_in(editor.draft.contents).items():
        if is_same_tile(each, drawing):
            more = _numbers({zone: str(had[zone] + more[zone]) for zone in ZONES})
    return await _set(request, editor, drawing, more, N_("Add tiles"))


@router.post("/tiles/mend")
async def mend_tiles(request: Request, editor: CurrentEditor) -> Response:
    """Saves the supply as the page shows it, which is without its faulty entries."""
    return await _set(request, editor, "", {}, N_("Change the tiles"))


@router.post("/limits")
async def change_limits(request: Request, editor: CurrentEditor) -> Response:
    form = await request.form()
    limits = {
        key: [entered(kind, str(form.get(f"{key}-{end}", "")), term_name(key)) for end, kind in _ENDS.items()]
        for key in limits_in(editor.draft.contents)
    }
    return await _saved(request, await editor.edit(lambda pack: pack.set_limits(limits), N_("Change the tracks’ ends")))
