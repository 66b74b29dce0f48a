"""Narrows the hundreds of places for a tile in a district to the one that a careful player would choose."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from app.rules.cards import Card
from app.rules.city import City
from app.rules.grid import Area, Grid
from app.rules.placement import sites
from app.rules.shapes import Shape


class Site(NamedTuple):
    shape: Shape
    area: Area


def best_site(city: City, card: Card, shapes: Sequence[Shape], room: Area, touch: Area, spare: Area) -> Site | None:
    """A place in `room` that the card's services reach if there is one, with the smallest tile that fits.

    If it can, the tile also covers a cell of `touch`, and leaves the cells of `spare` to others.
    """
    wanted = tuple([city.reach[service] & room for service in card.condition.from_the_map])
    # A service that reaches only its neighbours should have free land around it. Any other tile should keep out of the
    # way, and off the few cells that such a service reaches.
    spread = bool(card.service) and not card.reaches_district
    reserved = spare & room
    for reach in () if spread else city.reach.values():
        if room & ~reach:
            reserved |= reach & room
    east, south, cells = city.open_east & room, city.open_south & room, room.bit_count()
    wishes: list[tuple[Area, ...]] = [wanted, ()] if wanted and all(wanted) else [()]
    if touch & room:
        wishes = [each for wish in wishes for each in ((*wish, touch & room), wish)]
    for reached in wishes:
        best: tuple[int, Site] | None = None
        for shape in shapes:
            if len(shape) > (len(best[1].shape) if best else cells):
                break
            found = _best_place(city.grid, east, south, room, shape, reached, reserved, spread)
            if found and (not best or found[0] < best[0]):
                best = found
        if best:
            return best[1]
    return None


# A search meets the same districts as the previous turn's did, so the cache's key describes only the district.
@lru_cache(maxsize=16384)
def _best_place(
    grid: Grid,
    east: Area,
    south: Area,
    room: Area,
    shape: Shape,
    reached: tuple[Area, ...],
    reserved: Area,
    spread: bool,
) -> tuple[int, Site] | None:
    """The place that does least harm, and how much that is."""
    district = City(grid, plots=(), water=0, reach={}, open_east=east, open_south=south)
    areas = list(sites(district, shape, room))
    for reach in reached:
        areas = [area for area in areas if area & reach]
    if not areas:
        return None
    sides = -1 if spread else 1
    harms = [
        sides * (district.beside(area) & room & ~area).bit_count() + (area & reserved).bit_count() for area in areas
    ]
    least = min(harms)
    return least, Site(shape, areas[harms.index(least)])
