"""What one module can add to the game."""

from collections.abc import Iterator
from typing import NamedTuple

from app.rules.big_tiles.box import Yield
from app.rules.cards import Card
from app.rules.city import City
from app.rules.extensions import Extension
from app.rules.needs import Need
from app.rules.state import Public, State, Step


class Workplace(NamedTuple):
    """A building that takes staff, by its place in `City.tiles`, and what each kind of worker brings there."""

    tile: int
    # None means that this kind of worker may not go there.
    citizen: Yield | None
    tourist: Yield | None


class ModuleRules(Extension[Public, State]):
    """A module has every point of an extension, and three more for its own Big Tiles."""

    def needs(self, city: City, card: Card) -> Iterator[Need]:
        """What the module asks of the place of one of its tiles, or of a card that must respect those tiles."""
        return iter(())

    def steps_after(self, public: Public, card: Card) -> list[Step]:
        """The choices that the active player owes for building this Big Tile."""
        return []

    def workplaces(self, public: Public, tile: int, card: Card, brings: Yield) -> list[Workplace]:
        """Where staff can go because this Big Tile stands. `brings` is the yield that is printed on it."""
        return []
