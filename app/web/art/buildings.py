"""Which of the sprite's buildings stands on each cell of a tile."""

from typing import NamedTuple

from app.rules.big_tiles.box import Sort, sort_of
from app.rules.cards import ZONES, Card, Kind, Service
from app.rules.shapes import Cell, Shape
from app.rules.tracks import UTILITIES
from app.web.art.outlines import middle
from app.web.art.terrain import noise
from app.web.wording.cards import emblem

# The sprite has this many buildings for each zone and stage, and this many yards for each service.
# A utility has one yard for each stage.
ZONE_VARIANTS = 4
YARD_VARIANTS = 2
# The pictures in `landmarks.svg`. A unique building with any other `art` gets the plain one, "landmark".
LANDMARKS = ("auction", "exhibition", "fusion", "library", "mall", "observatory", "opera", "stadium", "station", "zoo")
# The terms whose icons mark the tiles, other than Big Tiles.
EMBLEMS = (*sorted(ZONES), Kind.UNIQUE, *Service, *(utility.key for utility in UTILITIES))

# The pictures in `big_tiles.svg`, each with the length of its side in cells. Each also has a yard for the other cells.
BIG_PICTURES = {
    **dict.fromkeys([Sort.PALACE, "pitch", Sort.TRAM, Sort.BANK, Sort.AIRPORT, Sort.RECYCLING, Sort.RESIDENCE], 2),
    **dict.fromkeys(["pool", "cinema", Sort.GREEN_PLOT, Sort.STATUE, Sort.CITY_HALL, Sort.WAREHOUSE], 1),
}


class Building(NamedTuple):
    symbol: str
    cell: Cell


class BigPicture(NamedTuple):
    symbol: str
    side_in_cells: int


def buildings(card: Card, shape: Shape) -> list[Building]:
    """The buildings are in reading order, so nearer ones are drawn over farther ones."""
    first = noise(card.name)
    if card.kind is Kind.UNIQUE:
        return _landmark(landmark_of(card), shape)
    if card.blueprint:
        return _big_tile(card, shape)
    if card.kind in ZONES:
        return [
            Building(f"{card.kind}-{card.stage}-{(first + index) % ZONE_VARIANTS}", cell)
            for index, cell in enumerate(shape)
        ]
    main, family = middle(shape), emblem(card)

    def yard(index: int) -> int:
        return card.stage - 1 if card.utility is not None else (card.stage + index // 2) % YARD_VARIANTS

    return [
        Building(f"{family}-{card.stage}" if cell == main else f"{family}-yard-{yard(index)}", cell)
        for index, cell in enumerate(shape)
    ]


def landmark_of(card: Card) -> str:
    return card.art if card.art in LANDMARKS else "landmark"


def big_picture(card: Card) -> BigPicture:
    name = card.art if card.art in BIG_PICTURES else sort_of(card) or ""
    name = "pool" if name is Sort.LEISURE else name
    return BigPicture(f"big-{name}", BIG_PICTURES[name])


def _big_tile(card: Card, shape: Shape) -> list[Building]:
    art, side = big_picture(card)
    if sort_of(card) is Sort.GREEN_PLOT:
        return [Building(f"{art}-yard" if (x + y) % 2 else art, (x, y)) for x, y in shape]
    return (
        _landmark(art, shape)
        if side > 1
        else [Building(art if cell == shape[0] else f"{art}-yard", cell) for cell in shape]
    )


def _landmark(art: str, shape: Shape) -> list[Building]:
    """Puts the picture on the first 2×2 square, and yards on the other cells. With no such square, all are yards."""
    squares = ([(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)] for x, y in shape)
    square = next((cells for cells in squares if set(cells) <= set(shape)), [])
    # The picture stands on the square's lower left cell.
    covered = square[:2] + square[3:]
    return [Building(art if cell in square else f"{art}-yard", cell) for cell in shape if cell not in covered]


def street_picture(card: Card) -> list[str]:
    """The row of buildings in the card's picture."""
    variation = noise("picture", card.name)
    greenery = ["grove-0", "grove-1"][:: 1 if variation % 2 else -1]
    row = [symbol for symbol, _ in buildings(card, ((0, 0), (1, 0), (2, 0)))]
    if variation // 2 % 2:
        row.reverse()
    return [greenery[0], *row, greenery[1]]
