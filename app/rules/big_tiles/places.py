"""What the modules ask of a tile's place."""

from app.rules.big_tiles.modules import RULES_OF
from app.rules.cards import Card
from app.rules.city import City
from app.rules.needs import Need


def needs_of(city: City, card: Card) -> list[Need]:
    """A Big Tile always has to meet the modules' needs. A card has to once a Big Tile stands."""
    if not (city.big_tiles or card.blueprint):
        return []
    return [need for rules in RULES_OF.values() for need in rules.needs(city, card)]
