"""The planner's draws. A new card is played after those in the hands, so it is judged in the city that they leave."""

from collections.abc import Sequence
from math import fsum

from app.bots.evaluation.districts import DistrictValues
from app.bots.evaluation.position import Appraisal, Evaluator
from app.bots.evaluation.weights import Weights
from app.bots.search.candidates import Candidates
from app.bots.search.choices import Choice, news_risk, stage_bonuses
from app.rules.cards import Card, Kind
from app.rules.drawing import cards_on_offer, open_piles
from app.rules.moves import Draw
from app.rules.specials.as_played import as_played
from app.rules.state import Public

TURNS_BEYOND_A_ROUND = 2
# With less money than this ahead, it begins to matter that the new card can be played at all.
EASY_MONEY = 6


def ranked_draws(public: Public, weights: Weights) -> list[Choice]:
    evaluator, seat = Evaluator(public, weights), public.active_seat
    later, district_values = _hands_played(evaluator, public)
    now, then = (
        Appraisal(evaluator, public, evaluator.survey.district_values),
        Appraisal(evaluator, later, district_values),
    )
    need = weights.draw_playable * max(0, EASY_MONEY - later.treasury)

    def worth(card: Card) -> float:
        at_once = now.held_card(as_played(public, card, seat))
        playable_bonus = at_once.playable * (need + weights.draw_income * at_once.income)
        return then.held_card(as_played(later, card, seat)).worth + playable_bonus

    def average(cards: Sequence[Card]) -> float:
        return fsum(map(worth, cards)) / max(1, len(cards))

    # Later stages pay in the long run. They are for a city that can meet its bills, and is not yet sure of its points.
    debt = evaluator.track_values.owed + abs(later.tracks.employment) - later.treasury
    later_stage_share = max(0.0, min(1.0, 1 - weights.draw_debt * debt)) * min(
        1.0, weights.draw_later_stage * (1 - then.win_outlook())
    )
    stage_bonus = {stage: later_stage_share * bonus for stage, bonus in stage_bonuses(public, weights).items()}
    draws = [Choice(Draw(card=card.id), worth(card) + weights.draw_exchange_card) for card in cards_on_offer(public)]
    for stage in open_piles(public):
        cards = [card for card in public.piles[stage - 1] if card.kind is not Kind.NEWS]
        draws.append(
            Choice(Draw(pile=stage), average(cards) + news_risk(evaluator, public, stage) + stage_bonus[stage])
        )
    return sorted(draws, key=lambda draw: draw.worth, reverse=True)


def _hands_played(evaluator: Evaluator, public: Public) -> tuple[Public, DistrictValues]:
    """The position after the players have taken turns to build their best tiles, without drawing new cards."""
    turns, district_values = Candidates(evaluator, new_card=0.0), evaluator.survey.district_values
    public = public._replace(pending=public.pending[-1:])
    for _ in range(len(public.hands) + TURNS_BEYOND_A_ROUND):
        builds = [turn for turn in turns.likely(public, district_values) if turn.area and not turn.after.result]
        if not builds:
            break
        best = max(builds, key=lambda turn: turn.merit)
        public, district_values = best.after, best.district_values
    return public, district_values
