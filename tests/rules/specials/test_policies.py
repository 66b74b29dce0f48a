"""Section 9: how policies are played and end; and each one's effect, and its limit."""

from app.rules.cards import Condition, Kind, Service
from app.rules.moves import Build, Develop, Draw, EndMilestone, Exchange, Policy, Swap
from app.rules.options import options
from app.rules.refusals import Refusal
from app.rules.state import Phase, Step
from app.rules.supply import Stock
from tests.rules.specials.trials import SETTLED, built_under, enacted, factory, scored_under, shop, under
from tests.tabletop import CARDS, PACK, after, building, position, refusal, zone

RATIONING = CARDS["rationing"]


def test_a_policy_is_the_turns_card_and_builds_nothing():
    public = enacted("rationing").public
    assert (public.treasury, public.city.tiles, public.in_force.policies) == (9, (), (RATIONING,))
    assert public.pending == (Step(0, Phase.DRAW), Step(1, Phase.TURN))


def test_a_policy_is_neither_built_nor_exchanged_and_no_other_card_is_enacted():
    state = position(SETTLED, [RATIONING, zone()], [zone("other")])
    assert refusal(after, state, Build("rationing", ((2, 0),))).code is Refusal.POLICY_BUILDS_NOTHING
    assert refusal(after, state, Exchange("rationing")).code is Refusal.POLICY_STAYS
    assert refusal(after, state, Policy("homes")).code is Refusal.NOT_A_POLICY


def test_a_hand_of_policies_that_cannot_be_played_is_stuck_whatever_the_treasury_holds():
    state = position(". .", [zone()], [CARDS["street-festival"]], garbage=-5)
    assert after(state, Exchange("homes"), Draw(pile=1)).public.result.reason == "stuck"


def test_several_hold_at_once_until_the_bill_for_employment_is_paid():
    public = scored_under("rationing job-guarantee", power=-2, employment=3).public
    assert (public.tracks.happiness, public.treasury, public.in_force.policies) == (0, 10, ())


def test_one_that_is_still_held_is_discarded_and_replaced_free_after_the_swap():
    state = after(position(SETTLED, [zone()], [RATIONING, zone("other")]), EndMilestone(), Develop("B"), Swap(()))
    assert options(state.public) == [Swap(()), Swap(("other",))]
    public = after(state, Swap(()), Draw(pile=2)).public
    assert ([card.id for card in public.hands[1]], public.exchange) == (["other", "pile-2-0"], ())
    assert (public.treasury, public.pending) == (6, (Step(0, Phase.TURN),))


def test_city_bonds_turn_happiness_into_money_even_with_an_empty_treasury():
    public = enacted("city-bonds", treasury=0).public
    assert (public.treasury, public.tracks.happiness, public.in_force.policies) == (2, -1, ())


def test_city_bonds_can_lose_the_game_and_then_pay_nothing():
    public = enacted("city-bonds", happiness=-4).public
    assert (public.result.reason, public.treasury) == ("unhappy", 10)


def test_public_hearing_gives_a_further_card_and_another_turn():
    public = after(enacted("public-hearing"), Draw(pile=1), Draw(pile=2)).public
    assert (len(public.hands[0]), public.treasury, public.pending) == (2, 8, (Step(0, Phase.TURN),))


def test_public_hearing_draws_no_more_than_the_piles_hold():
    public = after(enacted("public-hearing", piles=[[zone("last")], [], []]), Draw(pile=1)).public
    assert (len(public.hands[0]), options(public)) == (1, [EndMilestone()])


def test_rationing_takes_three_off_the_shortages():
    assert scored_under("rationing", happiness=9, power=-3, water=-2).public.tracks.happiness == 7


def test_rationing_brings_no_happiness_and_moves_no_marker():
    tracks = scored_under("rationing", happiness=9, power=-1).public.tracks
    assert (tracks.happiness, tracks.power) == (9, -1)


def test_tax_holiday_pays_for_each_shop_and_factory_with_or_without_its_reward():
    assert built_under("tax-holiday", "bakery").treasury == 11
    assert built_under("tax-holiday", factory(), seat=1).treasury == 12


def test_tax_holiday_pays_nothing_for_homes():
    assert built_under("tax-holiday", "terraces").treasury == 10


def test_public_works_make_services_and_unique_buildings_cheaper():
    assert built_under("public-works", "clinic", "* . . .", treasury=0).tracks.happiness == 1
    assert built_under("public-works", building(kind=Kind.UNIQUE, cost=3)).treasury == 8


def test_public_works_leave_utilities_at_their_price():
    assert built_under("public-works", "wind-power").treasury == 7


def test_street_festival_brings_happiness_for_each_utility_in_the_city():
    public = enacted("street-festival", "U . | U .").public
    assert (public.tracks.happiness, public.tracks.garbage, public.treasury) == (2, -1, 7)


def test_street_festival_counts_three_at_most_and_needs_room_for_its_garbage():
    assert enacted("street-festival", "U | U | U | U").public.tracks.happiness == 3
    assert refusal(enacted, "street-festival", garbage=-5).code is Refusal.TRACK_TOO_LOW


def test_spring_clean_lowers_all_three_nuisances():
    assert enacted("spring-clean", pollution=6, traffic=3, crime=2).public.tracks[-3:] == (4, 2, 1)


def test_spring_clean_stops_at_nothing():
    assert enacted("spring-clean", pollution=1).public.tracks[-3:] == (0, 0, 0)


def test_job_guarantee_pays_the_whole_bill_on_either_side():
    assert [scored_under("job-guarantee", employment=each).public.treasury for each in (-5, 5)] == [10, 10]


def test_job_guarantee_pays_nothing_out_and_buys_no_board():
    assert scored_under("job-guarantee", employment=1, treasury=3).public.result.reason == "bankrupt"


def test_infill_permits_build_a_zone_on_two_cells_when_the_supply_has_none():
    state = under("infill-permits", "* * ~ ~", [shop()], [zone()])
    empty = {kind: tuple(Stock(each.shape, 0) for each in stocks) for kind, stocks in PACK.supply.items()}
    public = after(state._replace(public=state.public._replace(supply=empty)), Build("shop", ((0, 0), (1, 0)))).public
    assert (len(public.city.tiles), public.supply) == (1, empty)


def test_infill_permits_allow_no_other_shape_and_shrink_no_building():
    assert refusal(built_under, "infill-permits", zone(), "* * * .").code is Refusal.WRONG_SHAPE
    assert refusal(built_under, "infill-permits", "gas-power-station").code is Refusal.WRONG_SHAPE


def test_outreach_brings_health_and_education_everywhere():
    assert built_under("outreach", "student-halls").tracks.happiness == 1


def test_outreach_brings_no_other_service():
    assert built_under("outreach", zone(condition=Condition(services=(Service.PARKS,)))).treasury == 10
