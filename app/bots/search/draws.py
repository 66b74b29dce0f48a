"""The planner's draws. A new card is played after those in the hands, so it is judged in the city that they leave."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import fsum
from operator import add

from app.bots.evaluation.danger import HandTally
from app.bots.evaluation.districts import DistrictValues, closes_the_shore
from app.bots.evaluation.position import MOST_INLAND, Appraisal, Evaluator, HeldCard
from app.bots.evaluation.weights import Weights
from app.bots.search.candidates import Candidates
from app.bots.search.choices import Choice, news_risk, stage_bonuses
from app.rules.cards import Card, Kind
from app.rules.dead_ends import blocking, dead_ends_in_pile
from app.rules.drawing import cards_on_offer, open_piles
from app.rules.leftovers import bears_on_tiles
from app.rules.moves import Draw
from app.rules.state import Public
from app.rules.tracks import Track

TURNS_BEYOND_A_ROUND = 2
# With less money than this ahead, it begins to matter that the new card can be played at all.
EASY_MONEY = 6
# A city that lacks this much for its next scoring and board wants income as badly as any.
MOST_UNPAID = 10
# A zone that lacks this many tiles for its reward is no better than one that can never earn it.
MOST_MISSING = 3.0
# Stage II gains with each coin above the first figure, up to the second, and loses with each coin below the first.
USUAL_TREASURY = 8
AMPLE_TREASURY = 20


class NewCards:
    """What drawing each card would bring the active player."""

    def __init__(self, evaluator: Evaluator, public: Public) -> None:
        self._weights, self._public = evaluator.weights, public
        # `later` is the position once the open hands are played, and `unpaid` what it lacks for bills and a reserve.
        self.later, district_values = _hands_played(evaluator, public)
        self.now = Appraisal(evaluator, public, evaluator.survey.district_values)
        self._then = Appraisal(evaluator, self.later, district_values)
        bills = evaluator.board_cost + abs(self.later.tracks.employment)
        self.unpaid = max(0, min(MOST_UNPAID, bills + EASY_MONEY - self.later.treasury))
        # These are what a card gains for being playable at once, for each coin it earns, and for a step of happiness.
        weights = evaluator.weights
        self._playable = weights.draw_playable * max(0, EASY_MONEY - self.later.treasury)
        self._coin = weights.draw_income + weights.draw_income_unpaid * self.unpaid
        self._happiness = weights.draw_happiness + weights.draw_happiness_later * evaluator.face_down
        self._held_kinds = Counter([card.kind for hand in public.hands for card in hand])
        _, hands = self.now.hands()
        seat = public.active_seat
        self._hand = hands[seat]
        self._risk = cache(lambda hand: self.now.risk([*hands[:seat], hand, *hands[seat + 1 :]]))

    def average(self, cards: Sequence[Card]) -> float:
        if not cards:
            return -self._weights.draw_danger * self._risk(self._hand)
        seat = self._public.active_seat
        worths = map(self._worth, cards, self.now.held_cards(cards, seat), self._then.held_cards(cards, seat))
        return fsum(worths) / len(cards)

    def _worth(self, card: Card, at_once: HeldCard, ahead: HeldCard) -> float:
        weights, playable, effects = self._weights, at_once.playable, dict(card.effects)
        brought = 1, playable, playable and at_once.is_free, playable * at_once.income, at_once.supply
        reward = dict(card.reward.effects if card.reward else ())
        happiness = effects.get(Track.HAPPINESS, 0) + reward.get(Track.HAPPINESS, 0) if ahead.missing < 2 else 0
        return (
            weights.draw_worth * ahead.worth
            + weights.draw_worth_now * at_once.worth
            + playable * (self._playable + self._coin * at_once.income)
            + self._happiness * happiness
            + weights.draw_employment * effects.get(Track.EMPLOYMENT, 0) * self._public.tracks.employment
            - weights.draw_missing * min(MOST_MISSING, ahead.missing)
            - weights.draw_same_kind * self._held_kinds[card.kind]
            - weights.draw_danger * self._risk(HandTally._make(map(add, self._hand, brought)))
        )


def ranked_draws(public: Public, weights: Weights) -> list[Choice]:
    evaluator = Evaluator(public, weights)
    new_cards, bonuses = NewCards(evaluator, public), stage_bonuses(public, weights)
    # Stage II is for a city that can pay for its services, and stage III for one that can meet its bills.
    spare = min(new_cards.later.treasury, AMPLE_TREASURY) - USUAL_TREASURY
    bonuses[2] += weights.draw_stage2 + weights.draw_stage2_money * spare
    bonuses[3] += weights.draw_stage3 - weights.draw_stage3_unpaid * new_cards.unpaid
    inland_lacking = min(MOST_INLAND, new_cards.now.inland_lacking)
    draws = [
        Choice(Draw(card=card.id), new_cards.average([card]) + weights.draw_exchange_card)
        for card in cards_on_offer(public)
    ]
    for stage in open_piles(public):
        pile = public.piles[stage - 1]
        cards = [card for card in pile if card.kind is not Kind.NEWS]
        # This counts the cards that would open a closed shore, which any news does, or minus those that would close it.
        opening = len(pile) - len(cards) if evaluator.survey.is_shore_closed else -sum(map(closes_the_shore, pile))
        worth = new_cards.average(cards) + bonuses[stage] + news_risk(evaluator, public, stage)
        worth += weights.draw_shore * inland_lacking * opening / (len(cards) + 1)
        worth -= weights.draw_worth * weights.no_room * _dead_end_chance(public, stage)
        draws.append(Choice(Draw(pile=stage), worth))
    return sorted(draws, key=lambda draw: draw.worth, reverse=True)


def _dead_end_chance(public: Public, stage: int) -> float:
    """How much likelier a dead end is after a draw from the pile. News can bring one, or end the news that did."""
    pile = public.piles[stage - 1]
    if not (news := sum(card.kind is Kind.NEWS for card in pile)):
        return 0.0
    in_force = set(filter(bears_on_tiles, public.in_force.news))
    lifted = news if in_force and any(in_force & set(each.closed_by) for each in blocking(public)) else 0
    return (len(dead_ends_in_pile(public, stage)) - lifted) / (len(pile) - news + 1)


def _hands_played(evaluator: Evaluator, public: Public) -> tuple[Public, DistrictValues]:
    """The position after the players have taken turns to build their best tiles, without drawing new cards."""
    turns, district_values = Candidates(evaluator, new_card=0.0), evaluator.survey.district_values
    public = public._replace(pending=public.pending[-1:])
    for _ in range(len(public.hands) + TURNS_BEYOND_A_ROUND):
        if not (built := turns.obvious(public, district_values)):
            break
        public, district_values = built
    return public, district_values
