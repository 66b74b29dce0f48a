"""Playing a policy, and what a milestone does to policies."""

from dataclasses import replace

from app.rules.building import cost_refusal, finish_card
from app.rules.cards import Card, Cards, Kind, without
from app.rules.ending import is_open_ended
from app.rules.events import Lapsed, PolicyPlayed
from app.rules.moves import Policy
from app.rules.refusals import IllegalMove, Refusal
from app.rules.specials.as_played import as_played
from app.rules.specials.gains import once
from app.rules.state import Change, Public
from app.rules.tracks import moved


def play_policy(public: Public, move: Policy) -> Change:
    card = public.held(move.card)
    if card.kind is not Kind.POLICY:
        raise IllegalMove(Refusal.NOT_A_POLICY)
    if refusal := cost_refusal(public, card):
        raise refusal
    return enact(public, card)


def enact(public: Public, card: Card) -> Change:
    """A policy is played as the turn's card, for its cost, and builds nothing."""
    card = as_played(public, card)
    tracks, excess = moved(public.tracks, card.effects, public.limits)
    in_force = public.in_force
    # With no milestone left to end it, a policy lasts until the next one is played.
    ending = in_force.policies if is_open_ended(public) else ()
    if ending:
        in_force = replace(in_force, policies=())
    after = public._replace(
        hands=public.hands_with(without(public.hand, card)),
        treasury=public.treasury - card.cost,
        tracks=tracks,
        skyline=public.skyline + excess,
        in_force=replace(in_force, policies=(*in_force.policies, card)) if card.lasts else in_force,
        pending=public.draw_and_pass(),
    )
    after, events = finish_card(after, PolicyPlayed(public.active_seat, card, excess), once(card))
    return after, (*events, Lapsed(ending)) if ending else events


def policies_in(hand: Cards) -> Cards:
    return tuple([card for card in hand if card.kind is Kind.POLICY])
