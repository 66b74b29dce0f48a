"""Sections 3.4 and 9: choosing a role; and each role's effect, and its limit."""

import pytest

from app.rules.cards import Reward
from app.rules.game_options import GameOptions
from app.rules.moves import Build, Choose, Develop, Draw, EndMilestone, Exchange
from app.rules.refusals import Refusal
from app.rules.setup import Setup, new_game
from app.rules.state import Phase, Step
from tests.rules.specials.trials import SETTLED, built_under, scored_under, shop, sources, under
from tests.tabletop import CARDS, PACK, after, building, refusal, starred, zone


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_in_seat_order_each_is_offered_two_and_keeps_one(seats):
    state, offered, kept = new_game(PACK, Setup(GameOptions("2"), seats, "roles")), set(), []
    for seat in range(seats):
        step = state.public.pending[0]
        assert (step.seat, step.phase, len(step.offer)) == (seat, Phase.CHOOSE, 2)
        offered |= set(step.offer)
        kept.append(next(role for role in step.offer if role.lasts))
        state = after(state, Choose(kept[-1].id))
    assert len(offered) == 2 * seats
    assert state.public.in_force.roles == tuple(kept)
    assert state.public.pending[0] == Step(0, Phase.DEVELOP)


def test_only_a_role_on_offer_can_be_kept_and_nothing_else_comes_first():
    state = new_game(PACK, Setup(GameOptions("2"), 2, "roles"))
    assert refusal(after, state, Choose(state.public.pending[1].offer[0].id)).code is Refusal.NOT_ON_OFFER
    assert refusal(after, state, Develop("B")).code is Refusal.WRONG_PHASE


def test_treasurer_pays_one_less_for_a_utility():
    assert built_under("treasurer", "wind-power", treasury=2).treasury == 0
    refused = refusal(built_under, "treasurer", "wind-power", treasury=1)
    assert (refused.figures["price"], sources(refused)) == (2, ["treasurer"])


def test_treasurer_takes_no_cost_below_nothing_and_helps_no_other_seat():
    assert built_under("treasurer", building(cost=0)).treasury == 10
    assert built_under("treasurer", "wind-power", seat=1).treasury == 7


def test_utilities_chief_builds_a_second_utility_on_two_cells_and_starts_with_water():
    assert built_under("utilities-chief", "gas-power-station", "* * U .").tracks.power == 6
    assert refusal(built_under, "", "wind-power", "* * U .").code is Refusal.SECOND_UTILITY
    tracks = after_choosing("utilities-chief").public.tracks
    assert (tracks.power, tracks.water, tracks.garbage) == (0, 1, 0)


def test_utilities_chief_builds_no_third():
    assert refusal(built_under, "utilities-chief", "wind-power", "* * U . U").code is Refusal.SECOND_UTILITY


def test_broker_brings_three_money_and_exchanges_for_one_and_moves_again():
    assert after_choosing("broker").public.treasury == after_choosing("mayor").public.treasury + 3
    public = after(under("broker"), Exchange("homes"), Draw(pile=1)).public
    assert (public.treasury, public.pending) == (9, (Step(0, Phase.TURN),))


def test_broker_still_leaves_the_treasury_poorer_and_passes_after_building():
    assert refusal(after, under("broker", treasury=0), Exchange("homes")).code is Refusal.CANNOT_AFFORD
    assert built_under("broker", zone()).pending[-1] == Step(1, Phase.TURN)


def cottages_after_a_clinic(names, drawing):
    state = under(names, drawing, [CARDS["clinic"]], [CARDS["cottages"]])
    return after(state, Build("clinic", starred(drawing)), Draw(pile=1), Build("cottages", ((2, 0), (3, 0)))).public


def test_social_worker_makes_a_small_service_reach_its_district_for_everyone_and_brings_happiness():
    assert after_choosing("social-worker").public.tracks.happiness == 2
    assert cottages_after_a_clinic("", "* . . .").treasury == 9
    assert cottages_after_a_clinic("social-worker", "* . . .").treasury == 10


def test_social_worker_reaches_across_no_street_and_brings_happiness_only_once():
    assert built_under("social-worker", zone()).tracks.happiness == 0
    assert cottages_after_a_clinic("social-worker", "* . | . .").treasury == 9


def test_ecologist_builds_industry_and_utilities_without_pollution_and_brings_one_money():
    assert after_choosing("ecologist").public.treasury == after_choosing("mayor").public.treasury + 1
    assert built_under("ecologist", "workshop", pollution=6).tracks.pollution == 6
    assert built_under("ecologist", "landfill").tracks.pollution == 0


def test_ecologist_still_brings_traffic():
    assert refusal(built_under, "ecologist", "brickworks", traffic=6).code is Refusal.TRACK_TOO_HIGH


def test_shopkeeper_earns_one_more_from_a_shop():
    assert built_under("shopkeeper", "bakery", "* * r .").treasury == 14


def test_shopkeeper_earns_nothing_without_a_reward_of_money():
    assert built_under("shopkeeper", "bakery").treasury == 10
    assert built_under("shopkeeper", shop(reward=Reward())).treasury == 10


def test_land_agent_pays_one_less_for_a_board():
    assert after(scored_under("land-agent", treasury=3), Develop("B")).public.treasury == 0


def test_land_agent_must_end_the_milestone_for_it_and_is_paid_nothing():
    assert scored_under("land-agent", treasury=3, seat=1).public.result.reason == "bankrupt"
    assert after(scored_under("land-agent", boards_to_come=(1,)), Develop("B")).public.treasury == 10


def test_mayor_ends_a_milestone_with_one_district_short():
    assert scored_under("mayor", "r r | . .").public.phase is Phase.DEVELOP
    assert scored_under("mayor", SETTLED, boards_to_come=()).public.result.reason == "finished"


def test_mayor_is_excused_no_second_district_and_no_other_seat_is_excused():
    refused = refusal(after, under("mayor", "r | . | . ."), EndMilestone())
    assert (refused.code, sources(refused)) == (Refusal.DISTRICTS_NEED_TILES, ["mayor"])
    assert refusal(scored_under, "mayor", "r r | . .", seat=1).code is Refusal.DISTRICTS_NEED_TILES


def test_spokesperson_earns_a_reward_whatever_the_tracks_say():
    assert built_under("spokesperson", "family-homes", crime=4).tracks.happiness == 3


def test_spokesperson_still_needs_the_services_and_zones():
    assert built_under("spokesperson", "mansions").tracks.happiness == 0
    assert built_under("spokesperson", "mansions", "* * P .").tracks.happiness == 2


def after_choosing(role):
    state = new_game(PACK, Setup(GameOptions("2"), 4, "roles"))
    first, *rest = state.public.pending
    pending = (first._replace(offer=(CARDS[role],)), *rest)
    return after(state._replace(public=state.public._replace(pending=pending)), Choose(role))


def test_archivist_draws_one_more_card_before_the_next_seat_chooses():
    public = after(after_choosing("archivist"), Draw(pile=1)).public
    assert ([len(hand) for hand in public.hands], public.phase, public.active_seat) == ([4, 3, 3, 3], Phase.CHOOSE, 1)


def test_archivist_draws_one_for_one_from_then_on():
    assert built_under("archivist", zone()).pending == (Step(0, Phase.DRAW), Step(1, Phase.TURN))
