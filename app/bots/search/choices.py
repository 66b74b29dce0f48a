"""The choices between turns: a role, a board, a swap, a draw and those of the modules. None looks further ahead."""

from math import fsum
from typing import NamedTuple

from app.bots.evaluation.big_tiles import promise_chance, promise_worth
from app.bots.evaluation.position import Appraisal, Evaluator
from app.bots.evaluation.tracks import LOW_TREASURY
from app.bots.evaluation.weights import Weights
from app.bots.search.big_tile_placement import big_tile_sites
from app.rules.big_tiles.staffing import best_staff, option_for
from app.rules.cards import Card, Kind
from app.rules.commissions.printed import Tally
from app.rules.developing import board_price, pay_for_board
from app.rules.drawing import cards_on_offer, open_piles
from app.rules.exchanging import exchangeable, swap, swap_refusal
from app.rules.hazards import ruin_by_board
from app.rules.moves import BigTile, Choose, Develop, Draw, Move, Swap
from app.rules.options import other_moves
from app.rules.state import Phase, Public, Topic

# A city of this many tiles counts as grown.
GROWN_CITY = 20


class Choice(NamedTuple):
    move: Move
    worth: float


def ranked_choices(public: Public, weights: Weights) -> list[Choice]:
    """The moves of any phase but a turn, best first."""
    if public.phase is Phase.DEVELOP:
        choices = [_board(public, move, weights) for move in other_moves(public) if isinstance(move, Develop)]
    elif public.pending[0].topic is Topic.STAFF:
        choices = [Choice(Choose(option_for(best_staff(public), public.big.staff)), 0.0)]
    elif public.phase is Phase.CHOOSE:
        choices = [_offered(Evaluator(public, weights), public, card) for card in public.pending[0].offer]
    elif public.phase is Phase.PLACE:
        (card,), reserved = public.pending[0].offer, Evaluator(public, weights).survey.reserved
        site = (big_tile_sites(public, card, reserved) or big_tile_sites(public, card, {}))[0]
        choices = [Choice(BigTile(card.id, public.city.grid.cells(site.area)), 0.0)]
    elif public.phase is Phase.SWAP:
        choices = _swaps(Evaluator(public, weights), public)
    else:
        choices = _draws(Evaluator(public, weights), public)
    return sorted(choices, key=lambda choice: choice.worth, reverse=True)


def new_card(evaluator: Evaluator, public: Public) -> float:
    """What the best draw is expected to bring."""
    return evaluator.weights.new_card * max((draw.worth for draw in _draws(evaluator, public)), default=0.0)


def _offered(evaluator: Evaluator, public: Public, card: Card) -> Choice:
    worth = (
        promise_worth(public, card, evaluator.track_values)
        + evaluator.goals.step_of(Tally.PROMISES_KEPT) * promise_chance(public, card, evaluator.track_values)
        if card.pledge
        else evaluator.special_values.of_card(card, evaluator.track_values)
    )
    return Choice(Choose(card.id), worth)


def _board(public: Public, move: Develop, weights: Weights) -> Choice:
    """A board's face is unknown, so it is judged by what its back shows."""
    paid, plot, _ = pay_for_board(public, move)
    need = max(0, LOW_TREASURY - paid.treasury)
    price = board_price(public, plot).value
    worth = weights.board_cost * price + weights.board_land * len(plot.land()) - 2 * weights.low_treasury * need * need
    return Choice(move, worth - (weights.dead_end if ruin_by_board(paid) else 0.0))


def _draws(evaluator: Evaluator, public: Public) -> list[Choice]:
    """A pile is worth the average of its cards. A later stage gets a bonus that rises as the city grows."""
    appraisal, weights = Appraisal(evaluator, public, evaluator.survey.district_values), evaluator.weights
    growth = stage_bonuses(public, weights)

    def worth(card: Card) -> float:
        return appraisal.held_cards([card], public.active_seat)[0].worth

    draws = []
    for stage in open_piles(public):
        cards = [card for card in public.piles[stage - 1] if card.kind is not Kind.NEWS]
        average = fsum([each.worth for each in appraisal.held_cards(cards, public.active_seat)]) / max(1, len(cards))
        average += news_risk(evaluator, public, stage)
        draws.append(Choice(Draw(pile=stage), average + growth[stage]))
    offered = () if public.phase is Phase.SWAP else cards_on_offer(public)
    return draws + [Choice(Draw(card=card.id), worth(card)) for card in offered]


def stage_bonuses(public: Public, weights: Weights) -> dict[int, float]:
    grown = len(public.city.tiles) / GROWN_CITY
    return {1: 0.0, 2: weights.stage2 + weights.grown2 * grown, 3: weights.stage3 + weights.grown3 * grown}


def news_risk(evaluator: Evaluator, public: Public, stage: int) -> float:
    """The expected effect of drawing news. It replaces the news in force, and the player then draws again."""
    pile = public.piles[stage - 1]
    news = [card for card in pile if card.kind is Kind.NEWS]
    if not news or (public.options.mild_news and public.pending[0].after_milestone):
        return 0.0
    relief = -fsum(evaluator.special_values.of_card(card, evaluator.track_values) for card in public.in_force.news)
    change = fsum(evaluator.special_values.of_card(card, evaluator.track_values) + relief for card in news)
    return evaluator.weights.news * change / (len(pile) - len(news) + 1)


def _swaps(evaluator: Evaluator, public: Public) -> list[Choice]:
    """Keeping the hand, and then swapping one more card at a time for as long as that helps."""
    replacement = new_card(evaluator, public) + evaluator.weights.swap
    hand = [card.id for card in exchangeable(public.hand)]

    def without(cards: set[str]) -> Choice:
        move = Swap(tuple(card for card in hand if card in cards))
        return Choice(
            move, evaluator.worth(swap(public, move)[0], evaluator.survey.district_values) + replacement * len(cards)
        )

    gone: set[str] = set()
    best = without(gone)
    choices = [best]
    while len(gone) < len(hand) and not swap_refusal(public, len(gone) + 1):
        further = {card: without(gone | {card}) for card in hand if card not in gone}
        card, choice = max(further.items(), key=lambda each: each[1].worth)
        choices.append(choice)
        if choice.worth <= best.worth:
            break
        best = choice
        gone.add(card)
    return choices
