"""Districts that can no longer get their tiles (sections 7 and 8), and the warnings before the moves that cause it."""

from dataclasses import replace
from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules.building import build_on
from app.rules.cards import Kind
from app.rules.dead_ends import blocking, dead_ends, dead_ends_after, dead_ends_in_pile, dead_ends_on_board
from app.rules.game_options import GameOptions
from app.rules.hazards import NoRoom
from app.rules.milestone import districts_short
from app.rules.moves import Develop, Draw, EndMilestone, Exchange, Policy
from app.rules.placement import placements
from app.rules.specials.as_played import as_played
from app.rules.specials.clauses import Clause, Point
from app.rules.supply import Stock
from tests.rules.big_tiles.trials import playing
from tests.rules.specials.trials import under
from tests.tabletop import CARDS, PACK, after, building, previews, starred, zone

FLOOD, HEATWAVE, INFILL = CARDS["flood-warning"], CARDS["heatwave"], CARDS["infill-permits"]
# The mainland has its tiles. The island is the second district, and all of it touches water.
ISLAND = """
    r c . . ~ . .
    . . . . ~ . .
    . . . . ~ ~ ~
"""
KIOSK = building("kiosk", "#", Kind.SERVICE)
NO_ZONE_TILES = dict.fromkeys(PACK.supply, ())


def last(drawing, in_force="", *hands, pile=(), **figures):
    """A turn of the last milestone. The given cards lie on top of the third pile."""
    piles = [[], [], [*pile, zone("spare"), zone("last")]]
    return under(in_force, drawing, *hands, piles=piles, **{"boards_to_come": ()} | figures)


def warned(state, drawing):
    public = state.public
    return previews(public, public.hand[0])[public.city.grid.area(starred(drawing))].hazards


def test_a_flood_warning_closes_an_island():
    assert dead_ends(last(ISLAND).public) == []
    (found,) = blocking(last(ISLAND, "flood-warning").public)
    assert found == NoRoom((1,), 2, closed_by=(FLOOD,))
    assert found.is_final


def test_other_news_in_a_pile_is_a_way_out():
    state = last(ISLAND, "flood-warning", pile=[HEATWAVE])
    assert dead_ends(state.public) == [NoRoom((1,), 2, closed_by=(FLOOD,), ways_out=(FLOOD,))]
    assert dead_ends(after(state, Exchange("homes"), Draw(pile=3)).public) == []


def test_a_pile_with_such_news_is_warned_of_wherever_the_news_lies():
    for pile in ([FLOOD, zone("top")], [zone("top"), FLOOD]):
        public = after(last(ISLAND, pile=pile), Exchange("homes")).public
        assert dead_ends_in_pile(public, 3) == [(FLOOD, [NoRoom((1,), 2, closed_by=(FLOOD,))])]
    assert dead_ends_in_pile(after(last(ISLAND, pile=[HEATWAVE]), Exchange("homes")).public, 3) == []
    assert dead_ends_in_pile(after(last("r c . . ~ r c", pile=[FLOOD]), Exchange("homes")).public, 3) == []


def test_milder_news_closes_nothing_that_can_wait_for_a_later_milestone():
    public = last("r c . . ~ r . .\n. . . . ~ ~ ~ ~", "flood-warning", boards_to_come=(4,)).public
    assert [each.tiles for each in dead_ends(public)] == [2]
    assert dead_ends(public._replace(options=GameOptions(mild_news=True))) == []


def test_a_district_that_cannot_get_its_first_tile_holds_up_this_milestone_even_under_milder_news():
    public = last(ISLAND, "flood-warning", boards_to_come=(4,)).public
    assert [each.tiles for each in blocking(public._replace(options=GameOptions(mild_news=True)))] == [1]


def test_a_building_code_closes_a_small_gap_unless_a_card_of_another_kind_is_left():
    gap = "r c | r . ."
    assert [each.closed_by for each in dead_ends(last(gap, "building-code").public)] == [(CARDS["building-code"],)]
    assert dead_ends(last(gap, "building-code", pile=[zone("mill", Kind.INDUSTRIAL)]).public) == []


def test_a_tile_in_the_supply_is_no_use_without_a_card_of_its_colour():
    public = last("r c | r . .").public
    only_shops = NO_ZONE_TILES | {Kind.COMMERCIAL: PACK.supply[Kind.COMMERCIAL]}
    assert dead_ends(public._replace(supply=only_shops)) == [NoRoom((1,), 2)]


def test_a_policy_that_needs_no_supply_is_a_way_out_until_it_is_played():
    state = last("r c | r . .", "", [INFILL], [zone()])
    state = state._replace(public=state.public._replace(supply=NO_ZONE_TILES))
    assert dead_ends(state.public) == [NoRoom((1,), 2, ways_out=(INFILL,))]
    assert dead_ends(after(state, Policy(INFILL.id)).public) == []


def test_ending_a_milestone_is_warned_of_if_a_policy_that_is_needed_lapses():
    public = last("r c | r . .", "infill-permits", boards_to_come=(4,)).public._replace(supply=NO_ZONE_TILES)
    assert dead_ends(public) == []
    assert dead_ends_after(public, EndMilestone()) == [NoRoom((1,), 2)]


def test_a_policy_that_closes_land_is_warned_of():
    dykes = replace(INFILL, id="dykes", clauses=(Clause(Point.OFF_SHORE, (Kind.RESIDENTIAL,)),))
    public = last(ISLAND, "", [dykes], [zone()]).public
    assert dead_ends_after(public, Policy("dykes")) == [NoRoom((1,), 2, closed_by=(dykes,))]


def test_exchanging_the_only_card_that_fits_is_warned_of_only_while_the_exchange_pile_is_closed():
    hands = [KIOSK], [zone()]
    assert dead_ends_after(last("r c | r .", "", *hands).public, Exchange("kiosk")) == []
    (found,) = dead_ends_after(last("r c | r .", "red-tape", *hands).public, Exchange("kiosk"))
    assert found.closed_by == (CARDS["red-tape"],)


def test_a_role_makes_room_that_no_other_seat_has():
    works = building("works", "####")
    assert dead_ends(last("r c | U . .", "", [works], [works]).public._replace(supply=NO_ZONE_TILES))
    assert not dead_ends(last("r c | U . .", "utilities-chief", [], [works]).public._replace(supply=NO_ZONE_TILES))


def test_the_mayor_excuses_one_dead_end_but_not_two():
    assert blocking(last("r c | r .", "mayor").public) == []
    assert len(blocking(last("r . | r .", "mayor").public)) == 2


def test_two_districts_cannot_both_have_the_last_card_that_fits():
    gaps = "r . | r . | r c"
    assert dead_ends(last(gaps, "", [KIOSK], [zone()]).public) == [NoRoom((0, 1), 2, is_contested=True)]
    assert dead_ends(last(gaps, "", [KIOSK], [replace(KIOSK, id="stall")]).public) == []


def test_spending_a_card_that_two_districts_count_on_is_warned_of():
    hands = [KIOSK], [replace(KIOSK, id="stall")]
    elsewhere, in_a_gap = "r . | r . | r c *", "r * | r . | r c ."
    assert warned(last(elsewhere, "", *hands), elsewhere) == (NoRoom((0, 1), 2, is_contested=True),)
    assert warned(last(in_a_gap, "", *hands), in_a_gap) == ()


def test_leaving_room_only_for_a_card_that_another_district_needs_is_warned_of():
    middle, end = "r . | . * * .", "r . | * * . ."
    assert warned(last(middle, "", [zone()], [KIOSK]), middle) == (NoRoom((1,), 2, is_contested=True),)
    assert warned(last(end, "", [zone()], [KIOSK]), end) == ()


def test_a_build_that_takes_the_last_place_off_the_shore_is_warned_of_under_a_flood_warning():
    wide = ". * * . . ~\n. . . . . ~"
    assert warned(last(wide), wide) == ()
    assert warned(last(wide, "flood-warning", pile=[HEATWAVE]), wide) == (NoRoom((0,), 2, ways_out=(FLOOD,)),)


def test_a_district_beside_a_face_down_board_may_still_grow():
    (found,) = dead_ends(last("r r\nr .", boards_to_come=(4,)).public)
    assert found.may_grow
    assert not found.is_blocking


def test_a_board_whose_back_shows_a_closed_island_is_warned_of():
    def warnings(in_force):
        public = after(last("r c . .", in_force, boards_to_come=(4,)), EndMilestone()).public
        home, plot = public.city.plots
        island = {(1, 5), (2, 5), (1, 6), (2, 6)}
        plots = home, plot._replace(water=frozenset(plot.cells()) - island)
        return dead_ends_on_board(public._replace(city=public.city._replace(plots=plots)), Develop("B"))

    assert warnings("") == []
    assert [each.closed_by for each in warnings("flood-warning")] == [(FLOOD,)]


def test_a_big_tile_fills_a_gap_only_while_build_actions_are_left():
    def found(used):
        state = playing("gardens", "r c | r . .", boards_to_come=(), big={"actions_used": used})
        return dead_ends(state.public._replace(supply=NO_ZONE_TILES))

    assert found(0) == []
    assert found(PACK.box.figures.build_actions) == [NoRoom((1,), 2)]


def test_two_districts_cannot_share_the_last_build_action():
    used = {"actions_used": PACK.box.figures.build_actions - 1}
    public = playing("gardens", "c . . | r . .", boards_to_come=(), big=used).public._replace(supply=NO_ZONE_TILES)
    assert [(each.districts, each.is_contested) for each in dead_ends(public)] == [((0, 1), True)]


def test_a_big_tile_that_waits_for_a_neighbour_is_a_way_out():
    (found,) = dead_ends(playing("airport", "h c | r .", boards_to_come=()).public)
    assert found.ways_out == (CARDS["warehouse"],)


def test_no_district_needs_anything_once_the_piles_are_empty():
    assert dead_ends(last(ISLAND, "flood-warning").public._replace(piles=((), (), ()))) == []


def can_be_finished(public, cards):
    """Tries the cards in this order, in every place, by the rules themselves."""
    short = sum(district.area for district, _ in districts_short(public.city))
    if not short or not cards:
        return not short
    card = as_played(public, cards[0])
    return any(
        can_be_finished(build_on(public, card, shape, area)[0].for_seat(0), cards[1:])
        for shape, areas in placements(public.city, public.supply, card).items()
        for area in areas
        if area & short
    )


@settings(max_examples=120)
@given(st.randoms(use_true_random=False))
def test_there_is_a_dead_end_just_if_no_order_of_building_fills_every_district(dice):
    marks = [dice.choice("......~rU") for _ in range(10)]
    drawing = "{} {} {} | {} {}\n{} {} {} | {} {}".format(*marks)
    kinds = [Kind.UTILITY, Kind.UTILITY, Kind.SERVICE]
    cards = [zone("homes"), zone("shop", Kind.COMMERCIAL), zone("flats")][: dice.randint(0, 3)]
    cards += [building(f"b{n}", dice.choice(["#", "##", "###"]), dice.choice(kinds)) for n in range(4 - len(cards))]
    in_force = dice.choice(["", "", "flood-warning", "building-code", "utilities-chief", "infill-permits"])
    supply = {
        kind: tuple(Stock(stock.shape, dice.randint(0, 1)) for stock in stocks[:4])
        for kind, stocks in PACK.supply.items()
    }
    state = under(in_force, drawing, cards, piles=[[replace(INFILL, clauses=())], [], []], boards_to_come=())
    public = state.public._replace(supply=supply)
    assert bool(dead_ends(public)) != any(can_be_finished(public, order) for order in permutations(cards))
