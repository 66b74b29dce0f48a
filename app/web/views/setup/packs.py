"""The sheet in which the host picks or uploads a pack."""

from dataclasses import dataclass

from app.store.drafts import ListedDraft
from app.store.records import UploadedPack
from app.web.views.inputs import TemplateInput


@dataclass(frozen=True)
class PacksSheet(TemplateInput):
    template = "sheets/packs.html"
    game_url: str
    kept: list[UploadedPack]
    # The playable drafts of the player and their groups.
    drafts: list[ListedDraft]
    pack_hash: str
    own_pack: bool
    may_host: bool
    locked: bool
