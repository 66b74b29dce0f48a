"""Draws the diagrams in the rules.

Each is written as text in the Markdown, worked out by the rules' own code, and drawn by the same macros as the table.
"""

from collections.abc import Callable

from markupsafe import Markup

from app.packs.reading import standard_pack
from app.rules.big_tiles.influence import influence
from app.rules.boards import Plot, street_between
from app.rules.cards import Card
from app.rules.city import City, Tile
from app.rules.game_options import GameOptions
from app.rules.moves import Develop
from app.rules.setup import Setup, new_game
from app.rules.state import Public
from app.rules.tracks import Tracks
from app.rules.turn import apply
from app.web.art.outlines import CELL
from app.web.art.terrain import Frame
from app.web.templating import macro
from app.web.views.table.flags import flags_of
from app.web.views.table.forecast import forecast
from app.web.views.table.management import BOARD_ORDER


def _card(id: str) -> Card:
    pack = standard_pack()
    return next(card for card in pack.cards + pack.specials + pack.box.tiles if card.id == id)


def _map(rows: list[str], legend: dict[str, str]) -> Markup:
    """Draws a map in which every second character is a cell: `.` for land, `~` for water, or a tile's letter.

    A `|` between two cells is a street.
    """
    width, height = (len(rows[0]) + 1) // 2, len(rows)
    size = max(width, height)
    marks = {(x, y): rows[min(y, height - 1)][2 * x] for x in range(size) for y in range(size)}
    streets = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row[1::2]) if mark == "|"]
    plot = Plot("", "", 0, (0, 0), size, frozenset(cell for cell, mark in marks.items() if mark == "~"))
    last_row = [(x, y) for x, above in streets if above == height - 1 for y in range(height, size)]
    city = City.face_down([plot]).with_board(
        plot, frozenset(street_between((x, y), (x + 1, y)) for x, y in streets + last_row)
    )
    tiles = {}
    for letter in (key for key in legend if len(key) == 1):
        cells = [cell for cell, mark in marks.items() if mark == letter and cell[1] < height]
        tiles[letter] = Tile(_card(legend[letter]), city.grid.area(cells))
        city = city.with_tile(tiles[letter])
    source = tiles.get(legend.get("reach", ""))
    reached = city.reach[source.card.service] & city.free if source and source.card.service else 0
    touched = influence(city, tiles[legend["influence"]].area) & city.free if "influence" in legend else 0
    shown = city._replace(free=city.free & city.grid.area(cell for cell in marks if cell[1] < height))
    flags = flags_of(shown) if "flags" in legend else []
    frame = Frame(0, 0, width * CELL, height * CELL)
    return macro("macros/diagrams.html", "map_diagram")(
        city, frame, city.grid.cells(reached), city.grid.cells(touched), flags
    )


def _cards(rows: list[str], _legend: dict[str, str]) -> Markup:
    return macro("macros/diagrams.html", "cards_diagram")([_card(id) for row in rows for id in row.split()])


def _example(legend: dict[str, str]) -> Public:
    state, _events = apply(new_game(standard_pack(), Setup(GameOptions(), 1, "rules")), Develop("A"))
    return state.public._replace(tracks=Tracks(**{key: int(value) for key, value in legend.items()}))


def _tracks(_rows: list[str], legend: dict[str, str]) -> Markup:
    return macro("macros/diagrams.html", "tracks_diagram")(_example(legend), BOARD_ORDER)


def _scoring(_rows: list[str], legend: dict[str, str]) -> Markup:
    return macro("macros/diagrams.html", "scoring_diagram")(forecast(_example(legend)).scored)


def _levels(_rows: list[str], _legend: dict[str, str]) -> Markup:
    """The block's own text is for readers of the Markdown. A test checks that it says what the pack does."""
    return macro("macros/levels.html", "level_rules")(standard_pack().levels)


_KINDS: dict[str, Callable[[list[str], dict[str, str]], Markup]] = {
    "map": _map,
    "cards": _cards,
    "tracks": _tracks,
    "scoring": _scoring,
    "levels": _levels,
}


def diagram(kind: str, text: str) -> Markup:
    """Draws one diagram. Its text has the rows of a drawing, followed by a legend of `key = value` lines."""
    lines = text.splitlines()
    legend = {key: value for key, equals, value in (line.partition(" = ") for line in lines) if equals}
    return _KINDS[kind]([line for line in lines if " = " not in line], legend)
