"""Big Tiles, sections 6 and 7."""

from dataclasses import replace

import pytest

from app.rules.game_options import GameOptions
from app.rules.moves import BigTile, Build, Choose, Develop, EndMilestone
from app.rules.options import options
from app.rules.refusals import Refusal
from app.rules.setup import Setup, new_game
from app.rules.state import Phase, Step
from tests.rules.big_tiles.trials import card_built, ended, erected, next_turn, playing, why_not
from tests.tabletop import CARDS, PACK, after, previews, refusal, starred, zone

RUNWAY = "* * * * . .\n* * * * . .\n. . . . i ."
TEN_ZONES = "r c i r c i r c i r\n. . . . . . . . . .\n* * . . . . . . . .\n* * . . . . . . . ."


def test_the_start_player_places_the_city_hall_free_and_then_has_the_first_turn():
    state = new_game(PACK, Setup(GameOptions(modules=("airport",)), 2, "deal"))
    state = after(state, Choose(state.public.pending[0].offer[0].id), Develop("A"))
    assert {move.tile for move in options(state.public)} == {"city-hall"}
    assert refusal(after, state, EndMilestone()).code is Refusal.WRONG_PHASE
    public = after(state, BigTile("city-hall", ((3, 3),))).public
    assert (public.treasury, public.big.actions_used, public.pending) == (10, 0, (Step(0, Phase.TURN),))
    assert public.in_force.buildings == (CARDS["city-hall"],)


def test_the_city_hall_and_the_warehouse_are_never_built_as_a_turn():
    assert {why_not("airport", tile, "A * .") for tile in ("city-hall", "warehouse")} == {Refusal.NOT_ON_OFFER}


def with_city_hall(card, drawing):
    state = playing("airport", drawing, [CARDS[card]], [zone()])
    in_force = replace(state.public.in_force, buildings=(CARDS["city-hall"],))
    return after(state._replace(public=state.public._replace(in_force=in_force)), Build(card, starred(drawing))).public


def test_a_shop_needs_one_home_fewer_and_earns_one_with_or_without_its_reward():
    assert with_city_hall("supermarket", "* * r").treasury == 10 + 5 + 1
    assert with_city_hall("supermarket", "* * .").treasury == 10 + 1


def test_no_other_colour_is_needed_less_and_no_other_card_is_helped():
    assert with_city_hall("nightclub", "* * r").treasury == 10 + 1
    assert with_city_hall("terraces", "* * r").tracks.happiness == 0


def test_the_bank_must_be_influenced_by_the_city_hall_and_its_staff_earns_two():
    state = erected("airport", "bank", "h . .\n. * *\n. * *")
    assert state.public.treasury == 8
    assert ended(state, "tourist:bank").public.treasury == 10
    assert why_not("airport", "bank", "h . * *\n. . * *") is Refusal.NOT_BY_CITY_HALL


@pytest.mark.parametrize("drawing", [RUNWAY, "* * * i\n* * * .\n* * * ."])
def test_the_airport_is_either_tile_and_costs_money_materials_and_votes_that_the_city_need_not_have(drawing):
    public = erected("airport", "airport", drawing).public
    assert (public.treasury, public.big.votes, public.tracks.happiness) == (4, -5, 6)


def test_an_industrial_zone_must_influence_it():
    assert why_not("airport", "airport", RUNWAY.replace("i .", ". i")) is Refusal.NOT_BY_INDUSTRY


def test_a_free_warehouse_is_placed_in_its_influence_at_once():
    state = erected("airport", "airport", RUNWAY)
    assert refusal(after, state, BigTile("warehouse", ((5, 0),))).code is Refusal.NOT_BY_AIRPORT
    public = after(state, BigTile("warehouse", ((4, 0),))).public
    assert (public.treasury, public.big.actions_used, public.pending) == (4, 1, (Step(1, Phase.TURN),))


@pytest.mark.parametrize("drawing", ["* * * * i .\n* * * * i .", "* * * * i .\n* * * * . L"])
def test_with_no_room_for_the_warehouse_the_airport_is_still_built(drawing):
    public = erected("airport", "airport", drawing).public
    assert (public.city.tiles[-1].card.id, public.pending) == ("airport", (Step(1, Phase.TURN),))


def test_industry_in_its_influence_takes_staff_and_the_tourist_takes_a_material_home():
    state = playing("airport", "i A A w . i2", employment=1)
    assert options(after(state, EndMilestone()).public) == [Choose("citizen:0"), Choose("tourist:0"), Choose("done")]
    citizen, tourist = ended(state, "citizen:i").public, ended(state, "tourist:i").public
    assert (citizen.treasury, citizen.tracks.pollution) == (12, 1)
    assert (tourist.treasury, tourist.tracks.pollution) == (10, 1)


def test_noise_counts_each_cell_of_homes_and_shops_in_its_influence():
    assert ended(playing("airport", "r r r r\nA A . H\n. . | c c")).public.tracks.pollution == 4


def test_a_preview_tells_the_noise_that_a_place_brings():
    public = playing("airport", "A . . . .\nA . . . .", [zone()], [zone("other")]).public
    found = previews(public, public.hand[0])
    noise = {
        cells: found[public.city.grid.area(cells)].consequences.noise for cells in (((1, 0), (1, 1)), ((2, 0), (2, 1)))
    }
    assert list(noise.values()) == [2, 0]


def test_the_recycling_plant_costs_four_and_needs_ten_zones_when_built():
    assert erected("recycling", "recycling-plant", TEN_ZONES).public.treasury == 6
    assert why_not("recycling", "recycling-plant", TEN_ZONES.replace("c", "H", 1)) is Refusal.TOO_FEW_ZONES


def test_no_home_may_influence_it_then_or_later():
    near = TEN_ZONES.replace("\n. . .", "\n. . r", 1)
    assert why_not("recycling", "recycling-plant", near) is Refusal.NEAR_HOMES
    assert refusal(card_built, "recycling", "cottages", "R . .\n. * *").code is Refusal.NEAR_RECYCLING


def test_it_takes_a_citizen_not_the_tourist_and_rests():
    state = playing("recycling", "R R")
    assert refusal(ended, state, "tourist:recycling").code is Refusal.NOT_ON_OFFER
    assert after(next_turn(ended(state, "citizen:recycling")), EndMilestone()).public.phase is Phase.DEVELOP


def test_it_takes_off_what_cards_made_in_this_milestone_and_no_older_pollution():
    state = next_turn(card_built("recycling", "steel-mill", "R . * *", pollution=3))
    assert ended(state, "citizen:recycling").public.tracks.pollution == 3
    assert ended(next_turn(ended(state)), "citizen:recycling").public.tracks.pollution == 5


def test_it_takes_off_what_staff_and_noise_make_too_five_at_most():
    def pollution(made):
        state = playing("recycling airport", "i A A . R\n. r r . .", pollution=4, big={"pollution_made": made})
        return ended(state, "citizen:recycling tourist:i").public.tracks.pollution

    assert [pollution(made) for made in (0, 2, 4)] == [4, 2, 2]
