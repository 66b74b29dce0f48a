"""The legal moves."""

from collections.abc import Iterator
from itertools import combinations, product

from app.rules.big_tiles.building import on_offer, price_refusal
from app.rules.big_tiles.staffing import DONE, open_picks
from app.rules.building import cost_refusal
from app.rules.cards import Card, Kind
from app.rules.conditions import holds
from app.rules.developing import develop_refusal
from app.rules.drawing import cards_on_offer, open_piles
from app.rules.ending import must_end
from app.rules.exchanging import exchange_refusal, exchangeable, swap_refusal
from app.rules.grid import Area
from app.rules.milestone import milestone_refusal
from app.rules.moves import BigTile, Build, Choose, Develop, Draw, EndMilestone, Exchange, Move, Pass, Policy, Swap
from app.rules.placement import legal_sites, room_for
from app.rules.specials.as_played import as_played
from app.rules.specials.policies import policies_in
from app.rules.state import Phase, Public, Topic
from app.rules.supply import shapes_for
from app.rules.tracks import moved


def options(public: Public) -> list[Move]:
    """Every distinct choice. Of the many places for a tile, see `builds` for those that are listed."""
    if public.phase is Phase.PLACE:
        return list(big_tiles(public))
    if public.phase is not Phase.TURN or must_end(public):
        return other_moves(public)
    return [*(move for card in public.hand for move in builds(public, card)), *big_tiles(public), *other_moves(public)]


def other_moves(public: Public) -> list[Move]:
    """Every legal move that places no tile."""
    match public.phase:
        case Phase.DEVELOP:
            return [Develop(plot.id) for plot in public.city.plots if not develop_refusal(public, plot)]
        case Phase.TURN:
            hand = () if must_end(public) else public.hand
            policies = [Policy(card.id) for card in policies_in(hand) if not cost_refusal(public, card)]
            cards = () if exchange_refusal(public) else exchangeable(hand)
            endings = [] if milestone_refusal(public) else [EndMilestone()]
            passing = [] if public.big.victor is None else [Pass()]
            return [*policies, *(Exchange(card.id) for card in cards), *endings, *passing]
        case Phase.DRAW:
            piles = [Draw(pile=stage) for stage in open_piles(public)]
            return [*piles, *(Draw(card=card.id) for card in cards_on_offer(public))]
        case Phase.SWAP:
            ids = [card.id for card in exchangeable(public.hand)]
            counts = [count for count in range(len(ids) + 1) if not swap_refusal(public, count)]
            return [Swap(chosen) for count in counts for chosen in combinations(ids, count)]
        case Phase.CHOOSE if public.pending[0].topic is Topic.STAFF:
            return [Choose(word) for word in (*open_picks(public), DONE)]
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
    room = room_for(city, card)
    # Only a service's reach can differ from place to place within a district.
    outcomes = 2 if card.condition.services else 1
    for district in city.districts:
        for shape in shapes_for(card, public.supply):
            found: dict[bool, Area] = {}
            for area in legal_sites(city, card, shape, room & district.area):
                found.setdefault(holds(card.condition, city, area, tracks), area)
                if len(found) == outcomes:
                    break
            yield from (Build(card.id, city.grid.cells(area)) for area in found.values())


def big_tiles(public: Public) -> Iterator[BigTile]:
    """One place for each tile, district and shape."""
    city = public.city
    for card in (as_played(public, card) for card in on_offer(public) if not price_refusal(public, card)):
        room = room_for(city, card)
        for district, shape in product(city.districts, shapes_for(card, public.supply)):
            if area := next(legal_sites(city, card, shape, room & district.area), 0):
                yield BigTile(card.id, city.grid.cells(area))
