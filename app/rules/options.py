"""The legal moves."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations, product
from operator import and_

from app.rules.building import cost_refusal
from app.rules.cards import Card, Kind
from app.rules.conditions import holds
from app.rules.developing import develop_refusal
from app.rules.drawing import cards_on_offer, open_piles
from app.rules.ending import must_end
from app.rules.exchanging import exchange_refusal, exchangeable, swap_refusal
from app.rules.grid import Area, Stamp, stamps
from app.rules.milestone import milestone_refusal
from app.rules.moves import BigTile, Build, Choose, Develop, Draw, EndMilestone, Exchange, Move, Policy, Swap
from app.rules.offers import affordable_tiles
from app.rules.placement import legal_anchors, needs_of, room_for
from app.rules.shapes import Shape
from app.rules.specials.as_played import as_played
from app.rules.specials.policies import policies_in
from app.rules.state import Phase, Public
from app.rules.supply import shapes_for
from app.rules.tracks import moved


def options(public: Public) -> list[Move]:
    return list(each_option(public))


def each_option(public: Public) -> Iterator[Move]:
    """Every distinct legal move. A tile has too many places to list, so `builds` picks a few."""
    if public.phase is Phase.PLACE:
        yield from offered_builds(public)
    elif public.phase is Phase.TURN and not must_end(public):
        for card in public.hand:
            yield from builds(public, card)
        yield from offered_builds(public)
    yield from other_moves(public)


def other_moves(public: Public) -> list[Move]:
    """Every legal move that places no tile."""
    moves = _base_moves(public)
    for extension in public.extensions:
        moves += extension.further_moves(public)
    return moves


def _base_moves(public: Public) -> list[Move]:
    match public.phase:
        case Phase.DEVELOP:
            return [Develop(plot.id) for plot in public.city.plots if not develop_refusal(public, plot)]
        case Phase.TURN:
            hand = () if must_end(public) else public.hand
            policies = [Policy(card.id) for card in policies_in(hand) if not cost_refusal(public, card)]
            cards = () if exchange_refusal(public) else exchangeable(hand)
            endings = [] if milestone_refusal(public) else [EndMilestone()]
            return [*policies, *(Exchange(card.id) for card in cards), *endings]
        case Phase.DRAW:
            piles = [Draw(pile=stage) for stage in open_piles(public)]
            return [*piles, *(Draw(card=card.id) for card in cards_on_offer(public))]
        case Phase.SWAP:
            ids = [card.id for card in exchangeable(public.hand)]
            counts = [count for count in range(len(ids) + 1) if not swap_refusal(public, count)]
            return [Swap(chosen) for count in counts for chosen in combinations(ids, count)]
        case Phase.CHOOSE:
            return [Choose(card.id) for card in public.pending[0].offer]
        case Phase.PLACE | Phase.OVER:
            return []


def builds(public: Public, card: Card) -> Iterator[Build]:
    """For each district and shape, a place that earns the reward and one that does not, where they exist."""
    if card.kind is Kind.POLICY or cost_refusal(public, card):
        return
    city, card = public.city, as_played(public, card)
    tracks, _ = moved(public.tracks, card.effects, public.limits)
    # Within a district, only whether the services reach it can tell one place from another.
    reaches = [city.reach[each] for each in card.condition.services if each not in dict(card.condition.ruled)]
    for areas in _sample_sites(public, card, reaches):
        found: dict[bool, Area] = {}
        for area in areas:
            found.setdefault(holds(card.condition, city, area, tracks), area)
        yield from (Build(card.id, city.grid.cells(area)) for area in found.values())


def offered_builds(public: Public) -> Iterator[BigTile]:
    """One place for each offered tile, district and shape."""
    for card in (as_played(public, card) for card in affordable_tiles(public)):
        for areas in _sample_sites(public, card, reaches=[]):
            yield from (BigTile(card.id, public.city.grid.cells(area)) for area in areas)


def _sample_sites(public: Public, card: Card, reaches: list[Area]) -> Iterator[list[Area]]:
    """For each district and shape, the first of its `sites` that touches all of `reaches`, and the first that does not.

    The two come in the order of `sites`.
    """
    city = public.city
    room, needs = room_for(city, card), needs_of(city, card)

    def groups(shape: Shape) -> Iterator[tuple[Stamp, Area, Area]]:
        for stamp in stamps(shape, city.grid.stride):
            if legal := legal_anchors(city, stamp, room, needs):
                yield stamp, legal, reduce(and_, map(stamp.touching, reaches), legal)

    by_shape = [list(groups(shape)) for shape in shapes_for(card, public.supply)]
    for district, of_shape in product(city.districts, filter(None, by_shape)):
        found: dict[bool, Area] = {}
        for stamp, legal, reached in of_shape:
            for anchors in sorted((reached & district.area, legal & ~reached & district.area), reverse=True):
                if anchors:
                    found.setdefault(bool(anchors & reached), stamp.last_at(anchors))
        yield list(found.values())
