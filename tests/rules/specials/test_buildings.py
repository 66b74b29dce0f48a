"""Section 9: each unique building's effect, and its limit."""

import pytest

from app.rules.cards import Condition, Kind, Service
from app.rules.moves import Develop, Draw, EndMilestone, Exchange, Swap
from app.rules.refusals import Refusal
from app.rules.tracks import Track
from tests.rules.specials.trials import SETTLED, built_under, scored_under, under
from tests.tabletop import CARDS, PACK, after, building, refusal, steps, zone

UNIQUE = [card for card in PACK.specials if card.kind is Kind.UNIQUE]


def lot(name, neighbours=". . . . . .", beyond=". . . . . ."):
    """The building's own shape, a row of its district, and a row of another."""
    shape = CARDS[name].shape
    rows = [" ".join("*" if (x, y) in shape else "." for x in range(6)) for y in range(3)]
    return "\n".join([*rows, neighbours, "- - - - - -", beyond])


def test_eight_give_a_benefit_from_then_on_and_two_pay_once():
    lasting = [card.id for card in UNIQUE if built_under("", card, lot(card.id)).in_force.buildings == (card,)]
    assert {card.id for card in UNIQUE} - set(lasting) == {"luxury-mall", "opera-house"}
    assert len(lasting) == 8


@pytest.mark.parametrize("card", UNIQUE, ids=lambda card: card.id)
def test_each_takes_its_own_tile_and_is_exchanged_like_any_card(card):
    assert refusal(built_under, "", card).code is Refusal.WRONG_SHAPE
    assert after(under("", SETTLED, [card], [zone()]), Exchange(card.id)).public.exchange == (card,)


def test_luxury_mall_earns_three_for_each_shop_in_its_district():
    public = built_under("", "luxury-mall", lot("luxury-mall", "c . c . r .", "c . . . . ."))
    assert (public.treasury, public.tracks.traffic) == (10 - 2 + 6, 1)


def test_luxury_mall_counts_three_shops_at_most_and_is_paid_for_first():
    drawing = lot("luxury-mall", "c1 c2 c1 c2 . .")
    assert built_under("", "luxury-mall", drawing).treasury == 10 - 2 + 9
    assert refusal(built_under, "", "luxury-mall", drawing, treasury=1).code is Refusal.CANNOT_AFFORD


def test_central_station_brings_transport_to_every_district():
    assert built_under("", "freight-yard").treasury == 10
    assert built_under("central-station", "freight-yard").treasury == 15


def test_central_station_meets_no_other_part_of_a_condition():
    both = zone(condition=Condition(services=(Service.TRANSPORT, Service.FIRE)))
    assert built_under("central-station", both).treasury == 10
    assert built_under("central-station", both, "* * F .").treasury == 11


def swapping(names):
    hand = [zone(id) for id in "abc"]
    return after(scored_under(names, SETTLED, hand, [zone()], exchange=[zone("old")]), Develop("B"))


def test_auction_house_makes_two_swaps_free_and_opens_the_exchange_pile():
    state = after(swapping("auction-house"), Swap(("a", "b", "c")), Draw(card="old"))
    assert (state.public.treasury, state.public.hand[0].id) == (10 - 4 - 1, "old")
    assert refusal(after, swapping(""), Swap(("a",)), Draw(card="old")).code is Refusal.STAGE_PILES_ONLY


def test_auction_house_pays_nothing_out_and_leaves_an_exchange_at_its_price():
    assert after(swapping("auction-house"), Swap(("a",))).public.treasury == 10 - 4
    assert after(under("auction-house"), Exchange("homes")).public.treasury == 8


def test_grand_library_lets_a_reward_do_with_one_zone_fewer_of_each_colour():
    assert built_under("grand-library", "terraces", "* * r .").tracks.happiness == 2
    assert built_under("grand-library", "street-market").treasury == 14


def test_grand_library_does_not_stand_in_for_two_zones():
    assert built_under("grand-library", "terraces").tracks.happiness == 0


def test_exhibition_hall_brings_three_with_each_new_board():
    assert after(scored_under("exhibition-hall"), Develop("B")).public.treasury == 10 - 4 + 3


def test_exhibition_hall_does_not_help_to_pay_for_the_board():
    assert scored_under("exhibition-hall", treasury=3).public.result.reason == "bankrupt"


def test_opera_house_brings_happiness_for_each_home_in_its_district():
    assert built_under("", "opera-house", lot("opera-house", "r . r . c .", "r . . . . .")).tracks.happiness == 1 + 2


def test_opera_house_counts_four_homes_at_most_and_its_excess_goes_to_the_skyline():
    public = built_under("", "opera-house", lot("opera-house", "r1 r2 r1 r2 r1 ."), happiness=22)
    assert (public.tracks.happiness, public.skyline) == (25, 2)


def with_stadium(neighbours, **figures):
    public = built_under("", "stadium", lot("stadium", neighbours, "r . . . . ."), **figures)
    state = under("")
    return after(state._replace(public=public.for_seat(1)), EndMilestone()).public


def test_stadium_earns_for_the_homes_of_its_district_in_time_for_the_bills():
    public = with_stadium("r . r . . .", treasury=5, employment=1)
    assert (public.result, public.treasury) == (None, 5 - 2 + 2 - 1)


def test_stadium_counts_three_homes_at_most():
    assert with_stadium("r1 r2 r1 r2 r1 .").treasury == 10 - 2 + 3


def test_fusion_plant_powers_every_zone_even_at_the_end_of_the_track():
    public = built_under("fusion-plant", "terraces", power=-5)
    assert (public.tracks[Track.POWER], public.tracks[Track.GARBAGE]) == (-5, -1)


def test_fusion_plant_spares_no_other_building_and_takes_no_gain_away():
    assert built_under("fusion-plant", building(effects=steps(power=-2))).tracks.power == -2
    assert built_under("fusion-plant", zone(effects=steps(power=1))).tracks.power == 1


def test_observatory_adds_three_to_each_scoring():
    public = scored_under("observatory", happiness=4).public
    assert (public.skyline, public.tracks.happiness) == (7, 4)


def test_observatory_does_not_save_a_city_whose_happiness_hits_the_bottom():
    public = scored_under("observatory", happiness=-4, power=-1).public
    assert (public.result.reason, public.result.score) == ("unhappy", 0)


def test_zoo_brings_happiness_with_each_service():
    assert built_under("zoo", "village-school").tracks.happiness == 2


def test_zoo_brings_nothing_with_other_buildings_or_after_a_loss():
    assert built_under("zoo", "wind-power").tracks.happiness == 0
    grim = building(kind=Kind.SERVICE, service=Service.POLICE, effects=steps(happiness=-1))
    assert built_under("zoo", grim, happiness=-4).result.reason == "unhappy"
