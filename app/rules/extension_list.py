"""Which extensions a game has. This is the only place where the rest of the rules meet one by name."""

from app.rules.big_tiles.box import Module, implied_by
from app.rules.big_tiles.building import BuildingRules
from app.rules.big_tiles.modules import RULES_OF
from app.rules.big_tiles.promises import PromiseRules
from app.rules.big_tiles.staffing import StaffingRules
from app.rules.big_tiles.victory import VictoryRules
from app.rules.cards import Cards
from app.rules.commissions.judging import CommissionRules
from app.rules.game_options import GameOptions
from app.rules.levels.level_rules import LevelRules
from app.rules.state import Extensions


def extensions_for(options: GameOptions, levels: Cards = ()) -> Extensions:
    """The extensions act in this order at every point. `levels` are those in force."""
    return (
        *_big_tiles(options),
        *([LevelRules(levels)] if levels else []),
        *([CommissionRules()] if options.commission else []),
    )


def _big_tiles(options: GameOptions) -> Extensions:
    if not (modules := implied_by(options.modules)):
        return ()
    return (
        BuildingRules(),
        StaffingRules(),
        PromiseRules(),
        *[rules for module, rules in RULES_OF.items() if module in modules],
        *([VictoryRules()] if Module.EXPANSION_VICTORY in modules else []),
    )
