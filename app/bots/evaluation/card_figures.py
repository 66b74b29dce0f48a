"""A card as a seat would play it, in the form in which the evaluation reads it thousands of times."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.bots.evaluation.districts import (
    ROOM_FOR_A_CELL,
    CardSet,
)
from app.bots.evaluation.goals import GoalValues
from app.bots.evaluation.specials import SpecialValues
from app.bots.evaluation.tracks import (
    Steps,
    TrackValues,
)
from app.rules.cards import Card, Kind, Reward
from app.rules.specials.as_played import as_played
from app.rules.specials.in_force import InForce
from app.rules.state import Public
from app.rules.supply import shapes_for
from app.rules.tracks import UTILITIES, Effects, Track


class CardFigures(NamedTuple):
    """A card's figures, as changes in worth."""

    as_played: Card
    effects: list[tuple[Track, Steps]]
    reward: list[tuple[Track, Steps]]
    jobs: int
    reward_jobs: int
    income: int
    # Where each marker must stand before the card is played, for its reward.
    bounds: list[tuple[Track, float, float]]
    # The card's bit in a `CardSet`. It is 0 if the card's condition asks nothing of a district.
    bit: int
    # A district with this many free cells surely has a place for the card, if it may take a card of that kind.
    cells: float
    # What a special card's clauses would bring.
    clauses: float
    # What `GoalValues.card_steps` gives.
    goal_steps: list[tuple[int, int, int]]
    # The steps that it adds to power, water and garbage.
    supplies: Effects


class CardTable:
    """The figures of the cards in one position, and in all that are looked at from it."""

    def __init__(
        self, public: Public, bits: Mapping[str, CardSet], special_values: SpecialValues, goals: GoalValues
    ) -> None:
        self._bits, self._special_values, self._goals = bits, special_values, goals
        self._has_site_rules, self._supply = bool(public.city.site_rules), public.supply
        self._known: dict[tuple[int, int, TrackValues], tuple[dict[str, CardFigures], InForce]] = {}
        self._by_sources: dict[tuple[object, ...], dict[str, CardFigures]] = {}
        self._by_played: dict[tuple[int, TrackValues], CardFigures] = {}

    def figures(self, public: Public, seat: int, cards: Sequence[Card], track_values: TrackValues) -> list[CardFigures]:
        """Hashing cards is slow, so some keys are identities. The entries hold the objects, to keep those unique."""
        in_force = public.in_force
        key = id(in_force), seat, track_values
        if key not in self._known:
            # Many paths of a search bring the same cards into force.
            sources = (track_values, *[source.id for source in in_force.sources(seat)])
            self._known[key] = self._by_sources.setdefault(sources, {}), in_force
        known, _ = self._known[key]
        return [
            known.get(card.id) or known.setdefault(card.id, self._of(as_played(public, card, seat), track_values))
            for card in cards
        ]

    def _of(self, played: Card, track_values: TrackValues) -> CardFigures:
        """Most cards in force leave most other cards as they are."""
        key = id(played), track_values
        return self._by_played.get(key) or self._by_played.setdefault(key, self._figures(played, track_values))

    def _figures(self, card: Card, track_values: TrackValues) -> CardFigures:
        def priced(effects: Effects) -> list[tuple[Track, Steps]]:
            return [(track, track_values.steps(track, steps)) for track, steps in effects]

        reward, own = card.reward or Reward(), dict(card.effects)
        bounds = [
            (track, _end(each.min, -1) - own.get(track, 0), _end(each.max, 1) - own.get(track, 0))
            for track, each in card.condition.tracks
        ]
        return CardFigures(
            card,
            priced(card.effects),
            priced(reward.effects),
            jobs=own.get(Track.EMPLOYMENT, 0),
            reward_jobs=dict(reward.effects).get(Track.EMPLOYMENT, 0),
            income=reward.money,
            bounds=bounds,
            bit=self._bits.get(card.id, 0) if card.condition.from_the_map or card.condition.zones else 0,
            cells=self._sure_room(card),
            clauses=self._special_values.of_card(card, track_values),
            goal_steps=self._goals.card_steps(card),
            supplies=tuple([(track, steps) for track, steps in card.effects if track in UTILITIES and steps > 0]),
        )

    def _sure_room(self, card: Card) -> float:
        if card.kind is Kind.POLICY:
            return 0
        shapes = shapes_for(card, self._supply)
        if self._has_site_rules or card.off_shore or len(shapes) < 2 - bool(card.shape):
            return float("inf")
        return ROOM_FOR_A_CELL * len(shapes[0])


def _end(bound: int | None, side: int) -> float:
    return side * float("inf") if bound is None else bound
