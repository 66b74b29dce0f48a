"""Narrows the hundreds of places for a tile to the few that a careful player would weigh."""

from collections.abc import Iterator

from app.rules.cards import Card
from app.rules.city import City
from app.rules.grid import Area
from app.rules.placement import room_for, sites
from app.rules.shapes import Shape
from app.rules.state import Public
from app.rules.supply import shapes_for


def good_sites(public: Public, card: Card) -> Iterator[tuple[Shape, Area]]:
    """The best place in each district: one that the card's services reach if it can, with the smallest tile."""
    city = public.city
    shapes = shapes_for(card, public.supply)
    wanted = [city.reach[service] for service in card.condition.services]
    usable = room_for(city, card.kind)
    for district in city.districts:
        room = usable & district.area
        found = _smallest(city, shapes, room, wanted) if all(reach & room for reach in wanted) else []
        found = found or _smallest(city, shapes, room, [])
        if found:
            yield _best(city, card, found, room)


def _smallest(city: City, shapes: list[Shape], room: Area, wanted: list[Area]) -> list[tuple[Shape, Area]]:
    found: list[tuple[Shape, Area]] = []
    for shape in shapes:
        if len(shape) > room.bit_count() or (found and len(shape) > len(found[0][0])):
            break
        areas = list(sites(city, shape, room))
        for reach in wanted:
            areas = [area for area in areas if area & reach]
        found += [(shape, area) for area in areas]
    return found


def _best(city: City, card: Card, found: list[tuple[Shape, Area]], room: Area) -> tuple[Shape, Area]:
    def open_sides(site: tuple[Shape, Area]) -> int:
        return (city.beside(site[1]) & room & ~site[1]).bit_count()

    # A service that reaches only next door wants free land around it. Anything else should keep out of the way.
    if card.service and card.stage == 1:
        return max(found, key=open_sides)
    served = 0
    for reach in city.reach.values():
        if room & ~reach:
            served |= reach
    return min(found, key=lambda site: open_sides(site) + (site[1] & served).bit_count())
