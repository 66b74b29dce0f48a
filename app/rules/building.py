"""Playing a card (5)."""

from dataclasses import replace

from app.rules.cards import Card, Kind, without
from app.rules.city import Tile
from app.rules.conditions import holds
from app.rules.ending import end_game, is_won
from app.rules.events import Built, Events, PolicyPlayed
from app.rules.grid import Area
from app.rules.moves import Build
from app.rules.placement import place, room_refusal
from app.rules.refusals import IllegalMove, Refusal, cannot_afford, track_refusal
from app.rules.results import Reason
from app.rules.shapes import Shape
from app.rules.specials.as_played import as_played
from app.rules.specials.clauses import Point
from app.rules.specials.gains import collect, once
from app.rules.specials.in_force import Sourced
from app.rules.state import Change, Public
from app.rules.supply import take
from app.rules.tracks import is_unhappy, moved


def cost_refusal(public: Public, card: Card) -> IllegalMove | None:
    """A card whose money or tracks cannot be met is refused (5.3)."""
    card = as_played(public, card)
    if card.cost > public.treasury:
        repriced = tuple([each for each in card.adjustments if each.clause.point is Point.PRICE])
        return cannot_afford(card.cost, public.treasury, repriced)
    if refusal := track_refusal(public.tracks, card.effects, public.limits):
        refusal.adjustments = tuple(
            [each for each in card.adjustments if each.clause.track is refusal.figures["track"]]
        )
    return refusal


def card_refusal(public: Public, card: Card) -> IllegalMove | None:
    """Why the card cannot be played anywhere."""
    if (refusal := cost_refusal(public, card)) or card.kind is Kind.POLICY:
        return refusal
    return room_refusal(public.city, public.supply, as_played(public, card))


def build(public: Public, move: Build) -> Change:
    card = as_played(public, public.held(move.card))
    if card.kind is Kind.POLICY:
        raise IllegalMove(Refusal.POLICY_BUILDS_NOTHING)
    if refusal := cost_refusal(public, card):
        raise refusal
    shape, area = place(public.city, public.supply, card, move.cells)
    return build_on(public, card, shape, area)


def build_on(public: Public, card: Card, shape: Shape, area: Area) -> Change:
    """Steps 3 to 5 of playing a card. The card and its place must already be known to be legal."""
    card, seat, in_force = as_played(public, card), public.active_seat, public.in_force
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
        in_force=replace(in_force, buildings=(*in_force.buildings, card)) if card.clauses and card.lasts else in_force,
        pending=public.draw_and_pass(),
    )
    triggered = tuple([each for each in in_force.at(Point.ON_BUILD, seat) if card.kind in each[1].kinds])
    if (repeated := in_force.at(Point.ON_SAME_DISTRICT, seat)) and area & public.city.last_built_in:
        triggered += repeated
    return finish_card(after, Built(seat, card, area, rewarded, excess), once(card) + triggered)


def finish_card(after: Public, played: Built | PolicyPlayed, triggered: Sourced) -> Change:
    """Collects the card's gains. If happiness is at the bottom of its track, the game is lost before any gain."""
    events: Events = (played,)
    if is_unhappy(after.tracks) and not is_won(after):
        return end_game(after, Reason.UNHAPPY, events)
    after, gained = collect(after, played.seat, triggered)
    events += gained
    for extension in after.extensions:
        after = extension.after_card(after, events)
    return after, events
