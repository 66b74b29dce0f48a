"""Big Tiles, section 1: building, influence, votes and staffing."""

import pytest

from app.rules.big_tiles.influence import influence
from app.rules.big_tiles.staffing import best_staff, option_for
from app.rules.cards import ZONES
from app.rules.game_options import GameOptions
from app.rules.milestone import score_milestone
from app.rules.moves import BigTile, Choose, Draw, EndMilestone, Exchange
from app.rules.options import options
from app.rules.previews import hazard_of
from app.rules.refusals import Refusal
from app.rules.setup import Setup, new_game
from app.rules.state import Phase, Step
from tests.rules.big_tiles.trials import ended, erected, next_turn, place_of, playing, why_not
from tests.rules.specials.trials import under
from tests.tabletop import CARDS, PACK, PLAIN, after, city_from, position, refusal, starred, zone

LAWN = "r . . . . .\n. . . . . ."
STAFFED = "L . M M . B"


def plots(state, count):
    return after(state, *(BigTile("green-plot", ((x, 0), (x, 1))) for x in range(1, count + 1)))


def test_building_is_a_turn_that_needs_no_card_and_draws_none():
    public = erected("gardens", "green-plot", PLAIN).public
    assert (public.treasury, public.pending) == (9, (Step(1, Phase.TURN),))
    assert (public.hands, public.piles) == (position().public.hands, position().public.piles)


def test_without_its_module_there_is_no_such_tile():
    assert why_not("palaces", "green-plot", PLAIN) is Refusal.NOT_ON_OFFER
    assert refusal(after, position(), BigTile("green-plot", starred(PLAIN))).code is Refusal.NOT_ON_OFFER


def test_the_city_has_three_build_actions_in_a_milestone():
    assert refusal(plots, playing("gardens", LAWN), 4).code is Refusal.TOO_FEW_ACTIONS
    assert len(plots(next_turn(ended(playing("gardens", LAWN, big={"actions_used": 3}))), 3).public.city.big_tiles) == 3


def test_unused_build_actions_lapse():
    assert refusal(plots, next_turn(ended(playing("gardens", LAWN))), 4).code is Refusal.TOO_FEW_ACTIONS


@pytest.mark.parametrize(
    ("drawing", "code"),
    [("* | *", Refusal.ACROSS_STREET), ("* . *", Refusal.NOT_ITS_SHAPE), ("* . .", Refusal.NOT_ITS_SHAPE)],
)
def test_ordinary_placement_rules_apply(drawing, code):
    assert why_not("gardens", "green-plot", drawing) is code


def test_it_must_be_paid_for():
    assert why_not("gardens", "green-plot", PLAIN, treasury=0) is Refusal.CANNOT_AFFORD


def test_it_counts_towards_a_districts_tiles():
    assert EndMilestone() in options(erected("gardens", "green-plot", PLAIN).public)


def test_only_the_residence_is_a_zone():
    assert [card.id for card in PACK.box.tiles if card.kind in ZONES] == ["grand-residence"]


def test_a_tile_that_can_be_built_saves_a_player_from_being_stuck():
    hands = [zone()], [CARDS["hospital"]]
    moves = Exchange("homes"), Draw(pile=1)
    assert after(position(PLAIN, *hands, treasury=3), *moves).public.result.reason == "stuck"
    assert after(playing("gardens", PLAIN, *hands, treasury=3), *moves).public.result is None


def test_influence_goes_by_edges_and_corners_and_across_streets():
    city = city_from(". . . .\n. | r . .\n- - - -\n. . . .\n. . . .")
    assert set(city.grid.cells(influence(city, city.tiles[0].area))) == {(x, y) for x in range(3) for y in range(3)}


def test_influence_does_not_wrap_round_the_map():
    city = city_from(". . r\n. . .\n. . .")
    assert set(city.grid.cells(influence(city, city.tiles[0].area))) == {(1, 0), (2, 0), (1, 1), (2, 1)}


def test_special_cards_leave_big_tiles_alone_except_for_the_shore():
    def under_news(names, drawing):
        public = playing("gardens", drawing).public._replace(in_force=under(names).public.in_force)
        return after(position()._replace(public=public), BigTile("green-plot", starred(drawing)))

    assert under_news("public-works infill-permits", "* * * .").public.treasury == 9
    assert refusal(under_news, "flood-warning", "* * ~").code is Refusal.ON_SHORE


@pytest.mark.parametrize(("votes", "points"), [(8, 2), (9, 3), (0, 0), (-1, -1), (-5, -2)])
def test_three_votes_are_a_point_at_the_end_rounded_down(votes, points):
    state = playing("promises", "r . c", boards_to_come=(), happiness=10, big={"votes": votes})
    assert ended(state).public.result.score == 10 + points


def test_votes_score_nothing_before_the_end_or_in_a_game_that_is_lost_at_once():
    assert ended(playing("promises", "r .", big={"votes": 9})).public.skyline == 0
    lost = ended(playing("promises", "r . c", boards_to_come=(), treasury=0, employment=1, big={"votes": 9})).public
    assert (lost.result.reason, lost.result.score) == ("bankrupt", 0)


def test_without_a_building_that_takes_staff_a_milestone_asks_nothing():
    assert after(playing("leisure", LAWN), EndMilestone()).public.phase is Phase.DEVELOP


def test_staff_are_sent_one_building_a_move_by_whoever_ends_the_milestone_the_last_too():
    state = after(playing("leisure", "L . r", seat=1, boards_to_come=()), EndMilestone())
    assert (state.public.active_seat, state.public.skyline) == (1, 0)
    assert options(state.public) == [Choose("citizen:0"), Choose("tourist:0"), Choose("done")]
    state = after(state, Choose("citizen:0"))
    assert options(state.public) == [Choose("done")]
    assert after(state, Choose("done")).public.result.score == 1


def test_each_citizen_counts_as_employment_minus_one_for_this_payment_only():
    public = ended(playing("leisure", STAFFED, employment=1), "citizen:pool citizen:cinema").public
    assert (public.big.votes, public.treasury, public.tracks.employment) == (10, 9, 1)
    assert ended(playing("leisure", STAFFED, employment=2), "citizen:pool citizen:cinema").public.treasury == 10


def test_a_building_that_had_a_citizen_rests_for_one_milestone():
    second = next_turn(ended(playing("leisure", STAFFED), "citizen:pool"))
    assert refusal(ended, second, "citizen:pool").code is Refusal.NOT_ON_OFFER
    assert ended(next_turn(ended(second)), "citizen:pool").public.big.votes == 10


def test_the_tourist_may_staff_a_resting_building_costs_nothing_and_brings_no_rest():
    second = next_turn(ended(playing("leisure", STAFFED, employment=1), "citizen:pool"))
    third = next_turn(ended(second, "tourist:pool"))
    assert (third.public.big.votes, third.public.treasury) == (10, 9)
    assert ended(third, "citizen:pool").public.big.votes == 15


@pytest.mark.parametrize(
    "picks",
    ["tourist:pool tourist:cinema", "citizen:pool tourist:pool", "citizen:pool citizen:pool", "tram", "citizen"],
)
def test_there_is_one_tourist_and_a_building_holds_one_worker(picks):
    assert refusal(ended, playing("leisure", STAFFED), picks).code is Refusal.NOT_ON_OFFER


def test_money_from_staff_comes_in_time_for_the_bills():
    assert ended(playing("airport", STAFFED, treasury=2), "tourist:bank").public.result is None


def test_pollution_is_summed_before_the_marker_moves_as_far_as_it_can():
    drawing = "r r r . . . .\nA A A . . . .\n. . . . . . .\ng g g g g g g"
    assert ended(playing("airport gardens", drawing, pollution=5)).public.tracks.pollution == 6
    assert ended(playing("airport gardens", drawing, pollution=0)).public.tracks.pollution == 2


def test_the_best_staff_earns_most_but_never_bankrupts_the_city():
    def best(**figures):
        state = playing("leisure airport", STAFFED, **figures)
        staff = best_staff(state.public)
        moves = EndMilestone(), Choose(option_for(staff, state.public.big.staff))
        assert after(state, *moves).public == score_milestone(state.public)[0]
        return {*staff.citizens, staff.tourist}, place_of(state, "bank"), hazard_of(state.public, EndMilestone())

    assert best(employment=2)[0] == {0, 1, 2}
    workers, bank, hazard = best(treasury=2)
    assert (workers, hazard) == ({bank}, None)
    assert best(treasury=1)[2].result.reason == "bankrupt"


def test_set_up_goes_roles_promise_first_board_city_hall():
    state, steps = new_game(PACK, Setup(GameOptions("2", modules=("airport",)), 2, "deal")), []
    while (step := state.public.pending[0]).phase is not Phase.TURN:
        steps += [(step.seat, step.topic or step.phase)] * (step.phase is not Phase.DRAW)
        state = after(state, options(state.public)[0])
    assert steps == [(0, "role"), (1, "role"), (0, "promise"), (0, "develop"), (0, "place")]
