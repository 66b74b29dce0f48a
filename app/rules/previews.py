"""What a move would bring, worked out by making it on a copy of what players know."""

from collections.abc import Hashable, Iterator
from functools import reduce
from operator import add
from typing import NamedTuple

from app.rules.building import build_on, cost_refusal
from app.rules.cards import Card, Kind
from app.rules.city import City
from app.rules.conditions import Reading, read
from app.rules.crowding import Crowding
from app.rules.developing import pay_for_board
from app.rules.events import Built, Consequences, Gained
from app.rules.exchanging import exchange_refusal, exchangeable
from app.rules.extensions import PlaceSorter
from app.rules.grid import Area, Stamp, by_membership, stamps
from app.rules.hazards import Hazard, ruin, ruin_by_board
from app.rules.milestone import past_scoring
from app.rules.moves import Develop, Move
from app.rules.offers import affordable_tiles, build_offered
from app.rules.placement import fits, legal_anchors, needs_of, room_for, sites
from app.rules.shapes import Shape
from app.rules.specials.as_played import as_played
from app.rules.state import Change, Public
from app.rules.supply import shapes_for
from app.rules.tracks import Tracks, moved
from app.rules.turn import foresee, settle


class Preview(NamedTuple):
    """The city after one placement of a card."""

    tracks: Tracks
    treasury: int
    skyline: int
    reading: Reading
    rewarded: bool
    hazards: tuple[Hazard, ...]
    gains: tuple[Gained, ...]
    consequences: Consequences


def hazard_of(public: Public, move: Move) -> Hazard | None:
    """How a legal move would lose the game, if it would.

    The move must not draw from a stage pile. A tile's other hazards are in its `Preview`.
    """
    if isinstance(move, Develop):
        return ruin_by_board(pay_for_board(public, move).paid)
    return ruin(past_scoring(foresee(public, move)[0]))


class Places(NamedTuple):
    """Places for one stamp, all in one district, that would bring the same."""

    shape: Shape
    stamp: Stamp
    anchors: Area
    district: int
    preview: Preview
    # The position after a like move, whose tile may have another shape and lie elsewhere in the district.
    after: Public


def previewed(public: Public, card: Card) -> Iterator[Places | None]:
    """Every legal place for a card or an offered tile that the active player can pay for, and what it would bring.

    A large map has 200,000 places, so they are sorted into groups a whole district at a time, and the move is tried
    once for each group. None is yielded between steps that find no places, so that the caller can pause there too.
    """
    city, card = public.city, as_played(public, card)
    room, needs, trials = room_for(city, card), needs_of(city, card), _Trials(public, card)
    sorters = [sorter for extension in public.extensions if (sorter := extension.place_sorter(public, card))]
    reaches = [city.reach[service] for service in card.condition.services]
    after_shape = {}
    for shape in shapes_for(card, public.supply):
        if site := next(sites(city, shape, room, needs), 0):
            after_shape[shape] = put(public, card, shape, site)[0]
        yield None
    crowding = Crowding(public, card, after_shape)
    yield from crowding.survey()
    for shape in after_shape:
        for stamp in stamps(shape, city.grid.stride):
            legal, touched = legal_anchors(city, stamp, room, needs), [stamp.touching(area) for area in reaches]
            for number, district in enumerate(city.districts):
                if not (here := legal & district.area):
                    continue
                for no_room, part in crowding.warnings(shape, stamp, number, here):
                    for reached, group in by_membership(part, touched).items():
                        for around, alike in _sorted_by(sorters, stamp, group).items():
                            for anchors, (after, preview) in trials.of(shape, stamp, alike, (number, reached, around)):
                                yield Places(shape, stamp, anchors, number, _warning_of(preview, no_room), after)


def _warning_of(preview: Preview, hazards: tuple[Hazard, ...]) -> Preview:
    return preview._replace(hazards=preview.hazards + hazards) if hazards else preview


def put(public: Public, card: Card, shape: Shape, area: Area) -> Change:
    return build_offered(public, card, shape, area) or build_on(public, card, shape, area)


def _sorted_by(sorters: list[PlaceSorter], stamp: Stamp, anchors: Area) -> dict[Hashable, Area]:
    """The anchors, in groups that none of the sorters tells apart."""
    groups: dict[Hashable, Area] = {(): anchors}
    for sorter in sorters:
        groups = {(key, more): part for key, group in groups.items() for more, part in sorter(stamp, group).items()}
    return groups


def consequences(public: Public, card: Card, area: Area) -> Consequences:
    """What a tile in this place would change at every later milestone, summed over the extensions."""
    found = filter(None, (extension.consequences(public, card, area) for extension in public.extensions))
    return Consequences(*[reduce(add, each) for each in zip(*found, strict=True)])


_Trial = tuple[Public, Preview]


class _Trials:
    """Previews all places for a card by trying the move in as few as it can. `Crowding` judges the room left."""

    def __init__(self, public: Public, card: Card) -> None:
        self._public, self._card = public, card
        self._tracks, _ = moved(public.tracks, card.effects, public.limits)
        self._last_of_stock = {stock.shape for stock in public.supply.get(card.kind, ()) if stock.left == 1}
        # A preview holds for every place of its key that does not touch the area stored with it.
        self._tried: dict[Hashable, list[tuple[_Trial, Area]]] = {}
        # The keys for which neither the shape nor the very cells matter.
        self._always_alike: set[Hashable] = set()

    def of(self, shape: Shape, stamp: Stamp, anchors: Area, key: Hashable) -> Iterator[tuple[Area, _Trial]]:
        """The previews for anchors that share a key, each with the anchors that it holds for."""
        if key not in self._always_alike and shape in self._last_of_stock:
            # The next player may need that very tile.
            tried = self._tried.setdefault((key, shape), [])
        else:
            tried = self._tried.setdefault(key, [])
        for trial, decisive in tried:
            if alike := anchors & ~stamp.touching(decisive) if decisive else anchors:
                yield alike, trial
            if not (anchors := anchors ^ alike):
                return
        while anchors:
            trial = placed, _ = self._try(shape, stamp.first_at(anchors))
            ahead = placed.for_seat(placed.pending[-1].seat)
            if placed.result or (not exchange_refusal(ahead) and exchangeable(ahead.hand)):
                self._always_alike.add(key)
                self._tried[key] = [(trial, 0)]
                yield anchors, trial
                return
            alike = anchors & -anchors
            if (cells := _decisive_cells(self._public.city, ahead)) is not None:
                tried.append((trial, cells))
                alike |= anchors & ~stamp.touching(cells)
            yield alike, trial
            anchors ^= alike

    def _try(self, shape: Shape, area: Area) -> _Trial:
        public, card = self._public, self._card
        placed, events = put(public, card, shape, area)
        loss = ruin(past_scoring(settle(placed, ())[0]))
        return placed, Preview(
            placed.tracks,
            placed.treasury,
            placed.skyline,
            read(card.condition, public.city, area, self._tracks),
            rewarded=any(isinstance(event, Built) and event.rewarded for event in events),
            hazards=(loss,) if loss else (),
            gains=tuple([event for event in events if isinstance(event, Gained)]),
            consequences=consequences(public, card, area),
        )


def _decisive_cells(before: City, ahead: Public) -> Area | None:
    """With no exchange to fall back on, the very cells of a tile can decide whether the next player has a move.

    The answer is the same for a tile that keeps off the cells returned. None if nothing is known of other places.
    """
    cards = [card for card in ahead.hand if not cost_refusal(ahead, card)]
    if any(card.kind is Kind.POLICY for card in cards):
        return 0
    city, has_room = ahead.city, False
    # The farther a place is from the new tile, the more of that tile's places it settles, so far ones come first.
    area = city.tiles[-1].area
    near = city.around(city.district_of(area).area), city.around(area), 0
    for card in (as_played(ahead, card) for card in cards + affordable_tiles(ahead)):
        # A place that suits both with the new tile and without it owes nothing to where that tile lies.
        room, needs = room_for(city, card), [*needs_of(before, card), *needs_of(city, card)]
        shapes, rooms = shapes_for(card, ahead.supply), [room & ~cells for cells in near]
        site = next((site for part in rooms for shape in shapes for site in sites(city, shape, part, needs)), 0)
        # A need with an upper limit is the exception, because a tile can join two counted areas far from that place.
        if site and all(need.most is None for need in needs):
            return city.around(site) if city.site_rules else site
        room_before = room_for(before, card)
        has_room = has_room or any(fits(before, shape, room_before) for shape in shapes)
    return None if has_room else 0
