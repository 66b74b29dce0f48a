"""The tiles' colours by day, for a drawing that cannot load the style sheets.

The pages take theirs from `base.css`. A test in a browser holds the two in step.
"""

from typing import NamedTuple


class TileColours(NamedTuple):
    edge: str
    ground: str


# The keys are the classes that `colour_of` gives.
TILE_COLOURS = {
    "residential": TileColours("#287a39", "#68c06b"),
    "commercial": TileColours("#1d65ab", "#5aa8e8"),
    "industrial": TileColours("#8a6500", "#f3c541"),
    "utility": TileColours("#3b4655", "#7d8998"),
    "service": TileColours("#ad3c2c", "#f6ecdc"),
    "unique": TileColours("#6b3fa8", "#cdb8ec"),
    "palace": TileColours("#6b2fa0", "#c9a2ec"),
    "leisure": TileColours("#a8430f", "#ffc38f"),
    "green_plot": TileColours("#3b7425", "#c4ea9e"),
    "statue": TileColours("#3b7425", "#c4ea9e"),
    "tram": TileColours("#4a5562", "#b4bcc6"),
    "airport": TileColours("#7d6400", "#ffe26b"),
    "warehouse": TileColours("#7d6400", "#ffe26b"),
    "bank": TileColours("#1c4f9c", "#86b4f2"),
    "city_hall": TileColours("#1c4f9c", "#86b4f2"),
    "recycling": TileColours("#16694c", "#9fe0c4"),
}
