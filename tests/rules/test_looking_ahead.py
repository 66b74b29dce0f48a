"""Warnings (section 8), previews and plans."""

from app.rules.hazards import DeadEnd, Loses, NoRoom
from app.rules.moves import Build, Develop, Draw, EndMilestone, Exchange
from app.rules.plans import follow, trying
from app.rules.previews import hazard_of
from app.rules.refusals import Refusal
from app.rules.results import Reason
from tests.tabletop import after, building, position, previews, refusal, starred, steps, zone

DEAR = building("dear", cost=9)


def hazards(drawing, *hands, **figures):
    public = position(drawing, *hands, **figures).public
    return previews(public, public.hand[0])[public.city.grid.area(starred(drawing))].hazards


def test_a_placement_that_leaves_a_district_no_room_is_legal_and_warned_of():
    (warning,) = hazards(". * * .")
    assert isinstance(warning, NoRoom)
    assert hazards("* * . .") == ()
    assert after(position(". * * ."), Build("homes", starred(". * * ."))).public.result is None


def test_a_one_cell_tile_that_is_still_to_come_is_room_enough():
    assert hazards(". * * .", [zone()], [building("kiosk", "#")]) == ()


def test_taking_the_last_tile_that_another_district_needs_is_warned_of():
    assert len(hazards("r c * | r .", [building("kiosk", "#")], [zone()])) == 1


def test_a_build_that_loses_is_warned_of():
    (warning,) = hazards("* * . .", [zone(effects=steps(happiness=-1))], happiness=-4)
    assert warning.result.reason is Reason.UNHAPPY


def test_ending_a_milestone_that_loses_is_warned_of_also_on_points():
    assert hazard_of(position("r .", treasury=3).public, EndMilestone()).result.reason is Reason.BANKRUPT
    assert isinstance(hazard_of(position("r c", boards_to_come=(), skyline=30).public, EndMilestone()), Loses)
    assert hazard_of(position("r c", boards_to_come=(), skyline=31).public, EndMilestone()) is None


def test_leaving_the_next_player_no_move_is_warned_of():
    assert hazard_of(position(". . . .", [zone()], [DEAR], treasury=3).public, Exchange("homes")) == DeadEnd(
        1, certain=True
    )
    assert hazard_of(position(". . . .", [zone()], [DEAR], treasury=4).public, Exchange("homes")) is None


def test_leaving_only_a_losing_milestone_is_warned_of():
    assert hazard_of(position("r . . .", [zone()], [DEAR], treasury=3).public, Exchange("homes")) == DeadEnd(
        1, certain=True
    )


def test_a_lone_player_may_yet_draw_a_way_out():
    assert hazard_of(position(". . . .", [zone(), DEAR], treasury=3).public, Exchange("homes")) == DeadEnd(
        0, certain=False
    )


def test_the_very_cells_can_decide_whether_the_next_player_has_a_move():
    hands = [building("first")], [zone("next")]
    assert hazards("r c * * . .", *hands, treasury=0) == ()
    assert hazards("r c . * * .", *hands, treasury=0) == (DeadEnd(1, certain=True),)


def test_a_board_that_takes_the_last_money_is_warned_of():
    state = after(position("r .", [DEAR], treasury=4), EndMilestone())
    assert hazard_of(state.public, Develop("B")) == DeadEnd(0, certain=False)


def test_any_open_card_can_be_tried():
    public = position(exchange=[zone("open")]).public
    assert trying(public, "other")[0].active_seat == 1
    assert [card.id for card in trying(public, "open")[0].hand] == ["homes", "open"]
    assert refusal(trying, public, "pile-1-0").code is Refusal.CARD_NOT_HELD


def test_a_plan_goes_in_turn_order_and_skips_draws():
    public = position(". . . .").public
    first, second = Build("homes", ((0, 0), (1, 0))), Build("other", ((2, 0), (3, 0)))
    planned = follow(public, [first, second])
    assert (len(planned.city.tiles), planned.treasury, planned.hands, planned.piles) == (2, 12, ((), ()), public.piles)
    assert refusal(follow, public, [second]).code is Refusal.CARD_NOT_HELD


def test_a_plan_stops_before_anything_is_revealed():
    for move in (EndMilestone(), Draw(pile=1), Develop("B")):
        assert refusal(follow, position("r .").public, [move]).code is Refusal.PLAN_STOPS
