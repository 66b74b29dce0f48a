"""The list of a player's drafts, and those of their groups."""

from dataclasses import dataclass

from app.store.drafts import ListedDraft
from app.tables.workshop.drafts import DRAFT_DAYS, DRAFTS_OF_A_PLAYER
from app.web.views.inputs import TemplateInput


@dataclass(frozen=True)
class DraftsPage(TemplateInput):
    template = "workshop/drafts.html"
    own: list[ListedDraft]
    shared: list[ListedDraft]
    locked: bool
    problem: str | None = None
    most_drafts: int = DRAFTS_OF_A_PLAYER
    days_kept: int = DRAFT_DAYS
