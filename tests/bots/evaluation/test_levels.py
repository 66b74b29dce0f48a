"""The bots follow a level's clauses, which they know only as data."""

from dataclasses import replace

import pytest

from app.bots.advice import grounds_for
from app.bots.evaluation.position import Appraisal, Evaluator
from app.bots.evaluation.weights import FITTED
from app.bots.search.candidates import Candidates
from app.bots.search.greedy import greedy_move
from app.bots.search.planner import planner_move
from app.rules.cards import Card, Kind, Service
from app.rules.game_options import GameOptions
from app.rules.levels.level_rules import LevelRules
from app.rules.moves import Build, EndMilestone
from app.rules.setup import Setup, with_extensions
from app.rules.specials.clauses import Clause, Gain, Point
from app.simulate.playing import play
from app.web.wording.bot_reasons import because
from tests.tabletop import PACK, after, building, position, steps, zone

BOTH = pytest.mark.parametrize("bot", [greedy_move, planner_move])


def under(clause, state):
    levels = (Card("rule", "Rule", 1, Kind.NEWS, clauses=(clause,)),)
    public = with_extensions(state.public, (LevelRules(levels),))
    return state._replace(public=public._replace(in_force=replace(public.in_force, levels=levels)))


def district_chosen(bot, state):
    city = after(state, bot(state.public)).public.city
    return city.district_index(city.tiles[-1].area)


def gain_by_ending(public):
    evaluator = Evaluator(public, FITTED)
    ending = Candidates(evaluator, new_card=0.0).of(public, EndMilestone())
    return ending.worth - evaluator.worth(public, evaluator.survey.district_values)


def test_a_deduction_that_is_due_anyway_does_not_put_off_the_scoring():
    state = position("r c i . . .\nU . . . . .", treasury=20, happiness=15, skyline=60)
    costly = under(Clause(Point.OVERTIME, by=3, after=1), state)
    assert after(costly, EndMilestone()).public.skyline == after(state, EndMilestone()).public.skyline - 9
    assert gain_by_ending(costly.public) == pytest.approx(gain_by_ending(state.public), abs=1)


@BOTH
def test_a_service_goes_where_an_inspection_would_find_none(bot):
    drawing = "H . . . . . . | r . . .\n. . . . . . . | . . . ."
    station = building("station", kind=Kind.SERVICE, stage=2, service=Service.FIRE, effects=steps(happiness=3))
    state = position(drawing, [station], [zone("thirsty", effects=steps(water=-20))], treasury=3)
    assert district_chosen(bot, under(Clause(Point.INSPECTION, (Kind.SERVICE,), by=2), state)) == 1


@BOTH
def test_it_builds_elsewhere_when_the_same_district_costs_traffic(bot):
    state = position("r c . . . | r c . . .\n. . . . . | . . . . .", [zone()], [zone("other")], treasury=3)
    latest = state.public.city.district_index(state.public.city.tiles[-1].area)
    rule = Clause(Point.ON_SAME_DISTRICT, gain=Gain(effects=steps(traffic=2)))
    assert district_chosen(bot, under(rule, state)) != latest


def test_a_reason_names_the_deduction_that_a_tile_raises_or_lowers():
    state = position("r . . . . .", [building(kind=Kind.SERVICE)], [zone("other")])
    move = Build("works", ((1, 0), (2, 0)))
    overtime, inspection = Clause(Point.OVERTIME, by=1, after=1), Clause(Point.INSPECTION, (Kind.SERVICE,), by=2)
    assert because(grounds_for(under(overtime, state).public, move)).endswith("deduction for Rule goes from 0 to 1.")
    assert because(grounds_for(under(inspection, state).public, move)).endswith("Rule goes from 2 to 0.")
    assert "Rule" not in because(grounds_for(under(replace(overtime, after=5), state).public, move))


def test_a_card_that_no_district_may_take_is_not_counted_as_playable():
    state = position("r . . . . .\n. . . . . .", [zone()], [zone("other")])
    for limit, playable in ((1, False), (2, True)):
        public = under(Clause(Point.DISTRICT_LIMIT, (Kind.RESIDENTIAL,), by=limit), state).public
        evaluator = Evaluator(public, FITTED)
        (held,) = Appraisal(evaluator, public, evaluator.survey.district_values).held_cards(public.hand, 0)
        assert held.playable == playable


def test_a_raised_winning_score_keeps_the_planner_from_finishing_short():
    cheer = building("cheer", kind=Kind.SERVICE, cost=10, effects=steps(happiness=1))
    public = position("r c . . . .", [cheer], treasury=10, skyline=30, happiness=10, boards_to_come=()).public
    assert planner_move(public._replace(winning_score=41)).card == "cheer"
    assert planner_move(public._replace(winning_score=41, skyline=60, hands=((),))) == EndMilestone()


def test_greedy_gets_past_the_first_milestone_at_the_highest_level():
    setups = [Setup(GameOptions(level=len(PACK.levels)), 2, f"steep-{number}") for number in range(3)]
    assert sum(play(PACK, lambda public, _: greedy_move(public), setup).milestone > 1 for setup in setups) >= 2
