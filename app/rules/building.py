"""Playing a card (5)."""

from app.rules.cards import Card, without
from app.rules.city import Tile
from app.rules.conditions import holds
from app.rules.ending import end_game
from app.rules.events import Built
from app.rules.grid import Area
from app.rules.moves import Build
from app.rules.placement import place, room_refusal
from app.rules.refusals import IllegalMove, cannot_afford
from app.rules.results import Reason
from app.rules.shapes import Shape
from app.rules.state import Change, Public
from app.rules.supply import take
from app.rules.tracks import is_unhappy, moved, track_refusal


def cost_refusal(public: Public, card: Card) -> IllegalMove | None:
    """A card whose money or tracks cannot be met is refused (5.3)."""
    return cannot_afford(card.cost, public.treasury) or track_refusal(public.tracks, card.effects, public.limits)


def card_refusal(public: Public, card: Card) -> IllegalMove | None:
    """Why the card cannot be played anywhere."""
    return cost_refusal(public, card) or room_refusal(public.city, public.supply, card)


def build(public: Public, move: Build) -> Change:
    card = public.held(move.card)
    if refusal := cost_refusal(public, card):
        raise refusal
    shape, area = place(public.city, public.supply, card, move.cells)
    return build_on(public, card, shape, area)


def build_on(public: Public, card: Card, shape: Shape, area: Area) -> Change:
    """Steps 3 to 5, for a card and a place that are known to be legal."""
    treasury = public.treasury - card.cost
    tracks, excess = moved(public.tracks, card.effects, public.limits)
    rewarded = False
    if card.reward and not is_unhappy(tracks) and holds(card.condition, public.city, area, tracks):
        rewarded = True
        treasury += card.reward.money
        tracks, more = moved(tracks, card.reward.effects, public.limits)
        excess += more
    after = public._replace(
        city=public.city.with_tile(Tile(card, area)),
        supply=take(public.supply, card, shape),
        hands=public.hands_with(without(public.hand, card)),
        treasury=treasury,
        tracks=tracks,
        skyline=public.skyline + excess,
        pending=public.draw_and_pass(),
    )
    events = (Built(public.active_seat, card, area, rewarded, excess),)
    return end_game(after, Reason.UNHAPPY, events) if is_unhappy(tracks) else (after, events)
