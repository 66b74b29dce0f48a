"""The modules that bring Big Tiles, each with its rules."""

from app.rules.big_tiles.airport import AirportRules
from app.rules.big_tiles.box import Module
from app.rules.big_tiles.gardens import GardenRules
from app.rules.big_tiles.leisure import LeisureRules
from app.rules.big_tiles.module_rules import ModuleRules
from app.rules.big_tiles.palaces import PalaceRules
from app.rules.big_tiles.recycling import RecyclingRules
from app.rules.big_tiles.residence import ResidenceRules

# Of several reasons to refuse a place, the player is told the first in this order.
RULES_OF: dict[Module, ModuleRules] = {
    Module.PALACES: PalaceRules(),
    Module.LEISURE: LeisureRules(),
    Module.GARDENS: GardenRules(),
    Module.AIRPORT: AirportRules(),
    Module.RECYCLING: RecyclingRules(),
    Module.RESIDENCE: ResidenceRules(),
}
