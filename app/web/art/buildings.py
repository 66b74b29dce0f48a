"""Which of the sprite's buildings stands on each cell of a tile."""

from app.rules.cards import ZONES, Card, Kind
from app.rules.shapes import Cell, Shape
from app.web.art.outlines import middle
from app.web.art.terrain import noise
from app.web.wording.cards import emblem

# The sprite has this many buildings for each zone and stage, and this many yards for each service.
# A utility has one yard for each stage.
ZONE_VARIANTS = 4
YARD_VARIANTS = 2
# The pictures in `landmarks.svg`, beside the plain one that any other unique building gets.
LANDMARKS = ("auction", "exhibition", "fusion", "library", "mall", "observatory", "opera", "stadium", "station", "zoo")


def buildings(card: Card, shape: Shape) -> list[tuple[str, Cell]]:
    """Symbols in reading order, so that nearer ones are drawn over farther ones."""
    first = noise(card.name)
    if card.kind is Kind.UNIQUE:
        return _landmark(card, shape)
    if card.kind in ZONES:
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


def landmark_of(card: Card) -> str:
    return card.art if card.art in LANDMARKS else "landmark"


def _landmark(card: Card, shape: Shape) -> list[tuple[str, Cell]]:
    """It takes the first square of four cells. A tile without one is all yard."""
    squares = ([(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)] for x, y in shape)
    square = next((cells for cells in squares if set(cells) <= set(shape)), [])
    art = landmark_of(card)
    return [(art if cell in square else f"{art}-yard", cell) for cell in shape if cell not in square[1:]]


def street_scene(card: Card) -> list[str]:
    """The row of buildings in the card's picture."""
    luck = noise("picture", card.name)
    greenery = ["grove-0", "grove-1"][:: 1 if luck % 2 else -1]
    row = [symbol for symbol, _ in buildings(card, ((0, 0), (1, 0), (2, 0)))]
    if luck // 2 % 2:
        row.reverse()
    return [greenery[0], *row, greenery[1]]
