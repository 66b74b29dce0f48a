"""The place that a bot keeps free for the airport, when a goal asks for one."""

from typing import NamedTuple

from app.rules.big_tiles.box import Sort
from app.rules.big_tiles.influence import influence, zones
from app.rules.cards import Card, Kind
from app.rules.city import City
from app.rules.grid import Area
from app.rules.placement import sites
from app.rules.state import Public

DISTURBED = (Kind.RESIDENTIAL, Kind.COMMERCIAL)
# What it is worth that industry stands beside the place, as the airport needs.
INDUSTRY_BESIDE = 4.0


class Airfield(NamedTuple):
    area: Area
    flight_path: Area

    def has_industry(self, city: City) -> bool:
        return bool(self.flight_path & zones(city, Kind.INDUSTRIAL))

    def room_left_for(self, card: Card, room: Area) -> Area:
        return room & ~(self.flight_path if card.kind in DISTURBED else self.area)


def airfield(public: Public) -> Airfield | None:
    """A quiet place, beside industry if there is one, that keeps homes and shops off as little land as it can."""
    card, city = public.big.tile_of(Sort.AIRPORT), public.city
    if not card or not card.blueprint:
        return None
    quiet = city.free & ~influence(city, zones(city, Kind.RESIDENTIAL) | zones(city, Kind.COMMERCIAL))
    factories = zones(city, Kind.INDUSTRIAL)

    def merit(area: Area) -> tuple[bool, bool, int]:
        near = influence(city, area)
        return bool(near & factories), (near & city.free & ~area).bit_count() > 2, -(near & city.free).bit_count()

    best = max((area for shape in card.blueprint.shapes for area in sites(city, shape, quiet)), key=merit, default=0)
    return Airfield(best, influence(city, best)) if best else None
