"""A finished city as one SVG file. It has plain styles of its own, which any program that shows SVG can read."""

from base64 import b64encode
from dataclasses import dataclass
from functools import cache

from app.rules.city import City
from app.rules.game_options import NEW_LAND
from app.rules.results import Result
from app.tables.table import Table
from app.web.art.colours import TILE_COLOURS, TileColours
from app.web.art.terrain import Frame, frame_of
from app.web.templating import STATIC
from app.web.views.inputs import TemplateInput


@dataclass(frozen=True)
class Postcard(TemplateInput):
    template = "looking_back/postcard.svg"
    city_name: str
    city: City
    frame: Frame
    result: Result
    names: tuple[str, ...]
    scenario_name: str
    is_new_land: bool
    level: int
    # Each file of the font, in Base64.
    fonts: list[str]
    colours: dict[str, TileColours]


@cache
def _fonts() -> list[str]:
    return [b64encode(file.read_bytes()).decode() for file in sorted((STATIC / "vendor" / "nunito").glob("*.woff2"))]


def postcard(table: Table) -> Postcard:
    city = table.started.public.city
    return Postcard(
        city_name=table.details.city,
        city=city,
        frame=frame_of([plot for plot in city.plots if plot.developed] or city.plots),
        result=table.finished,
        names=table.names,
        scenario_name=table.scenario.name,
        is_new_land=table.options.land == NEW_LAND,
        level=table.options.level,
        fonts=_fonts(),
        colours=TILE_COLOURS,
    )
