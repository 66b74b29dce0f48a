"""The planner keeps away from positions in which the game is lost on the spot."""

from math import exp

import pytest

from app.bots.evaluation.danger import Signs, chance_of_losing
from app.bots.evaluation.position import Appraisal, Evaluator
from app.bots.evaluation.weights import FITTED
from app.bots.search.planner import planner_move
from app.rules.cards import Kind, Reward
from app.rules.dead_ends import blocking, dead_ends_in_pile
from app.rules.moves import Draw
from app.rules.state import Phase, Step
from tests.rules.specials.trials import under
from tests.tabletop import CARDS, after, building, position, steps, zone

ROOMY = "\n".join([". . . . . . . ."] * 5)
ISLAND = "r c . . . . ~ . .\n. . . . . . ~ . .\n. . . . . . ~ ~ ~\n. . . . . . . . ."
DEAR = building("dear", kind=Kind.SERVICE, cost=6, effects=steps(happiness=9))
PILE = [zone(f"shop-{number}", Kind.COMMERCIAL, Reward(money=3)) for number in range(20)]


def drawing(public):
    return public._replace(pending=(Step(0, Phase.DRAW), Step(len(public.hands) - 1, Phase.TURN)))


@pytest.mark.parametrize("log_odds", [-400, -6, -2, 0, 3, 60])
def test_the_chance_is_close_to_the_logistic_curve_that_it_is_fitted_with(log_odds):
    ones = Signs._make([1.0] + [0.0] * (len(Signs._fields) - 1))
    chance = chance_of_losing(ones, ones._replace(constant=log_odds))
    assert chance == pytest.approx(1 / (1 + exp(-log_odds)), abs=0.003)


def test_an_empty_treasury_with_nothing_to_play_is_far_more_dangerous_than_a_full_one():
    def chance(hand, treasury):
        public = position(ROOMY, hand, hand, treasury=treasury, piles=[PILE, [], []]).public
        evaluator = Evaluator(public, FITTED)
        appraisal = Appraisal(evaluator, public, evaluator.survey.district_values)
        return chance_of_losing(appraisal.signs(appraisal.hands()[1]), FITTED.signs)

    assert chance([DEAR], 1) > 5 * chance(PILE[:4], 15)


def test_a_poor_city_draws_cards_that_earn_and_a_rich_one_cards_that_score():
    for treasury, hand, stage in ((1, [DEAR], 1), (25, PILE[:5], 3)):
        public = position(ROOMY, hand, treasury=treasury, piles=[PILE, [], [DEAR] * 20]).public
        assert planner_move(drawing(public)) == Draw(pile=stage)


def test_it_leaves_alone_a_pile_whose_news_would_close_a_district():
    def drawn(news):
        piles = [PILE[:9], [], [CARDS[news], zone("best", reward=Reward(effects=steps(happiness=4)))]]
        return planner_move(drawing(position(ISLAND, [zone()], piles=piles, boards_to_come=()).public))

    assert (drawn("flood-warning"), drawn("red-tape")) == (Draw(pile=1), Draw(pile=3))


def test_it_looks_for_other_news_when_the_news_in_force_has_closed_a_district():
    piles = [PILE[:9], [], [CARDS["heatwave"], zone("dull")]]
    public = under("flood-warning", ISLAND, [zone()], piles=piles, boards_to_come=()).public
    assert planner_move(drawing(public)) == Draw(pile=3)


def test_it_shuns_news_that_would_close_the_shore_of_a_district_with_little_else():
    narrow = "r c . . . . . . | . .\n. . . . . . . . | . .\n. . . . . . . . | . .\n. . . . . . . . | ~ ~"
    piles = [PILE[:9], [], [CARDS["flood-warning"], *PILE[9:12]]]
    public = drawing(position(narrow, [zone()], piles=piles, boards_to_come=()).public)
    assert not dead_ends_in_pile(public, 3)
    assert planner_move(public) == Draw(pile=1)
    assert planner_move(public, FITTED._replace(draw_shore=0)) == Draw(pile=3)


def test_it_does_not_use_up_the_only_card_that_fits_a_small_district():
    kiosk = building("kiosk", "#", Kind.SERVICE, effects=steps(happiness=2))
    state = position("r c . . . . | i .\n. . . . . . | ~ ~", [kiosk, zone()], [zone("other")], boards_to_come=())
    assert not blocking(after(state, planner_move(state.public)).public)
