"""Big Tiles, section 8."""

from dataclasses import replace

import pytest

from app.rules.ending import abandon
from app.rules.moves import BigTile, Build, Choose, Draw, EndMilestone, Exchange, Pass, Policy
from app.rules.options import options
from app.rules.refusals import Refusal
from app.rules.state import Phase
from tests.rules.big_tiles.trials import ended, erected, playing, why_not
from tests.tabletop import CARDS, after, refusal, starred, steps, zone

RESIDENCE_SITE = "* * * . . . .\n* * * . . . .\n. . . . . . .\nH2 E2 T2 F2 P2 . ."
HOME = BigTile("grand-residence", starred(RESIDENCE_SITE))
VICTORY = "expansion_victory"


def test_the_residence_costs_four_brings_happiness_and_counts_as_a_home():
    state = after(playing("residence", RESIDENCE_SITE + " r", [zone()], [CARDS["terraces"]]), HOME)
    assert (state.public.treasury, state.public.tracks.happiness, state.public.big.actions_used) == (6, 6, 1)
    public = after(state, Build("terraces", ((4, 0), (5, 0)))).public
    assert (public.tracks.happiness, public.result) == (8, None)


@pytest.mark.parametrize("fifth", ["s", "h"])
def test_a_statue_or_the_city_hall_that_influences_it_is_an_amenity(fifth):
    near = RESIDENCE_SITE.replace("P2", ".").replace("\n. . . .", f"\n. . . {fifth}")
    assert erected(VICTORY, "grand-residence", near).public.treasury == 6
    assert why_not(VICTORY, "grand-residence", RESIDENCE_SITE.replace("P2", fifth)) is Refusal.TOO_FEW_AMENITIES


@pytest.mark.parametrize("fifth", ["P", "H3", "g"])
def test_to_win_it_needs_five_different_amenities_that_reach_it(fifth):
    assert why_not(VICTORY, "grand-residence", RESIDENCE_SITE.replace("P2", fifth)) is Refusal.TOO_FEW_AMENITIES


def test_in_any_other_game_it_needs_three():
    assert erected("residence", "grand-residence", RESIDENCE_SITE.replace("F2 P2", ". .")).public.treasury == 6
    assert (
        why_not("residence", "grand-residence", RESIDENCE_SITE.replace("T2 F2 P2", ". . ."))
        is Refusal.TOO_FEW_AMENITIES
    )


def test_industry_must_not_influence_it():
    assert (
        why_not("residence", "grand-residence", RESIDENCE_SITE.replace("\n. . . .", "\n. . . i"))
        is Refusal.NEAR_INDUSTRY
    )


def test_once_all_boards_are_developed_play_goes_on_without_milestones_or_a_limit_to_build_actions():
    state = playing(f"{VICTORY} gardens", RESIDENCE_SITE, boards_to_come=(), big={"actions_used": 3})
    assert refusal(after, state, EndMilestone()).code is Refusal.NO_MORE_MILESTONES
    assert after(state, BigTile("green-plot", ((0, 0), (1, 0)))).public.treasury == 9
    assert ended(playing(VICTORY, RESIDENCE_SITE)).public.phase is Phase.DEVELOP


def test_then_a_policy_lasts_until_the_next_is_played():
    def in_force(**boards):
        state = playing(VICTORY, RESIDENCE_SITE, [CARDS["rationing"]], [CARDS["outreach"]], **boards)
        return [
            card.id
            for card in after(state, Policy("rationing"), Draw(pile=1), Policy("outreach")).public.in_force.policies
        ]

    assert (in_force(boards_to_come=()), in_force()) == (["outreach"], ["rationing", "outreach"])


def test_the_residence_needs_no_build_action_and_wins_whatever_the_score():
    public = after(
        playing(VICTORY, RESIDENCE_SITE, [zone()], big={"actions_used": 3, "votes": 7}, crime=1), HOME
    ).public
    assert (public.result.won, public.result.reason, public.result.score) == (True, "residence", 6 + 2 - 1)


@pytest.mark.parametrize(("builder", "start", "last_turns"), [(0, 0, [1, 2, 3]), (2, 1, [3, 0]), (3, 0, [])])
def test_each_seat_up_to_the_one_before_the_start_markers_has_a_last_turn(builder, start, last_turns):
    state = playing(VICTORY, RESIDENCE_SITE, *[[zone(id)] for id in "abcd"], seat=builder)
    state, seats = after(state._replace(public=state.public._replace(start_seat=start)), HOME), []
    while not state.public.result:
        seats.append(state.public.active_seat)
        assert EndMilestone() not in options(state.public)
        state = after(state, Pass())
    assert (seats, state.public.result.won) == (last_turns, True)


def test_nobody_may_pass_before_that():
    assert refusal(after, playing(VICTORY), Pass()).code is Refusal.CANNOT_PASS


def test_nothing_after_it_can_lose_and_the_city_pays_what_it_can():
    grim = replace(zone("grim"), effects=steps(happiness=-20))
    state = after(
        playing(VICTORY, RESIDENCE_SITE, [zone()], [grim], treasury=6, skyline=-9, employment=4, power=-3), HOME
    )
    assert abandon(state)[0].public.result.won
    public = after(state, Build("grim", ((4, 0), (5, 0))), Draw(pile=1)).public
    assert (public.result.won, public.result.score, public.treasury) == (True, -14, 0)


def test_the_city_is_staffed_before_it_is_scored():
    state = after(playing(f"{VICTORY} leisure", RESIDENCE_SITE + " L"), HOME, Pass())
    assert (state.public.phase, state.public.active_seat) == (Phase.CHOOSE, 0)
    assert after(state, Choose(options(state.public)[1].option + " done")).public.big.votes == 5


def test_if_the_piles_run_out_first_the_game_is_lost_whatever_the_score():
    state = playing(VICTORY, RESIDENCE_SITE, piles=[[zone("last")], [], []], skyline=60, boards_to_come=())
    state = after(state, Exchange("homes"), Draw(pile=1))
    assert options(state.public) == [EndMilestone()]
    result = after(state, EndMilestone()).public.result
    assert (result.won, result.reason, result.rating) == (False, "piles_empty", None)


def test_piles_that_run_out_afterwards_cut_no_last_turn_short():
    state = after(
        playing(VICTORY, RESIDENCE_SITE, [zone()], [zone("b")], [zone("c")], piles=[[zone("last")], [], []]), HOME
    )
    assert Exchange("c") in options(after(state, Exchange("b"), Draw(pile=1)).public)
