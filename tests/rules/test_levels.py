"""The rule of each level (9). The clauses are written here, so that tuning the pack changes no test of a rule."""

import pickle
from dataclasses import replace

import pytest

from app.rules.cards import ZONES, Card, Kind, Service
from app.rules.dead_ends import dead_ends
from app.rules.drawing import open_piles
from app.rules.events import Deducted, Gained
from app.rules.game_options import GameOptions
from app.rules.hazards import Loses
from app.rules.levels.level_rules import LevelRules
from app.rules.milestone import score_milestone
from app.rules.moves import Build, Develop, Draw, EndMilestone, Exchange, Swap
from app.rules.previews import hazard_of
from app.rules.refusals import Refusal
from app.rules.results import Rating
from app.rules.setup import Setup, new_game, with_extensions
from app.rules.specials.clauses import Clause, Gain, Point
from tests.tabletop import CARDS, PACK, after, building, position, previews, refusal, starred, steps, zone

ROADWORKS = Clause(Point.ON_SAME_DISTRICT, gain=Gain(effects=steps(traffic=1)))
INSPECTION = Clause(Point.INSPECTION, (Kind.SERVICE,), by=2)
OVERTIME = Clause(Point.OVERTIME, by=1, after=2)
APART = Clause(Point.KEPT_APART, (Kind.RESIDENTIAL,), away_from=(Kind.INDUSTRIAL, Kind.UTILITY))
TWO_ZONES = Clause(Point.DISTRICT_LIMIT, ZONES, by=2)
HOPES = Clause(Point.WINNING_SCORE, by=5)
CLINIC = building("clinic", kind=Kind.SERVICE, service=Service.HEALTH)
MILL = zone("mill", Kind.INDUSTRIAL)


def levels_of(*clauses):
    return tuple(Card(f"level:{n}", f"L{n}", n, Kind.LEVEL, clauses=(each,)) for n, each in enumerate(clauses, start=1))


def under(clause, *arguments, **figures):
    state, rules = position(*arguments, **figures), LevelRules(levels_of(clause))
    return rules.set_up(state._replace(public=with_extensions(state.public, (rules,))), PACK, tuple)


def deducted(public):
    (step,) = [step for step in score_milestone(public)[0].scorings[-1].steps if isinstance(step, Deducted)]
    return step


def sources(refused):
    return [each.source.name for each in refused.adjustments]


def test_level_0_is_the_boxed_game():
    setup = Setup(GameOptions("3"), 2, "any")
    assert new_game(PACK, setup) == new_game(replace(PACK, levels=()), setup)
    assert not new_game(PACK, setup).public.extensions


def test_a_level_keeps_those_below_it_and_changes_no_shuffle():
    boxed, third = (new_game(PACK, Setup(GameOptions("3", level=level), 2, "any")) for level in (0, 3))
    assert [each.name for each in third.public.in_force.levels] == [each.name for each in PACK.levels[:3]]
    assert (third.hidden, third.public.hands) == (boxed.hidden, boxed.public.hands)


def test_the_highest_level_is_the_same_in_a_worker_process():
    public = new_game(PACK, Setup(GameOptions("3", level=len(PACK.levels)), 2, "any")).public
    assert pickle.loads(pickle.dumps(public)) == public


@pytest.mark.parametrize(
    ("drawing", "traffic"),
    [("* * r r | . .", 1), ("* * | r r . .", 0), ("* * . .", 0), ("* * r r | c c", 0)],
    ids=["the same district", "another district", "the first tile", "only the latest tile counts"],
)
def test_building_where_the_latest_tile_lies_brings_the_drawback(drawing, traffic):
    state = under(ROADWORKS, drawing)
    assert after(state, Build("homes", starred(drawing))).public.tracks.traffic == traffic
    assert previews(state.public, zone())[state.public.city.grid.area(starred(drawing))].tracks.traffic == traffic


def test_that_drawback_never_blocks_a_card():
    drawing = "* * r r"
    assert after(under(ROADWORKS, drawing, traffic=6), Build("homes", starred(drawing))).public.tracks.traffic == 6


def test_an_inspection_takes_points_for_each_district_without_a_service():
    step = deducted(under(INSPECTION, "r r | H . | . . | K P", skyline=10, happiness=3).public)
    assert (step.districts, step.tiles, step.before, step.after) == ((0, 2), (0,), 13, 9)


def test_a_preview_says_where_a_service_saves_those_points():
    public = under(INSPECTION, "r . . | H . .", [CLINIC], [zone()]).public
    saved = {
        public.city.district_index(area): [points for _, points in preview.consequences.points]
        for area, preview in previews(public, CLINIC).items()
    }
    assert saved == {0: [2], 1: []}


def test_a_deduction_does_not_lose_the_game_on_the_spot():
    public = after(under(INSPECTION, "r r | c c", skyline=-9), EndMilestone()).public
    assert (public.skyline, public.result) == (-13, None)


def test_each_tile_beyond_a_milestones_share_costs_a_point_and_the_count_starts_again():
    state = under(OVERTIME, "r c i H . .")
    assert (deducted(state.public).tiles, deducted(state.public).after) == ((2, 3), -2)
    assert {each.consequences.points[0][1] for each in previews(state.public, zone()).values()} == {-1}
    later = after(state, EndMilestone(), Develop("B"), Swap(()), Swap(())).public
    assert score_milestone(later)[0].skyline == later.skyline


def test_cards_that_wait_in_any_hand_cost_points_and_those_on_the_exchange_pile_do_not():
    clause = Clause(Point.HELD_CARDS, (Kind.RESIDENTIAL,), by=1)
    state = under(clause, "r r", [zone("one"), MILL], [zone("two"), zone("three")], exchange=[zone("four")])
    assert deducted(state.public).after == -3


@pytest.mark.parametrize(("traffic", "skyline"), [(3, 0), (5, -4)])
def test_a_deduction_leaves_its_first_steps_free(traffic, skyline):
    public = under(Clause(Point.WORST_NUISANCE, by=2, after=3), "r r", traffic=traffic).public
    assert score_milestone(public)[0].skyline == skyline


def test_only_the_highest_nuisance_costs_points():
    assert (
        deducted(under(Clause(Point.WORST_NUISANCE, by=1), "r r", pollution=2, traffic=4, crime=4).public).after == -4
    )


def test_a_surplus_is_lost_after_a_milestone_and_a_shortage_stays():
    state = under(Clause(Point.SURPLUS_LOST, after=2), "r r", power=7, water=-2, garbage=1, happiness=3)
    public = after(state, EndMilestone()).public
    assert public.tracks[:4] == (2, -2, 1, 1)
    assert [step.gain.effects for step in public.scorings[-1].steps if isinstance(step, Gained)] == [steps(power=-5)]


def test_no_surplus_is_lost_at_the_last_scoring():
    state = under(Clause(Point.SURPLUS_LOST), "r c", power=5, boards_to_come=())
    assert after(state, EndMilestone()).public.tracks.power == 5


@pytest.mark.parametrize(
    ("card", "drawing"),
    [
        (zone(), "* * i i"),
        (zone(), "* * | U U"),
        (zone(), "* * . .\n. . i i"),
        (MILL, "* * r r"),
        (building(), "* * r r"),
    ],
)
def test_tiles_that_are_kept_apart_may_not_touch_whichever_comes_first(card, drawing):
    refused = refusal(after, under(APART, drawing, [card], [zone("other")]), Build(card.id, starred(drawing)))
    assert (refused.code, sources(refused)) == (Refusal.TOO_CLOSE, ["L1"])


@pytest.mark.parametrize(("card", "drawing"), [(zone(), "* * . i i"), (zone(), "* * c c"), (MILL, "* * U U")])
def test_one_cell_between_them_is_enough_and_other_tiles_may_touch(card, drawing):
    state = after(under(APART, drawing, [card], [zone("other")]), Build(card.id, starred(drawing)))
    assert state.public.city.tiles[-1].card.id == card.id


def test_a_dead_end_names_the_level_that_closed_the_district():
    state = under(APART, "i i | . .\ni i | . .", boards_to_come=(), piles=([zone("last"), zone("very-last")], [], []))
    assert [[card.name for card in each.closed_by] for each in dead_ends(state.public) if 1 in each.districts] == [
        ["L1"]
    ]


def test_a_full_district_takes_no_further_zone_but_still_a_service():
    drawing = "r c * * | . ."
    state = under(TWO_ZONES, drawing, [zone(), CLINIC], [zone("other")])
    refused = refusal(after, state, Build("homes", starred(drawing)))
    assert (refused.code, sources(refused)) == (Refusal.DISTRICT_FULL, ["L1"])
    assert len(after(state, Build("clinic", starred(drawing))).public.city.tiles) == 3


RESTING = Clause(Point.RESTING_PILE, by=1)


def test_a_pile_is_closed_to_the_next_draw_and_opens_after_another():
    state = after(under(RESTING), Exchange("homes"), Draw(pile=2), Exchange("other"))
    refused = refusal(after, state, Draw(pile=2))
    assert (refused.code, sources(refused), open_piles(state.public)) == (Refusal.PILE_CLOSED, ["L1"], [1, 3])
    assert open_piles(after(state, Draw(pile=1)).public) == [2, 3]


@pytest.mark.parametrize(("piles", "left_open"), [((2,), [1, 2, 3]), ((2, 2), [1, 3]), ((2, 1, 2), [1, 2, 3])])
def test_a_pile_may_give_several_cards_in_a_row_if_the_level_says_so(piles, left_open):
    state = under(replace(RESTING, by=2))
    for pile in piles:
        state = after(state, Exchange(state.public.hand[0].id), Draw(pile=pile))
    assert open_piles(state.public) == left_open


def test_the_last_pile_with_cards_stays_open():
    state = under(RESTING, piles=([zone("one"), zone("two")], [], []))
    assert open_piles(after(state, Exchange("homes"), Draw(pile=1)).public) == [1]


def test_news_does_not_close_its_pile():
    state = under(RESTING, piles=([zone("one")], [CARDS["heatwave"], zone("two")], []))
    assert open_piles(after(state, Exchange("homes"), Draw(pile=2)).public) == [1, 2]


@pytest.mark.parametrize(("boards_to_come", "score"), [((), 31), ((4,), 31), ((4, 4), 36), ((4, 4, 4), 41)])
def test_the_winning_score_rises_with_each_board_beyond_the_second(boards_to_come, score):
    assert under(HOPES, boards_to_come=boards_to_come).public.winning_score == score


@pytest.mark.parametrize(("skyline", "won"), [(40, False), (41, True)])
def test_a_city_that_falls_short_of_it_keeps_its_rating_and_is_warned(skyline, won):
    state = position("r c", boards_to_come=(), skyline=skyline)
    state = state._replace(public=state.public._replace(winning_score=41))
    result = after(state, EndMilestone()).public.result
    assert (result.won, result.winning_score, result.rating) == (won, 41, Rating.BOOM if won else Rating.SHOWCASE)
    assert hazard_of(state.public, EndMilestone()) == (None if won else Loses(result))


@pytest.mark.parametrize(("seats", "score", "free_tiles"), [(1, 33, 7), (2, 41, 2), (4, 41, 2)])
def test_a_lone_player_has_figures_of_their_own(seats, score, free_tiles):
    pack = replace(PACK, levels=levels_of(replace(HOPES, alone=1), replace(OVERTIME, alone=7)))
    public = new_game(pack, Setup(GameOptions("3", level=2), seats, "any")).public
    assert (public.winning_score, public.in_force.levels[1].clauses) == (score, (replace(OVERTIME, after=free_tiles),))


def test_the_expansion_victory_asks_for_no_score_at_any_level():
    options = GameOptions("3", modules=("expansion_victory",), level=len(PACK.levels))
    assert new_game(PACK, Setup(options, 2, "any")).public.winning_score is None
