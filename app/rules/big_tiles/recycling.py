"""The recycling plant (7)."""

from collections.abc import Iterator

from app.rules.big_tiles.box import Sort, sort_of
from app.rules.big_tiles.influence import Need, built, influence, zones
from app.rules.cards import ZONES, Card, Kind
from app.rules.city import City
from app.rules.events import Built, Events, Gained, PolicyPlayed
from app.rules.refusals import Refusal
from app.rules.tracks import Effects, Track


def needs(city: City, card: Card) -> Iterator[Need]:
    if sort_of(card) is Sort.RECYCLING:
        yield Need(Refusal.NEAR_HOMES, avoid=influence(city, zones(city, Kind.RESIDENTIAL)))
    elif card.kind is Kind.RESIDENTIAL and (plant := built(city, Sort.RECYCLING)):
        yield Need(Refusal.NEAR_RECYCLING, avoid=influence(city, plant))


def zones_in(city: City) -> int:
    """They stand for the expansion's working citizens."""
    return sum(card.kind in ZONES for card, _ in city.tiles)


def pollution_made(events: Events) -> int:
    """By a card that is played, with its reward and what it triggers."""
    effects: Effects = ()
    for event in events:
        if isinstance(event, Built | PolicyPlayed):
            effects += event.card.effects
        if isinstance(event, Built) and event.rewarded and event.card.reward:
            effects += event.card.reward.effects
        if isinstance(event, Gained):
            effects += event.gain.effects
    return sum(steps for track, steps in effects if track is Track.POLLUTION and steps > 0)
