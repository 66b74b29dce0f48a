"""Section 8."""

import pytest

from app.rules.moves import Build, Draw, EndMilestone, Exchange
from app.rules.options import options
from app.rules.refusals import Refusal
from app.rules.results import Rating, Reason, Result
from tests.tabletop import after, building, position, refusal, zone

FULL = "r c . | H i ."
NO_PILES = [[], [], []]


def finished(**figures):
    return after(position(FULL, boards_to_come=(), **figures), EndMilestone()).public


def milestone(**figures):
    return after(position(FULL, **figures), EndMilestone()).public


def test_the_last_milestone_needs_two_tiles_in_every_district():
    refused = refusal(after, position("r c | H .", boards_to_come=()), EndMilestone())
    assert refused.figures == {"districts": "2", "tiles": 2}


def test_the_final_scoring():
    public = finished(skyline=30, happiness=12, water=-2, employment=3, pollution=1, traffic=2, crime=3, treasury=3)
    assert public.result == Result(34, Rating.SHOWCASE, Reason.FINISHED)
    assert (public.skyline, public.treasury, options(public)) == (34, 0, [])


@pytest.mark.parametrize(
    ("scores", "rating", "won"),
    [
        ((-9, -1), "dying", False),
        ((0, 10), "unimportant", False),
        ((11, 20), "ambitious", False),
        ((21, 30), "busy", False),
        ((31, 40), "showcase", True),
        ((41, 50), "boom", True),
        ((51, 60), "grand", True),
        ((61, 150), "heavenly", True),
    ],
)
def test_ratings(scores, rating, won):
    for score in scores:
        result = finished(skyline=score).result
        assert (result.rating, result.won) == (rating, won)


def test_with_the_piles_empty_the_only_move_ends_the_game_whatever_the_map_holds():
    state = position(". . | . .", piles=NO_PILES, exchange=[zone("open")], skyline=30, happiness=3, crime=1, treasury=2)
    assert options(state.public) == [EndMilestone()]
    for move in (Exchange("homes"), Build("homes", ((0, 0), (1, 0)))):
        assert refusal(after, state, move).code is Refusal.MUST_END_GAME
    assert after(state, EndMilestone()).public.result == Result(32, Rating.SHOWCASE, Reason.PILES_EMPTY)


def test_a_forced_ending_says_so_even_on_a_finished_map():
    assert finished(piles=NO_PILES).result.reason is Reason.PILES_EMPTY


@pytest.mark.parametrize("ending", [milestone, finished])
@pytest.mark.parametrize(
    ("figures", "reason", "score"),
    [
        ({"happiness": -2, "power": -5, "skyline": 40}, Reason.UNHAPPY, 40),
        ({"happiness": -4, "skyline": -6}, Reason.SKYLINE, -10),
        ({"happiness": 9, "skyline": 40, "employment": -3, "treasury": 2, "crime": 5}, Reason.BANKRUPT, 49),
        # The first loss met is the reason.
        ({"happiness": -4, "water": -1, "skyline": -9, "employment": 5, "treasury": 0}, Reason.UNHAPPY, -9),
        ({"happiness": -4, "skyline": -9, "employment": 5, "treasury": 0}, Reason.SKYLINE, -13),
    ],
)
def test_a_loss_in_steps_one_to_three_scores_the_skyline_and_has_no_rating(ending, figures, reason, score):
    public = ending(**figures)
    assert public.result == Result(score, None, reason)
    assert not public.result.won
    assert public.treasury >= 0
    assert public.tracks.happiness >= -5


def test_a_skyline_of_minus_nine_survives():
    assert milestone(happiness=-4, skyline=-5).result is None


def test_with_no_board_affordable_the_city_is_bankrupt():
    assert milestone(treasury=5, employment=2, boards_to_come=(4, 1)).result.reason is Reason.BANKRUPT
    assert milestone(treasury=6, employment=2).result is None


def test_the_last_deduction_only_lowers_the_score():
    assert finished(pollution=6, traffic=6).result == Result(-12, Rating.DYING, Reason.FINISHED)


def next_turn_with(card, drawing=". . | . .", treasury=3):
    return after(
        position(drawing, [zone()], [card], treasury=treasury, skyline=35), Exchange("homes"), Draw(pile=1)
    ).public


def test_a_player_with_no_legal_action_loses_the_game():
    assert next_turn_with(building(cost=9)).result == Result(35, None, Reason.STUCK)


def test_any_one_action_saves_from_being_stuck():
    assert next_turn_with(building(cost=1)).result is None
    assert next_turn_with(building(cost=9), treasury=4).result is None
    assert options(next_turn_with(building(cost=9), "r . | r .")) == [EndMilestone()]


def test_nothing_moves_after_the_end():
    state = after(position(FULL, boards_to_come=()), EndMilestone())
    assert refusal(after, state, Exchange("homes")).code is Refusal.GAME_OVER
