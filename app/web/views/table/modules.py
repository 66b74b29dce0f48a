"""What the table shows of the modules: the tray, the influence that matters to a tile, and the choice of staff."""

from typing import NamedTuple

from app.rules.big_tiles.airport import flight_path
from app.rules.big_tiles.box import Sort, Staff, Yield, sort_of
from app.rules.big_tiles.building import actions_for, price_refusal, tile_refusal, tiles_left
from app.rules.big_tiles.gardens import tram_may_run
from app.rules.big_tiles.influence import industry, influence, zones, zones_in
from app.rules.big_tiles.places import needs_of
from app.rules.big_tiles.residence import amenities
from app.rules.big_tiles.staffing import (
    CITIZEN,
    TOURIST,
    best_staff,
    option_for,
    score_with_staff,
    with_picks,
    workplaces,
)
from app.rules.cards import Card, Kind
from app.rules.city import City, Tile
from app.rules.events import Scored
from app.rules.grid import Area, by_count, stamps
from app.rules.moves import Choose
from app.rules.placement import anchors, sites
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


class Post(NamedTuple):
    """One way to staff a building. `move` is the whole choice with it, or None if the rules bar it."""

    worker: str | None
    brings: Yield | None
    chosen: bool
    move: Choose | None


class StaffRow(NamedTuple):
    # Buildings are counted from 1, in the order of the workplaces.
    number: int
    tile: Tile
    posts: list[Post]


class StaffChoice(NamedTuple):
    rows: list[StaffRow]
    tram: Post | None
    move: Choose
    is_best: bool
    scored: Scored


def staffing(public: Public, move: Choose | None = None) -> StaffChoice:
    """The staff after this move, or the best staff if there is no move. A worker who has been sent already stays."""
    sent, best = public.big.staff, best_staff(public)
    staff = with_picks(public, move.option)[0].big.staff if move else best

    def move_for(changed: Staff) -> Choose | None:
        keeps = set(sent.citizens) <= set(changed.citizens) and sent.tourist in (None, changed.tourist)
        return Choose(option_for(changed, sent)) if keeps and changed.tram >= sent.tram else None

    rows = []
    for number, (tile, citizen, tourist) in enumerate(workplaces(public), start=1):
        citizens = tuple(each for each in staff.citizens if each != tile)
        empty = staff._replace(citizens=citizens, tourist=None if staff.tourist == tile else staff.tourist)
        posts = [Post(None, None, empty == staff, move_for(empty))]
        for worker, brings, changed in (
            (CITIZEN, citizen, empty._replace(citizens=tuple(sorted((*citizens, tile))))),
            (TOURIST, tourist, empty._replace(tourist=tile)),
        ):
            posts.append(Post(worker, brings, changed == staff, move_for(changed) if brings else None))
        rows.append(StaffRow(number, public.city.tiles[tile], posts))
    runs = tram_may_run(public.city, public.tracks)
    tram = Post(None, None, staff.tram, move_for(staff._replace(tram=not staff.tram))) if runs else None
    scored = score_with_staff(public, staff)[0].scorings[-1]
    return StaffChoice(rows, tram, Choose(option_for(staff, sent)), staff == best, scored)
