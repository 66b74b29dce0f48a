"""The city hall, the bank, and the airport with its warehouse (6).

What the module does for shops is data: the clauses of the city hall, which always stands.
"""

from collections.abc import Hashable, Iterator

from app.rules.big_tiles.box import Sort, Yield, sort_of
from app.rules.big_tiles.influence import built, influence, zones
from app.rules.big_tiles.module_rules import ModuleRules, Workplace
from app.rules.cards import Card, Kind
from app.rules.city import City, Tile
from app.rules.events import Consequences
from app.rules.extensions import PlaceSorter, Shuffle
from app.rules.grid import Area, Stamp, by_count, indexes
from app.rules.needs import Need
from app.rules.pack import Pack
from app.rules.refusals import Refusal
from app.rules.state import Phase, Public, State, Step


def flight_path(city: City) -> Area:
    """The cells in the airport's influence."""
    return influence(city, built(city, Sort.AIRPORT))


def noise(city: City) -> int:
    """At each milestone, every residential or commercial cell in the airport's influence adds one pollution."""
    reached = flight_path(city)
    return reached and (reached & (zones(city, Kind.RESIDENTIAL) | zones(city, Kind.COMMERCIAL))).bit_count()


def doubled_industry(city: City) -> list[int]:
    """The industrial zones in the airport's influence, which take staff, by their places in `City.tiles`."""
    reached = flight_path(city)
    tiles = city.tiles if reached else ()
    return [index for index, (card, area) in enumerate(tiles) if card.kind is Kind.INDUSTRIAL and area & reached]


class AirportRules(ModuleRules):
    def needs(self, city: City, card: Card) -> Iterator[Need]:
        match sort_of(card):
            case Sort.BANK:
                yield Need(Refusal.NOT_BY_CITY_HALL, touch=influence(city, built(city, Sort.CITY_HALL)))
            case Sort.AIRPORT:
                yield Need(Refusal.NOT_BY_INDUSTRY, touch=influence(city, zones(city, Kind.INDUSTRIAL)))
            case Sort.WAREHOUSE:
                yield Need(Refusal.NOT_BY_AIRPORT, touch=flight_path(city))

    def set_up(self, state: State, pack: Pack, shuffle: Shuffle) -> State:
        """The first player places the city hall just before the first turn."""
        *opening, turn = state.public.pending
        pending = (*opening, *_placing(state.public, turn.seat, Sort.CITY_HALL), turn)
        return state._replace(public=state.public._replace(pending=pending))

    def steps_after(self, public: Public, card: Card) -> list[Step]:
        return _placing(public, public.active_seat, Sort.WAREHOUSE) if sort_of(card) is Sort.AIRPORT else []

    def workplaces(self, public: Public, tile: int, card: Card, brings: Yield) -> list[Workplace]:
        if sort_of(card) is Sort.AIRPORT:
            # The tourist takes one material home.
            less = brings._replace(money=max(0, brings.money - public.big.figures.material))
            return [Workplace(zone, brings, less) for zone in doubled_industry(public.city)]
        return [Workplace(tile, brings, brings)] if sort_of(card) is Sort.BANK else []

    def consequences(self, public: Public, card: Card, area: Area) -> Consequences | None:
        city = public.city
        if not built(city, Sort.AIRPORT) and sort_of(card) is not Sort.AIRPORT:
            return None
        after = city.with_tile(Tile(card, area))
        return Consequences(noise(after) - noise(city), len(doubled_industry(after)) - len(doubled_industry(city)))

    def place_sorter(self, public: Public, card: Card) -> PlaceSorter | None:
        """Each place for the airport is tried. For another tile, only its cells in the airport's influence matter."""
        reached = flight_path(public.city)

        def by_consequences(stamp: Stamp, anchors: Area) -> dict[Hashable, Area]:
            groups: dict[Hashable, Area] = {}
            for index in indexes(anchors):
                key = self.consequences(public, card, stamp.area << index)
                groups[key] = groups.get(key, 0) | 1 << index
            return groups

        def by_cells_reached(stamp: Stamp, anchors: Area) -> dict[Hashable, Area]:
            counts = by_count(anchors, [reached >> offset for offset in stamp.offsets])
            return {cells: group for cells, group in enumerate(counts) if group}

        if sort_of(card) is Sort.AIRPORT:
            return by_consequences
        return by_cells_reached if reached else None


def _placing(public: Public, seat: int, sort: Sort) -> list[Step]:
    card = public.big.tile_of(sort)
    return [Step(seat, Phase.PLACE, offer=(card,))] if card else []
