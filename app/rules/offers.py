"""The tiles that extensions offer, which are built without a card from the hand."""

from app.rules.cards import Card, Cards
from app.rules.grid import Area
from app.rules.shapes import Shape
from app.rules.state import Change, Public


def tiles_on_offer(public: Public) -> Cards:
    return tuple([card for extension in public.extensions for card in extension.tiles_on_offer(public)])


def affordable_tiles(public: Public) -> list[Card]:
    return [card for extension in public.extensions for card in extension.affordable_tiles(public)]


def build_offered(public: Public, card: Card, shape: Shape, area: Area) -> Change | None:
    """The place must be legal. None means that no extension offers the card."""
    for extension in public.extensions:
        if change := extension.build_offered(public, card, shape, area):
            return change
    return None
