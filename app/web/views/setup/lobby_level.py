"""The lobby's choice of a level."""

from dataclasses import dataclass

from app.rules.big_tiles.box import Module
from app.rules.cards import Cards
from app.rules.levels.level_rules import winning_score
from app.rules.setup import layout_of
from app.web.views.inputs import TemplateInput
from app.web.views.table_view import TableView


@dataclass(frozen=True)
class LobbyLevel(TemplateInput):
    template = "parts/lobby_level.html"
    game_url: str
    # It is empty if there is no level to choose.
    levels: Cards
    chosen: int
    winning_score: int | None
    may_host: bool


def lobby_level(view: TableView) -> LobbyLevel:
    """A commission fixes the set-up, so it leaves no choice of level."""
    table = view.table
    pack, options = table.pack, table.options
    score = winning_score(pack.levels[: options.level], len(layout_of(pack, table.setup)))
    return LobbyLevel(
        game_url=view.game_url,
        levels=() if options.commission else pack.levels,
        chosen=options.level,
        winning_score=None if Module.EXPANSION_VICTORY in options.modules else score,
        may_host=view.seating.may_host,
    )
