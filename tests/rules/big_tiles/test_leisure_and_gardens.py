"""Big Tiles, sections 4 and 5."""

import pytest

from app.rules.big_tiles.gardens import gardens
from app.rules.cards import Kind
from app.rules.moves import BigTile
from app.rules.refusals import Refusal
from tests.rules.big_tiles.trials import card_built, ended, erected, next_turn, playing, why_not
from tests.tabletop import CARDS, after, refusal, zone

GARDEN = "g g g g g g g"


def test_the_three_leisure_buildings_cost_one_a_cell_and_there_is_one_of_each():
    cards = [CARDS[id] for id in ("pool", "cinema", "sports-stadium")]
    assert [(len(card.shape), card.cost, card.blueprint.staff.votes) for card in cards] == [
        (1, 1, 5),
        (2, 2, 5),
        (4, 4, 5),
    ]
    assert why_not("leisure", "pool", "r c g\n. * L") is Refusal.NOT_ON_OFFER


@pytest.mark.parametrize("park", ["g", "s", "K"])
def test_one_cell_must_be_influenced_by_homes_shops_and_a_park(park):
    assert erected("leisure", "cinema", f"r c | {park}\n* * | .").public.treasury == 8


@pytest.mark.parametrize("drawing", ["r c . g\n. * * .", "r c H .\n* * . .", "r r g .\n* * . ."])
def test_three_influences_on_different_cells_or_only_two_do_not_do(drawing):
    assert why_not("leisure", "cinema", drawing) is Refusal.NO_LEISURE_CELL


@pytest.mark.parametrize("industry", ["i", "w"])
def test_industry_may_influence_no_cell_of_it(industry):
    assert why_not("leisure", "cinema", f"r c g .\n. * * .\n. . . {industry}") is Refusal.NEAR_INDUSTRY


def test_industry_may_not_later_be_built_to_influence_it():
    assert refusal(card_built, "leisure", "workshop", "L . .\n. * *").code is Refusal.NEAR_LEISURE
    assert card_built("leisure", "workshop", "L . * *").public.tracks.pollution == 1
    assert card_built("leisure", "bakery", "L * *").public.tracks.water == -1


@pytest.mark.parametrize("module", ["leisure", "gardens"])
@pytest.mark.parametrize("drawing", ["* * g", "* * * g", "* * g\n* * ."])
def test_green_plots_of_two_to_four_cells_cost_one_and_never_run_out(module, drawing):
    assert erected(module, "green-plot", drawing).public.treasury == 9


@pytest.mark.parametrize("park", ["g", "s"])
def test_a_green_plot_or_statue_is_no_parks_service(park):
    assert card_built("gardens", "bungalows", f"* * {park}").public.tracks.happiness == 0


@pytest.mark.parametrize(
    ("drawing", "sizes"),
    [
        ("g g g g g g .", []),
        ("g g g K K g2 s", [7]),
        ("g g g g . . .\n. . . . g g g", []),
        ("g g g g | g g g", []),
        (f"{GARDEN}\n. . . . . . .\n{GARDEN}", [7, 7]),
        (f"{GARDEN}\nK . . . . . .\n{GARDEN}", [15]),
    ],
)
def test_a_garden_is_more_than_six_cells_of_parks_joined_by_edges_and_no_street(drawing, sizes):
    public = playing("gardens", drawing).public
    assert [garden.bit_count() for garden in gardens(public.city, public.big)] == sizes


def test_each_garden_lowers_pollution_at_each_milestone_but_only_with_its_module():
    drawing = f"{GARDEN}\n. . . . . . .\n{GARDEN}"
    assert ended(next_turn(ended(playing("gardens", drawing, pollution=5)))).public.tracks.pollution == 1
    assert ended(playing("leisure", drawing, pollution=5)).public.tracks.pollution == 5


def test_a_statue_costs_one_brings_happiness_and_becomes_part_of_the_garden():
    public = erected("gardens", "statue", f"{GARDEN} *").public
    assert (public.treasury, public.tracks.happiness, CARDS["statue"].blueprint.count) == (9, 1, 12)
    assert gardens(public.city, public.big)[0].bit_count() == 8


@pytest.mark.parametrize("drawing", ["g g g g g g *", f"{GARDEN} .\n. . . . . . . *", f"{GARDEN} | *"])
def test_a_statue_shares_an_edge_with_a_garden_in_its_own_district(drawing):
    assert why_not("gardens", "statue", drawing) is Refusal.NOT_BY_A_GARDEN


def test_a_garden_holds_one_statue():
    assert why_not("gardens", "statue", f"s {GARDEN} *") is Refusal.TWO_STATUES


def test_no_tile_of_any_kind_may_join_two_statues_in_one_garden():
    drawing = f"s {GARDEN}\n. * * . . . . .\ns {GARDEN}"
    assert why_not("gardens", "green-plot", drawing) is Refusal.TWO_STATUES
    assert refusal(card_built, "gardens", "playground", drawing).code is Refusal.TWO_STATUES
    assert card_built("gardens", zone(kind=Kind.COMMERCIAL), drawing).public.treasury == 11
    assert erected("gardens", "green-plot", drawing.replace("s", ".", 1)).public.treasury == 9


def test_there_is_one_tram_station_of_five_cells_for_two_money():
    state = erected("gardens", "tram-station", "* * * . . .\n* * . . . .")
    assert state.public.treasury == 8
    again = BigTile("tram-station", ((3, 0), (4, 0), (5, 0), (3, 1), (4, 1)))
    assert refusal(after, state, again).code is Refusal.NOT_ON_OFFER


def test_the_tram_may_bring_a_citizen_for_good_in_time_for_the_bill():
    public = ended(playing("gardens", "t t", employment=-2), "tram").public
    assert (public.tracks.employment, public.treasury) == (-1, 9)
    assert ended(playing("gardens", "t t", employment=-2)).public.tracks.employment == -2


def test_the_tram_takes_no_staff_and_needs_room_on_the_track():
    assert refusal(ended, playing("gardens", "t t"), "citizen:tram").code is Refusal.NOT_ON_OFFER
    assert refusal(ended, playing("gardens", "t t L", employment=5), "tram").code is Refusal.NOT_ON_OFFER
