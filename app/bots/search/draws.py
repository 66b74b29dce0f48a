"""The planner's draws. A new card is played after those in the hands, so it is judged in the city that they leave."""

from collections.abc import Sequence
from math import fsum

from app.bots.evaluation.districts import Wards
from app.bots.evaluation.position import Appraisal, Judge
from app.bots.evaluation.weights import Weights
from app.bots.search.candidates import Turns
from app.bots.search.choices import Choice, growth_of_piles, news_risk
from app.rules.cards import Card, Kind
from app.rules.drawing import cards_on_offer, open_piles
from app.rules.moves import Draw
from app.rules.specials.as_played import as_played
from app.rules.state import Public

TURNS_BEYOND_A_ROUND = 2
# With less money than this ahead, it begins to matter that the new card can be played at all.
EASY_MONEY = 6


def ranked_draws(public: Public, weights: Weights) -> list[Choice]:
    judge, seat = Judge(public, weights), public.active_seat
    later, wards = _hands_played(judge, public)
    now, then = Appraisal(judge, public, judge.survey.wards), Appraisal(judge, later, wards)
    need = weights.draw_need * max(0, EASY_MONEY - later.treasury)

    def worth(card: Card) -> float:
        at_once = now.holding(as_played(public, card, seat))
        keeps_going = at_once.playable * (need + weights.draw_income * at_once.income)
        return then.holding(as_played(later, card, seat)).worth + keeps_going

    def average(cards: Sequence[Card]) -> float:
        return fsum(map(worth, cards)) / max(1, len(cards))

    # Later stages pay in the long run. They are for a city that can meet its bills, and is not yet sure of its points.
    debt = judge.prices.owed + abs(later.tracks.employment) - later.treasury
    boldness = max(0.0, min(1.0, 1 - weights.draw_debt * debt)) * min(1.0, weights.draw_bold * (1 - then.hope()))
    liking = {stage: boldness * promise for stage, promise in growth_of_piles(public, weights).items()}
    draws = [Choice(Draw(card=card.id), worth(card) + weights.draw_known) for card in cards_on_offer(public)]
    for stage in open_piles(public):
        cards = [card for card in public.piles[stage - 1] if card.kind is not Kind.NEWS]
        draws.append(Choice(Draw(pile=stage), average(cards) + news_risk(judge, public, stage) + liking[stage]))
    return sorted(draws, key=lambda draw: draw.worth, reverse=True)


def _hands_played(judge: Judge, public: Public) -> tuple[Public, Wards]:
    """After each player in turn has built their best tile, with no new cards."""
    turns, wards = Turns(judge, new_card=0.0), judge.survey.wards
    public = public._replace(pending=public.pending[-1:])
    for _ in range(len(public.hands) + TURNS_BEYOND_A_ROUND):
        builds = [turn for turn in turns.likely(public, wards) if turn.area and not turn.after.result]
        if not builds:
            break
        best = max(builds, key=lambda turn: turn.merit)
        public, wards = best.after, best.wards
    return public, wards
