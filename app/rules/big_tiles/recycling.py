"""The recycling plant (7)."""

from collections.abc import Iterator

from app.rules.big_tiles.box import Sort, Yield, sort_of
from app.rules.big_tiles.influence import built, influence, zones
from app.rules.big_tiles.module_rules import ModuleRules, Workplace
from app.rules.cards import Card, Kind
from app.rules.city import City
from app.rules.events import Built, Events, Gained, PolicyPlayed
from app.rules.needs import Need
from app.rules.refusals import Refusal
from app.rules.state import Public
from app.rules.tracks import Effects, Track


def _pollution_made(events: Events) -> int:
    """The pollution that a card adds when it is played, with its reward and the gains that it triggers."""
    effects: Effects = ()
    for event in events:
        if isinstance(event, Built | PolicyPlayed):
            effects += event.card.effects
        if isinstance(event, Built) and event.rewarded and event.card.reward:
            effects += event.card.reward.effects
        if isinstance(event, Gained):
            effects += event.gain.effects
    return sum(steps for track, steps in effects if track is Track.POLLUTION and steps > 0)


class RecyclingRules(ModuleRules):
    def needs(self, city: City, card: Card) -> Iterator[Need]:
        if sort_of(card) is Sort.RECYCLING:
            yield Need(Refusal.NEAR_HOMES, avoid=influence(city, zones(city, Kind.RESIDENTIAL)))
        elif card.kind is Kind.RESIDENTIAL and (plant := built(city, Sort.RECYCLING)):
            yield Need(Refusal.NEAR_RECYCLING, avoid=influence(city, plant))

    def workplaces(self, public: Public, tile: int, card: Card, brings: Yield) -> list[Workplace]:
        """The tourist does not go to the plant."""
        return [Workplace(tile, brings, None)] if sort_of(card) is Sort.RECYCLING else []

    def after_card(self, public: Public, events: Events) -> Public:
        """The plant can take off only the pollution of the current milestone, so that is counted."""
        if not (made := _pollution_made(events)):
            return public
        return public._replace(big=public.big._replace(pollution_made=public.big.pollution_made + made))
