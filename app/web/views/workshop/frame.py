"""What every page of a draft has around its own content: the name, undo and redo, the tabs and the faults."""

from dataclasses import dataclass
from typing import NamedTuple

from app.packs.faults import Keys
from app.packs.playability import FaultAt
from app.tables.workshop.drafts import Draft
from app.web.language import N_, _
from app.web.urls import url
from app.web.views.inputs import TemplateInput
from app.web.views.workshop.faults import TAB_PATHS, FaultLine, described, fault_line

# Each tab's path below the draft's address, its icon and its name.
_TABS = {
    "cards": ("", "layers", N_("Cards")),
    "boards": ("/boards", "map", N_("Boards")),
    "tiles": ("/tiles", "blocks", N_("Tiles")),
    "scenarios": ("/scenarios", "flag", N_("Scenarios")),
    "spreadsheet": ("/spreadsheet", "sheet", N_("Spreadsheet")),
    "trial": ("/trial", "bot", N_("Try it out")),
}


class Tab(NamedTuple):
    key: str
    path: str
    icon: str
    name: str
    faults: int


@dataclass(frozen=True)
class DraftFrame:
    url: str
    name: str
    version: int
    # It stands for the card, board, scenario or tiles that the page edits. Other pages have an empty one.
    item_hash: str
    tab: str
    tabs: list[Tab]
    is_own: bool
    owner_name: str | None
    # Whether this browser has yet to give the server's password, and whether its player has a name to sit down with.
    is_locked: bool
    has_name: bool
    undo: str | None
    redo: str | None
    faults: list[FaultLine]
    warnings: list[FaultLine]
    # Whether all its faults are that cards have yet to be entered, which is how every new deck begins.
    only_lacks_cards: bool

    @property
    def may_change(self) -> bool:
        return self.is_own and not self.is_locked

    def faults_at(self, *keys: str | int) -> list[FaultLine]:
        """The faults, and then the warnings, at or below a path such as ("card", 3)."""
        wanted: Keys = keys
        return [each for each in self.faults + self.warnings if each.keys[: len(wanted)] == wanted]


@dataclass(frozen=True)
class DraftPage(TemplateInput):
    """The base of a draft's pages. Their templates extend `workshop/frame.html`."""

    frame: DraftFrame


@dataclass(frozen=True)
class SavedParts(DraftPage):
    template = "workshop/saved.html"


def draft_url(draft_id: str) -> str:
    return url(f"/workshop/{draft_id}")


def _is_lack_of_cards(found: FaultAt) -> bool:
    """Such a fault names the number that is needed, as otherwise only the fault of a drawing does."""
    return (
        "needed" in found.fault.figures
        and found.keys[0] in ("card", "special", "scenario")
        and "shape" not in found.keys
    )


def frame_for(draft: Draft, tab: str, *, is_locked: bool, has_name: bool, item_hash: str = "") -> DraftFrame:
    faults = [fault_line(draft.contents, each, is_warning=False) for each in draft.diagnosis.faults]
    paths = [TAB_PATHS.get(str(each.keys[0])) for each in faults if each.keys]
    return DraftFrame(
        url=draft_url(draft.id),
        name=draft.name or _("Unnamed pack"),
        version=draft.version,
        item_hash=item_hash,
        tab=tab,
        tabs=[Tab(key, path, icon, _(name), paths.count(path)) for key, (path, icon, name) in _TABS.items()],
        is_own=draft.is_own,
        owner_name=draft.owner_name,
        is_locked=is_locked,
        has_name=has_name,
        undo=described(draft.undo) if draft.undo else None,
        redo=described(draft.redo) if draft.redo else None,
        faults=faults,
        only_lacks_cards=bool(faults) and all(map(_is_lack_of_cards, draft.diagnosis.faults)),
        warnings=[fault_line(draft.contents, each, is_warning=True) for each in draft.diagnosis.warnings],
    )
