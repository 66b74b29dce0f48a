"""Where a tile may lie (5.1, 5.2).

`site_refusal` judges one place, and `refused_anchors` and `legal_anchors` judge all at once. A property test checks
that they agree. Pass every card here as `as_played` returns it.
"""

from collections.abc import Iterator, Sequence

from app.rules.cards import Card, Kind
from app.rules.city import City
from app.rules.grid import Area, Stamp, stamps
from app.rules.needs import Need
from app.rules.refusals import IllegalMove, Refusal
from app.rules.shapes import Cell, Shape
from app.rules.specials.clauses import Point
from app.rules.supply import Supply, shapes_for

_BENT_BY = {
    Refusal.NO_TILE_LEFT: (Point.SMALLEST_TILE,),
    Refusal.SHAPE_NOT_IN_SUPPLY: (Point.SMALLEST_TILE,),
    Refusal.WRONG_SHAPE: (Point.SMALL_TILE,),
    Refusal.NO_TILE_FITS: (Point.SMALLEST_TILE, Point.SMALL_TILE, Point.OFF_SHORE),
    Refusal.NO_PLACE_SUITS: (Point.SMALLEST_TILE, Point.OFF_SHORE),
    Refusal.NO_DISTRICT_FOR_UTILITY: (Point.SECOND_UTILITY,),
    Refusal.SECOND_UTILITY: (Point.SECOND_UTILITY,),
    Refusal.ON_SHORE: (Point.OFF_SHORE,),
}


def needs_of(city: City, card: Card) -> Sequence[Need]:
    """What the game's extensions ask of the card's place."""
    return [need for rule in city.site_rules for need in rule(city, card)] if city.site_rules else ()


def land_for(city: City, card: Card) -> Area:
    """The free land that no special card or extension bars to the card's tile."""
    room = city.free & ~city.shore if card.off_shore else city.free
    for need in needs_of(city, card):
        room &= ~need.avoid
    return room


def room_for(city: City, card: Card) -> Area:
    """The free land that the card's tile may use. A district takes only one utility."""
    return land_for(city, card) & ~_closed_to(city, card)


def _closed_to(city: City, card: Card) -> Area:
    if card.kind is not Kind.UTILITY:
        return 0
    return sum([area for area, kinds in city.districts if kinds.count(Kind.UTILITY) > card.may_be_second])


def anchors(city: City, stamp: Stamp, room: Area) -> Area:
    """Every cell where the stamp's anchor can go, with all of it in `room` and across no street."""
    found = room
    for offset in stamp.offsets:
        if not (found := found & room >> offset):
            return 0
    for offset in stamp.east:
        found &= city.open_east >> offset
    for offset in stamp.south:
        found &= city.open_south >> offset
    return found


def legal_anchors(city: City, stamp: Stamp, room: Area, needs: Sequence[Need]) -> Area:
    """The result of `anchors`, narrowed to the places that meet the needs."""
    found = anchors(city, stamp, room)
    for need in needs:
        found = need.met_at(stamp, found)
    return found


def sites(city: City, shape: Shape, room: Area, needs: Sequence[Need] = ()) -> Iterator[Area]:
    """Every place for the shape in `room`, in every orientation."""
    for stamp in stamps(shape, city.grid.stride):
        found, area = legal_anchors(city, stamp, room, needs), stamp.area
        while found:
            index = found.bit_length() - 1
            yield area << index
            found ^= 1 << index


def fits(city: City, shape: Shape, room: Area) -> bool:
    return any(anchors(city, stamp, room) for stamp in stamps(shape, city.grid.stride))


def legal_sites(city: City, card: Card, shape: Shape, room: Area) -> Iterator[Area]:
    return sites(city, shape, room, needs_of(city, card))


def placements(city: City, supply: Supply, card: Card) -> dict[Shape, list[Area]]:
    """Every legal place for each tile that the card may take."""
    room = room_for(city, card)
    return {shape: list(legal_sites(city, card, shape, room)) for shape in shapes_for(card, supply)}


def room_refusal(city: City, supply: Supply, card: Card) -> IllegalMove | None:
    """A card cannot be played if no tile is left for it that fits somewhere."""
    shapes = shapes_for(card, supply)
    room, needs = room_for(city, card), needs_of(city, card)
    if any(any(sites(city, shape, room, needs)) for shape in shapes):
        return None
    if not city.land:
        return IllegalMove(Refusal.NO_LAND_YET)
    if not shapes:
        return about_tile(card, Refusal.NO_TILE_LEFT, kind=card.kind)
    land = city.free & ~city.shore if card.off_shore else city.free
    if not any(fits(city, shape, land) for shape in shapes):
        return about_tile(card, Refusal.NO_TILE_FITS, cells=min(map(len, shapes)))
    land &= ~_closed_to(city, card)
    if not any(fits(city, shape, land) for shape in shapes):
        return about_tile(card, Refusal.NO_DISTRICT_FOR_UTILITY)
    return _unmet_needs(city, card, shapes, land)


def _unmet_needs(city: City, card: Card, shapes: Sequence[Shape], land: Area) -> IllegalMove:
    """Names the needs that no place meets. If each is met somewhere, it names them all."""
    needs = needs_of(city, card)
    unmet = [need for need in needs if not any(any(sites(city, shape, land, [need])) for shape in shapes)]
    named = unmet or needs
    codes = " ".join(dict.fromkeys([need.refusal for need in named]))
    code = Refusal.NO_PLACE_SUITS
    refusal = about_tile(card, code, needs=codes, together=int(not unmet), least=max(need.least for need in named))
    refusal.adjustments += tuple([each for need in named for each in need.adjustments])
    return refusal


def about_tile(card: Card, code: Refusal, **figures: int | str) -> IllegalMove:
    """Makes the refusal, and names the special cards that helped to cause it."""
    points = _BENT_BY.get(code, ())
    return IllegalMove(code, tuple(each for each in card.adjustments if each.clause.point in points), **figures)


def about_site(city: City, card: Card, code: Refusal) -> IllegalMove:
    """Makes the refusal of a place, and names the special cards and levels that helped to cause it."""
    refusal = about_tile(card, code)
    refusal.adjustments += tuple([e for need in needs_of(city, card) if need.refusal is code for e in need.adjustments])
    return refusal


def site_refusal(city: City, card: Card, area: Area) -> Refusal | None:
    """A tile lies on free land within one district, across no street."""
    if area & ~city.free:
        if area & ~(city.land | city.water):
            return Refusal.NOT_DEVELOPED
        return Refusal.ON_WATER if area & city.water else Refusal.OCCUPIED
    if area & (area >> 1) & ~city.open_east or area & (area >> city.grid.stride) & ~city.open_south:
        return Refusal.ACROSS_STREET
    if card.off_shore and area & city.shore:
        return Refusal.ON_SHORE
    for need in needs_of(city, card):
        if not need.is_met(area):
            return need.refusal
    if area & ~room_for(city, card):
        return Refusal.SECOND_UTILITY
    return None


def refused_anchors(city: City, card: Card, stamp: Stamp) -> Iterator[tuple[Refusal, Area]]:
    """`site_refusal` for every place that lies wholly on developed boards: each refusal, with its anchors."""
    left = developed = city.land | city.water
    for offset in stamp.offsets:
        left &= developed >> offset
    allowed = [
        (Refusal.ON_WATER, ~stamp.touching(city.water)),
        (Refusal.OCCUPIED, ~stamp.touching(developed & ~city.free)),
        (Refusal.ACROSS_STREET, anchors(city, stamp, city.free)),
        (Refusal.ON_SHORE, ~stamp.touching(city.shore if card.off_shore else 0)),
        *[(need.refusal, need.met_at(stamp, left)) for need in needs_of(city, card)],
        (Refusal.SECOND_UTILITY, anchors(city, stamp, room_for(city, card))),
    ]
    for refusal, passing in allowed:
        if refused := left & ~passing:
            yield refusal, refused
        left &= passing


def place(city: City, supply: Supply, card: Card, cells: Sequence[Cell]) -> tuple[Shape, Area]:
    """The tile that the cells describe, and where it lies. Raises if it may not lie there."""
    grid = city.grid
    if not all(map(grid.holds, cells)):
        raise IllegalMove(Refusal.NOT_DEVELOPED)
    area = grid.area(cells)
    shape = _shape_covering(area, len(cells), shapes_for(card, supply), grid.stride)
    if shape is None:
        if card.blueprint:
            raise IllegalMove(Refusal.NOT_ITS_SHAPE)
        if card.shape:
            raise about_tile(card, Refusal.WRONG_SHAPE, cells=len(card.shape))
        raise about_tile(card, Refusal.SHAPE_NOT_IN_SUPPLY, kind=card.kind)
    if refusal := site_refusal(city, card, area):
        raise about_site(city, card, refusal)
    return shape, area


def _shape_covering(area: Area, size: int, shapes: list[Shape], stride: int) -> Shape | None:
    anchored = area and area // (area & -area)
    for shape in shapes:
        if len(shape) == size:
            for stamp in stamps(shape, stride):
                if stamp.area == anchored:
                    return shape
    return None
