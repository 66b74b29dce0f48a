"""Narrows the places for a Big Tile to the few that are worth a closer look."""

from collections.abc import Mapping
from functools import reduce
from operator import or_

from app.bots.search.placement import Site
from app.rules.big_tiles.box import Module, Sort, sort_of
from app.rules.big_tiles.gardens import joined_parks
from app.rules.big_tiles.influence import industry, influence, is_park, parks, zones
from app.rules.big_tiles.leisure import near_homes_and_shops
from app.rules.cards import Card, Kind
from app.rules.grid import Area
from app.rules.placement import legal_sites, room_for
from app.rules.specials.as_played import as_played
from app.rules.state import Public
from app.rules.supply import shapes_for


def big_tile_sites(public: Public, card: Card, reserved: Mapping[Sort, Area]) -> list[Site]:
    """The best place in each district, best first. Cells that are `reserved` for another sort stay free."""
    city, big, card, sort = public.city, public.big, as_played(public, card), sort_of(card)
    room = room_for(city, card) & ~reduce(or_, [area for each, area in reserved.items() if each is not sort], 0)
    all_parks = parks(city) if is_park(card) and Module.GARDENS in big.modules else None
    wants_park = 0
    if is_park(card) and Module.LEISURE in big.modules:
        served = influence(city, parks(city)) | influence(city, industry(city))
        wants_park = near_homes_and_shops(city) & city.free & ~served
    disturbed = zones(city, Kind.RESIDENTIAL) | zones(city, Kind.COMMERCIAL) if sort is Sort.AIRPORT else 0
    factories = [area for each, area in city.tiles if each.kind is Kind.INDUSTRIAL] if sort is Sort.AIRPORT else []

    def appeal(area: Area) -> float:
        near = influence(city, area) & ~area
        merit = -0.15 * area.bit_count() - 0.03 * (near & city.free).bit_count()
        merit += 1.5 * min(2, (near & wants_park).bit_count()) - 3 * (near & disturbed).bit_count()
        merit += 0.4 * sum(bool(near & each) for each in factories)
        if all_parks is not None and sort is Sort.GREEN_PLOT:
            group = joined_parks(city, all_parks, area)
            if (group & ~area).bit_count() < big.figures.garden_cells:
                merit += 0.6 * min(group.bit_count(), big.figures.garden_cells)
        return merit

    found = []
    for district in city.districts:
        shapes = shapes_for(card, public.supply)
        here = (Site(each, area) for each in shapes for area in legal_sites(city, card, each, room & district.area))
        if best := max(here, key=lambda site: appeal(site.area), default=None):
            found.append((appeal(best.area) + 0.5 * (not district.kinds), best))
    return [site for _, site in sorted(found, key=lambda each: each[0], reverse=True)]
