"""The lobby's two parts about commissions: the choice of one, and the brief of the one that is chosen."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.boards import Plot, lay_out
from app.rules.city import City
from app.rules.commissions.inheriting import inherited_city
from app.rules.commissions.printed import Commission
from app.rules.pack import Pack
from app.web.views.inputs import TemplateInput
from app.web.views.table.goals import Brief, brief_of
from app.web.views.table_view import TableView


class CommissionChoice(NamedTuple):
    id: str
    name: str
    turns: int | None
    plots: tuple[Plot, ...]


class ChapterChoice(NamedTuple):
    name: str
    commissions: list[CommissionChoice]


def plots_of(commission: Commission) -> tuple[Plot, ...]:
    """The backs of its boards, for a small picture of its land."""
    return tuple(plot for plot, _face in lay_out(commission.boards, commission.layout))


def _chapters(pack: Pack) -> list[ChapterChoice]:
    chapters = [ChapterChoice(name, []) for name in pack.chapters]
    for each in pack.commissions.values():
        choice = CommissionChoice(each.id, each.name, each.goals.turns, plots_of(each))
        chapters[each.chapter - 1].commissions.append(choice)
    return [chapter for chapter in chapters if chapter.commissions]


@dataclass(frozen=True)
class LobbyCommissions(TemplateInput):
    template = "parts/lobby_commissions.html"
    game_url: str
    chapters: list[ChapterChoice]
    chosen: str | None
    # The scenario that a group gets when it gives its commission up.
    first_scenario: str
    may_host: bool


@dataclass(frozen=True)
class LobbyBrief(TemplateInput):
    template = "parts/lobby_brief.html"
    brief: Brief | None
    # The city as it will start, with only its inherited boards face up.
    city: City | None


def commission_parts(view: TableView) -> dict[str, TemplateInput]:
    pack, commission = view.table.pack, view.table.commission
    chosen, first = view.table.options.commission, next(iter(pack.scenarios))
    return {
        "lobby_commissions": LobbyCommissions(view.game_url, _chapters(pack), chosen, first, view.seating.may_host),
        "lobby_brief": LobbyBrief(brief_of(pack, commission), inherited_city(commission) if commission else None),
    }
