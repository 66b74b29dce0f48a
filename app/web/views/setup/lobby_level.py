"""The lobby's choice of a level, and the score that the game would ask for."""

from dataclasses import dataclass

from app.rules.big_tiles.box import Module
from app.rules.cards import Cards
from app.rules.levels.level_rules import winning_score
from app.rules.setup import layout_of, levels_of
from app.tables.table import Table
from app.web.views.inputs import TemplateInput
from app.web.views.table_view import TableView


@dataclass(frozen=True)
class LobbyLevel(TemplateInput):
    template = "parts/lobby_level.html"
    game_url: str
    # It is empty if there is no level to choose.
    levels: Cards
    chosen: int
    # Their figures are those for the seats that are taken so far.
    in_force: Cards
    winning_score: int | None
    may_host: bool


@dataclass(frozen=True)
class LobbyPrimer(TemplateInput):
    template = "parts/lobby_primer.html"
    expansion_victory: bool
    winning_score: int | None


def _score_asked(table: Table) -> int | None:
    """A commission states its own goal."""
    if table.commission or Module.EXPANSION_VICTORY in table.options.modules:
        return None
    return winning_score(levels_of(table.pack, table.setup), len(layout_of(table.pack, table.setup)))


def level_parts(view: TableView) -> dict[str, TemplateInput]:
    """A commission fixes the set-up, so it leaves no choice of level."""
    table, score = view.table, _score_asked(view.table)
    levels = () if table.commission else table.pack.levels
    return {
        "lobby_level": LobbyLevel(
            view.game_url, levels, table.options.level, levels_of(table.pack, table.setup), score, view.seating.may_host
        ),
        "lobby_primer": LobbyPrimer(Module.EXPANSION_VICTORY in table.options.modules, score),
    }
