"""A draft's scenarios, and one of them with its layout."""

from dataclasses import dataclass
from typing import NamedTuple

from app.packs.drafting import Contents
from app.packs.edits.boards import stand_in_pack
from app.packs.edits.scenarios import DraftScenario, most_boards, scenarios_in
from app.packs.edits.values import valid
from app.packs.schema import MOST_SCENARIOS, ScenarioTable
from app.packs.writing import plain
from app.rules.boards import Plot, Position, lay_out
from app.rules.city import City
from app.rules.layouts import MOST_BOARDS_LAID
from app.rules.pack import Pack
from app.tables.setup.board_layout import layout_problem
from app.web.views.setup.scenarios import Arrangement, arrangement
from app.web.views.workshop.frame import DraftFrame, DraftPage


class ListedScenario(NamedTuple):
    scenario: DraftScenario
    plots: tuple[Plot, ...]


@dataclass(frozen=True)
class ScenariosTab(DraftPage):
    template = "workshop/scenarios.html"
    scenarios: list[ListedScenario]
    most_scenarios: int = MOST_SCENARIOS


class ScenarioForm(NamedTuple):
    position: int
    scenario: DraftScenario
    # None if the deal draws the boards.
    laid: Arrangement | None
    # Each of the draft's boards, face up.
    boards: list[City]
    counts: range
    # Whether the form shows other values than the draft has, because those are faulty.
    is_mended: bool

    @property
    def is_full(self) -> bool:
        return len(self.scenario.layout) >= MOST_BOARDS_LAID


@dataclass(frozen=True)
class ScenarioParts(DraftPage):
    template = "workshop/scenario_saved.html"
    form: ScenarioForm


@dataclass(frozen=True)
class ScenarioPage(ScenarioParts):
    template = "workshop/scenario.html"


def _plots(pack: Pack, scenario: DraftScenario) -> tuple[Plot, ...]:
    """Boards that the deal draws are pictured in rows of two."""
    drawn = [Position(id, at % 2, at // 2) for at, id in enumerate(list(pack.boards)[: scenario.boards])]
    return tuple(plot for plot, _face in lay_out(pack.boards, scenario.layout or drawn)) if drawn else ()


def scenarios_tab(frame: DraftFrame, contents: Contents) -> ScenariosTab:
    pack = stand_in_pack(contents)
    return ScenariosTab(
        frame, [ListedScenario(each, _plots(pack, each)) for each in scenarios_in(contents, pack.boards)]
    )


def scenario_form(contents: Contents, index: int) -> ScenarioForm:
    pack = stand_in_pack(contents)
    scenario = scenarios_in(contents, pack.boards)[index]
    layout, written = scenario.layout, contents.items("scenario")[index]
    return ScenarioForm(
        index,
        scenario,
        laid=arrangement(layout, _plots(pack, scenario), layout_problem(pack, layout)) if layout else None,
        boards=[City.of_board(board) for board in pack.boards.values()],
        counts=range(1, most_boards(pack.boards) + 1),
        is_mended=_read(written) != _read(plain(scenario.fields)),
    )


def _read(fields: dict[str, object]) -> object:
    """A scenario that the schema refuses stays as it is written."""
    return valid(ScenarioTable, fields, fields)
