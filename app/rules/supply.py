"""The zone tiles that are not built yet (1, 5.1)."""

from collections.abc import Mapping
from typing import NamedTuple

from app.rules.cards import Card, Kind
from app.rules.shapes import Shape


class Stock(NamedTuple):
    shape: Shape
    left: int


# The smallest shapes come first. A shape stays listed when none is left.
Supply = Mapping[Kind, tuple[Stock, ...]]


def shapes_for(card: Card, supply: Supply) -> list[Shape]:
    """A zone card takes any tile of its colour still in the supply. Other cards name their tile."""
    if card.shape:
        return list(card.blueprint.shapes) if card.blueprint else [card.shape]
    return [stock.shape for stock in supply.get(card.kind, ()) if stock.left and len(stock.shape) >= card.smallest_tile]


def take(supply: Supply, card: Card, shape: Shape) -> Supply:
    if card.shape:
        return supply
    stocks = [Stock(shape, stock.left - 1) if stock.shape == shape else stock for stock in supply[card.kind]]
    return {**supply, card.kind: tuple(stocks)}
