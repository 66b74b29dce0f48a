"""The table's dialogs, whose content is fetched as they open."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.rules.cards import Cards
from app.rules.supply import Supply
from app.tables.play.playing import rewind_points
from app.tables.play.proposals import PlayerRequest
from app.web.language import _
from app.web.views.inputs import TemplateInput
from app.web.views.table.districts import DistrictReport, district_reports
from app.web.views.table_view import TableView
from app.web.wording.moves import moment_name

SheetName = Literal["stock", "districts", "rewind", "abandon", "export"]


@dataclass(frozen=True)
class StockSheet(TemplateInput):
    template = "sheets/stock.html"
    supply: Supply
    piles: tuple[Cards, ...]


@dataclass(frozen=True)
class DistrictsSheet(TemplateInput):
    template = "sheets/districts.html"
    reports: list[DistrictReport]


class RewindPoint(NamedTuple):
    version: int
    name: str


@dataclass(frozen=True)
class RewindSheet(TemplateInput):
    template = "sheets/rewind.html"
    game_url: str
    version: int
    points: list[RewindPoint]
    why_not: str | None


@dataclass(frozen=True)
class AbandonSheet(TemplateInput):
    template = "sheets/abandon.html"
    game_url: str
    version: int
    city: str
    why_not: str | None


@dataclass(frozen=True)
class ExportSheet(TemplateInput):
    template = "sheets/export.html"
    game_url: str
    is_seated: bool
    reveals_deal: bool


def _why_no_vote(view: TableView) -> str | None:
    """Why this viewer cannot call a vote now. None means that they can."""
    if view.public.result:
        return _("The game is over.")
    if view.damaged:
        return _("This game can only be looked at")
    if not view.mine:
        return _("Only seated players can ask for this.")
    if isinstance(view.proposals.vote, PlayerRequest):
        return _("The table is voting on something else. Answer that first.")
    return None


def sheet_of(view: TableView, name: SheetName) -> TemplateInput:
    match name:
        case "stock":
            return StockSheet(view.public.supply, view.public.piles)
        case "districts":
            return DistrictsSheet(district_reports(view.public.city))
        case "rewind":
            entries, names = rewind_points(view.table.started), view.names
            points = [RewindPoint(entry.line.version, moment_name(entry, names)) for entry in entries]
            return RewindSheet(view.game_url, view.version, points, _why_no_vote(view))
        case "abandon":
            return AbandonSheet(view.game_url, view.version, view.details.city, _why_no_vote(view))
        case "export":
            reveals_deal = not view.public.result and not view.details.known_deal
            return ExportSheet(view.game_url, bool(view.mine), reveals_deal)
