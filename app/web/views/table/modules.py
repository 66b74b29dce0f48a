"""What the table shows of the modules: the tray, and the influence that matters to a tile."""

from typing import NamedTuple

from app.rules.big_tiles.airport import flight_path
from app.rules.big_tiles.box import Sort, sort_of
from app.rules.big_tiles.building import actions_for, price_refusal, tile_refusal, tiles_left
from app.rules.big_tiles.influence import industry, influence, zones, zones_in
from app.rules.big_tiles.residence import amenities
from app.rules.cards import Card, Kind
from app.rules.city import City
from app.rules.grid import Area, by_count, stamps
from app.rules.placement import anchors, needs_of, sites
from app.rules.refusals import IllegalMove, Refusal
from app.rules.state import Public
from app.rules.supply import shapes_for
from app.web.language import _
from app.web.wording.modules import NEEDS


class Requirement(NamedTuple):
    words: str
    # Some free place meets this requirement, though perhaps not the others too.
    is_met: bool


class TrayTile(NamedTuple):
    card: Card
    actions: int
    left: int | None
    requirements: tuple[Requirement, ...]
    blocked: bool
    # This is None where a requirement that is not met already gives the reason.
    refusal: IllegalMove | None


def tray_tile(public: Public, card: Card) -> TrayTile:
    city, blueprint, requirements = public.city, card.blueprint, []
    if blueprint and blueprint.zones:
        words = _("%(needed)s zones in the city (%(found)s)") % {"needed": blueprint.zones, "found": zones_in(city)}
        requirements.append(Requirement(words, zones_in(city) >= blueprint.zones))
    for need in needs_of(city, card):
        places = (area for shape in shapes_for(card, public.supply) for area in sites(city, shape, city.free, [need]))
        words = _(NEEDS[need.refusal]) % {"amenities": blueprint.amenities if blueprint else 0}
        requirements.append(Requirement(words, any(places)))
    refusal = price_refusal(public, card) if public.awaits_board else tile_refusal(public, card)
    said = (
        refusal
        and refusal.code in (Refusal.TOO_FEW_ZONES, Refusal.NO_PLACE_SUITS)
        and not all(each.is_met for each in requirements)
    )
    return TrayTile(
        card,
        actions_for(public, card),
        tiles_left(public, card),
        tuple(requirements),
        bool(refusal),
        None if said else refusal,
    )


class Amenities(NamedTuple):
    found: int
    needed: int


def amenities_so_far(public: Public) -> Amenities:
    """How many amenities reach the best free place for the grand residence, and how many it needs."""
    card, city = public.big.tile_of(Sort.RESIDENCE), public.city
    if not card or not card.blueprint:
        return Amenities(0, 0)
    reaches, quiet = amenities(city), city.free & ~influence(city, industry(city))
    reached = (
        count
        for shape in card.blueprint.shapes
        for stamp in stamps(shape, city.grid.stride)
        for count, places in enumerate(by_count(anchors(city, stamp, quiet), map(stamp.touching, reaches)))
        if places
    )
    return Amenities(max(reached, default=0), card.blueprint.amenities)


class Influence(NamedTuple):
    """Free cells: where the tile must reach, where it may not lie, and where it makes or meets noise."""

    wanted: Area
    barred: Area
    noisy: Area


def influence_on(city: City, card: Card) -> Influence:
    wanted = barred = noisy = 0
    for need in needs_of(city, card):
        wanted, barred = wanted | (need.touch or 0), barred | need.avoid
    if sort_of(card) is Sort.AIRPORT:
        noisy = influence(city, zones(city, Kind.RESIDENTIAL) | zones(city, Kind.COMMERCIAL))
    elif card.kind in (Kind.RESIDENTIAL, Kind.COMMERCIAL):
        noisy = flight_path(city)
    return Influence(wanted & city.free & ~barred, barred & city.free, noisy & city.free & ~barred)
