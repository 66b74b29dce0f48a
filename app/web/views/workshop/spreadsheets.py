"""The spreadsheet's page, and the preview of what an uploaded sheet would change."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from app.packs.drafting import card_from
from app.rules.cards import Card
from app.tables.workshop.previews import ImportPreview
from app.web.language import _
from app.web.views.workshop.frame import DraftFrame, DraftPage

if TYPE_CHECKING:
    from app.packs.spreadsheets.importing import CardChange


@dataclass(frozen=True)
class SpreadsheetTab(DraftPage):
    template = "workshop/spreadsheet.html"
    cards: int
    problem: str | None = None
    # The faults of the sheet that was just uploaded.
    sheet_faults: tuple[str, ...] = ()


class ShownCard(NamedTuple):
    change: "CardChange"
    # None if the card has a fault, and so no face.
    card: Card | None


@dataclass(frozen=True)
class PreviewTab(DraftPage):
    template = "workshop/preview.html"
    preview: ImportPreview
    added: list[ShownCard]
    changed: list[ShownCard]
    removed: list[ShownCard]
    still_needed: list[str]


def _shown(changes: "Sequence[CardChange]") -> list[ShownCard]:
    return [ShownCard(change, card_from("card", dict(change.fields))) for change in changes]


def preview_tab(frame: DraftFrame, preview: ImportPreview) -> PreviewTab:
    found = preview.found
    needed = [each.worded(_) for each in found.still_needed]
    return PreviewTab(frame, preview, _shown(found.added), _shown(found.changed), _shown(found.removed), needed)
