"""The scenarios to choose from, and the boards of a scenario that is being arranged."""

from collections.abc import Sequence
from typing import NamedTuple

from app.rules.boards import Plot, Street, lay_out, mismatches, street_between
from app.rules.layouts import Layout, dealt_layout
from app.rules.pack import Pack, Scenario
from app.rules.setup import layout_of
from app.rules.shapes import Cell
from app.tables.errors import TableError
from app.tables.setup.board_layout import places_for, start_problem
from app.tables.table import Table
from app.web.language import N_, _
from app.web.views.setup.land import backs_of
from app.web.wording.errors import what_is_wrong


class SpecialKind(NamedTuple):
    label: str
    about: str


# The keys are the names in `SPECIALS`.
SPECIAL_KINDS = {
    "unique": SpecialKind(
        N_("Unique buildings"), N_("Adds unique buildings: large tiles, most with a lasting benefit.")
    ),
    "roles": SpecialKind(N_("Roles"), N_("Adds roles: each player picks an ability of their own.")),
    "policies": SpecialKind(
        N_("Policies"), N_("Adds policies: cards that build nothing, but pay once or bend a rule.")
    ),
    "news": SpecialKind(N_("News"), N_("Adds news: a drawback that strikes as it is drawn.")),
}


class ScenarioChoice(NamedTuple):
    id: str
    scenario: Scenario
    about: str
    plots: tuple[Plot, ...]


def _about(id: str, scenario: Scenario, before: Scenario | None) -> str:
    if scenario.free:
        return _("Your choice of boards and special cards.")
    if id == "intro" and not scenario.specials:
        return _("The basic rules, on a small map. Start here.")
    lines = [_(SPECIAL_KINDS[name].about) for name in scenario.specials if not before or name not in before.specials]
    return " ".join(lines + [_("The boards are drawn at random, and you arrange them.")] * scenario.is_arranged)


def scenario_choices(pack: Pack) -> list[ScenarioChoice]:
    stops: list[ScenarioChoice] = []
    for id, scenario in pack.scenarios.items():
        # A scenario whose boards are drawn at random is pictured with any one layout.
        layout = scenario.layout or dealt_layout(pack.boards, scenario.boards, id)
        plots = tuple(plot for plot, _face in lay_out(pack.boards, layout))
        stops.append(ScenarioChoice(id, scenario, _about(id, scenario, stops[-1].scenario if stops else None), plots))
    return stops


class Arrangement(NamedTuple):
    # Each board by its place. The cells of the plots count from `corner`, the place at their top left.
    boards: dict[Cell, Plot]
    corner: Cell
    vacant: list[Cell]
    # The borders between cells where water meets land.
    seams: frozenset[Street]
    problem: str | None


def arrangement_of(table: Table) -> Arrangement:
    return arrangement(layout_of(table.pack, table.setup), backs_of(table), start_problem(table))


def arrangement(layout: Layout, plots: Sequence[Plot], problem: TableError | None) -> Arrangement:
    boards = {(at.x, at.y): plot for at, plot in zip(layout, plots, strict=True)}
    return Arrangement(
        boards,
        corner=(min(at.x for at in layout), min(at.y for at in layout)),
        vacant=sorted(places_for(layout) - set(boards)),
        seams=frozenset(street_between(*cells) for edge in mismatches(plots) for cells in edge.cells),
        problem=what_is_wrong(problem) if problem else None,
    )
