"""Which of the sprite's buildings stands on each cell of a tile."""

from app.rules.cards import Card
from app.rules.shapes import Cell, Shape
from app.web.art.outlines import middle
from app.web.art.terrain import noise
from app.web.wording.cards import emblem

# The sprite has this many buildings for each zone and stage, and this many yards for each service.
# A utility has one yard for each stage.
ZONE_VARIANTS = 4
YARD_VARIANTS = 2


def buildings(card: Card, shape: Shape) -> list[tuple[str, Cell]]:
    """Symbols in reading order, so that nearer ones are drawn over farther ones."""
    first = noise(card.name)
    if not card.shape:
        return [
            (f"{card.kind}-{card.stage}-{(first + index) % ZONE_VARIANTS}", cell) for index, cell in enumerate(shape)
        ]
    main, family = middle(shape), emblem(card)

    def yard(index: int) -> int:
        return card.stage - 1 if card.utility is not None else (card.stage + index // 2) % YARD_VARIANTS

    return [
        (f"{family}-{card.stage}" if cell == main else f"{family}-yard-{yard(index)}", cell)
        for index, cell in enumerate(shape)
    ]


def street_scene(card: Card) -> list[str]:
    """The row of buildings in the card's picture."""
    luck = noise("picture", card.name)
    greenery = ["grove-0", "grove-1"][:: 1 if luck % 2 else -1]
    row = [symbol for symbol, _ in buildings(card, ((0, 0), (1, 0), (2, 0)))]
    if luck // 2 % 2:
        row.reverse()
    return [greenery[0], *row, greenery[1]]
