"""A finished city as a small picture for the gallery, in the postcard's art."""

from dataclasses import dataclass

from app.rules.city import City
from app.tables.table import Table
from app.web.art.colours import TILE_COLOURS, TileColours
from app.web.views.inputs import TemplateInput


@dataclass(frozen=True)
class CityPicture(TemplateInput):
    template = "groups/city.svg"
    city: City
    colours: dict[str, TileColours]


def city_picture(table: Table) -> CityPicture:
    return CityPicture(table.started.public.city, TILE_COLOURS)
