"""The place that a bot keeps free for the grand residence, and how near that is to having its amenities."""

from typing import NamedTuple

from app.rules.big_tiles.box import Sort
from app.rules.big_tiles.influence import built, industry, influence
from app.rules.big_tiles.residence import amenities
from app.rules.cards import Card, Kind
from app.rules.city import City
from app.rules.grid import Area
from app.rules.placement import sites
from app.rules.state import Public

# The cells that a service takes.
SERVICE_TILE = 4
# The points that an amenity is worth when the game needs the residence, and when it is only a good tile.
WINNING_AMENITY_WORTH = 5.0
AMENITY_WORTH = 1.0


class ResidenceSite(NamedTuple):
    area: Area
    district: Area
    needed: int
    price: int
    amenity: float
    # The game cannot be won without the residence, so its place is kept free at any price.
    is_needed: bool

    def amenities_in(self, city: City) -> int:
        return min(self.needed, sum(bool(self.area & each) for each in amenities(city)))

    def worth(self, public: Public) -> float:
        city = public.city
        if built(city, Sort.RESIDENCE):
            return self.amenity * (self.needed + 1)
        if self.area & ~city.free or self.area & influence(city, industry(city)):
            return -self.amenity
        found = self.amenities_in(city)
        room = (self.district & city.free & ~self.area).bit_count()
        short = max(0, SERVICE_TILE * (self.needed - found) - room) / SERVICE_TILE
        return self.amenity * (found - short + (found == self.needed) * min(1.0, public.treasury / max(1, self.price)))

    def room_left_for(self, city: City, card: Card, room: Area) -> Area:
        """When the game needs the residence, its district is kept for the services that it still lacks."""
        room &= ~(influence(city, self.area) if card.kind is Kind.INDUSTRIAL else self.area)
        if not room & self.district or self.amenities_in(city) == self.needed or self.lacks(city, card):
            return room
        if card.service and not city.reaches(card.service, self.area):
            return city.beside(self.area) & room
        return 0 if city.district_of(self.district).kinds else room

    def lacks(self, city: City, card: Card) -> bool:
        """Whether the card is a service that would bring a further amenity from anywhere in the district."""
        return bool(card.service and card.reaches_district and not city.reaches(card.service, self.area))


def residence_site(public: Public, is_needed: bool) -> ResidenceSite | None:
    """The place with the most amenities and room for the rest, in a corner of its district."""
    card, city = public.big.tile_of(Sort.RESIDENCE), public.city
    if not card or not card.blueprint or built(city, Sort.RESIDENCE):
        return None
    quiet, reaches, needed = city.free & ~influence(city, industry(city)), amenities(city), card.blueprint.amenities
    best: tuple[float, Area, Area] | None = None
    for district in city.districts:
        room = (district.area & city.free).bit_count()
        for area in (area for shape in card.blueprint.shapes for area in sites(city, shape, quiet & district.area)):
            found = min(needed, sum(bool(area & each) for each in reaches))
            spare = (room - area.bit_count()) / SERVICE_TILE - (needed - found)
            merit = found + min(spare, 0.1 * spare) - 0.01 * (city.beside(area) & city.free & ~area).bit_count()
            if not best or merit > best[0]:
                best = merit, area, district.area
    amenity = WINNING_AMENITY_WORTH if is_needed else AMENITY_WORTH
    return best and ResidenceSite(*best[1:], needed, card.cost, amenity, is_needed)
