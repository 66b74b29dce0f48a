"""The planner's draws. A new card is played after those in the hands, so it is judged in the city that they leave."""

from collections.abc import Sequence
from functools import cache
from math import fsum
from operator import add

from app.bots.evaluation.danger import HandTally
from app.bots.evaluation.districts import DistrictValues
from app.bots.evaluation.position import Appraisal, Evaluator, HeldCard
from app.bots.evaluation.weights import Weights
from app.bots.search.candidates import Candidates
from app.bots.search.choices import Choice, news_risk, stage_bonuses
from app.rules.cards import STAGES, Card, Kind
from app.rules.dead_ends import blocking, dead_ends_in_pile
from app.rules.drawing import cards_on_offer, open_piles
from app.rules.leftovers import bears_on_tiles
from app.rules.moves import Draw
from app.rules.state import Public

TURNS_BEYOND_A_ROUND = 2
# With less money than this ahead, it begins to matter that the new card can be played at all.
EASY_MONEY = 6
# A city that lacks this much for its next scoring and board wants income as badly as any.
MOST_UNPAID = 10


def ranked_draws(public: Public, weights: Weights) -> list[Choice]:
    evaluator, seat = Evaluator(public, weights), public.active_seat
    later, district_values = _hands_played(evaluator, public)
    now, then = (
        Appraisal(evaluator, public, evaluator.survey.district_values),
        Appraisal(evaluator, later, district_values),
    )
    need = weights.draw_playable * max(0, EASY_MONEY - later.treasury)
    bills = evaluator.board_cost + abs(later.tracks.employment)
    unpaid = max(0, min(MOST_UNPAID, bills + EASY_MONEY - later.treasury))
    coin = weights.draw_income + weights.draw_income_unpaid * unpaid

    _, hands = now.hands()
    risk = cache(lambda hand: now.risk([*hands[:seat], hand, *hands[seat + 1 :]]))

    def worth(at_once: HeldCard, ahead: HeldCard) -> float:
        _, playable, is_free, income, supply = at_once
        brought = 1, playable, playable and is_free, playable * income, supply
        hand = HandTally._make(map(add, hands[seat], brought))
        usable = playable * (need + coin * income)
        return weights.draw_worth * ahead.worth + usable - weights.draw_danger * risk(hand)

    def average(cards: Sequence[Card]) -> float:
        if not cards:
            return -weights.draw_danger * risk(hands[seat])
        return fsum(map(worth, now.held_cards(cards, seat), then.held_cards(cards, seat))) / len(cards)

    # Later stages pay in the long run. They are for a city that can meet its bills, and is not yet sure of its points.
    debt = evaluator.track_values.owed + abs(later.tracks.employment) - later.treasury
    later_stage_share = max(0.0, min(1.0, 1 - weights.draw_debt * debt)) * min(
        1.0, weights.draw_later_stage * (1 - then.win_outlook())
    )
    stage_bonus = {stage: later_stage_share * bonus for stage, bonus in stage_bonuses(public, weights).items()}
    stage_bonus[STAGES[-1]] -= weights.draw_last_stage_unpaid * unpaid
    draws = [
        Choice(Draw(card=card.id), average([card]) + weights.draw_exchange_card) for card in cards_on_offer(public)
    ]
    for stage in open_piles(public):
        stage_bonus[stage] -= weights.no_room * _dead_end_chance(public, stage)
        cards = [card for card in public.piles[stage - 1] if card.kind is not Kind.NEWS]
        draws.append(
            Choice(Draw(pile=stage), average(cards) + news_risk(evaluator, public, stage) + stage_bonus[stage])
        )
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
