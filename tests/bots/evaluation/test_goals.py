"""The bots follow a commission's goals, which they know only as data."""

import pytest

from app.bots.advice import Ground, Motive, grounds_for
from app.bots.goal_keys import key_of, part_for
from app.bots.search.greedy import greedy_move
from app.bots.search.planner import Effort, planner_move, without_goals
from app.rules.big_tiles.box import Goal, Measure, Sort
from app.rules.big_tiles.influence import influence
from app.rules.cards import Bounds, Condition, Kind, Reward, Service
from app.rules.commissions.judging import CommissionRules
from app.rules.commissions.printed import Goals, Tally, TallyGoal
from app.rules.game_options import GameOptions
from app.rules.moves import Build, Draw
from app.rules.setup import Setup, new_game
from app.rules.state import Phase, Step
from app.rules.tracks import Track
from app.rules.turn import apply
from app.web.wording.bot_reasons import because
from app.web.wording.goals import part_name
from tests.tabletop import PACK, after, building, position, steps, zone

FIELD = "\n".join([". . . . . . . ~"] * 7)
BOTH = pytest.mark.parametrize("bot", [greedy_move, planner_move])
HAPPY = zone("happy", reward=Reward(effects=steps(happiness=2)))
MILL = zone("mill", Kind.INDUSTRIAL)
TWO_MILLS = Goal(Measure.TILES, Bounds(min=2), (Kind.INDUSTRIAL,))


def asked(part, hand, turns=1, is_race=False, **figures):
    """The other player's one card moves no goal."""
    state = position(FIELD, hand, [building("other", kind=Kind.SERVICE)], **figures)
    goals = Goals(((part,),), turns, is_race)
    public = state.public._replace(goals=goals, extensions=(CommissionRules(),), winning_score=None)
    return state._replace(public=public)


@BOTH
def test_a_tile_that_the_goal_counts_comes_before_a_better_one(bot):
    public = asked(TWO_MILLS, [HAPPY, MILL]).public
    assert bot(public).card == "mill"
    assert bot(without_goals(public)).card == "happy"


@BOTH
def test_a_marker_is_moved_towards_its_bound(bot):
    cleaner = building("cleaner", kind=Kind.SERVICE, cost=3, effects=steps(pollution=-2))
    public = asked(Goal(Measure.TRACK, Bounds(max=1), track=Track.POLLUTION), [HAPPY, cleaner], pollution=3).public
    assert bot(public).card == "cleaner"


@BOTH
def test_the_shore_goes_to_the_tiles_that_the_goal_wants_there(bot):
    goal = Goal(Measure.ON_THE_SHORE, Bounds(min=5), (Kind.RESIDENTIAL,))
    for card, is_on_the_shore in ((HAPPY, True), (MILL, False)):
        state = asked(goal, [card], turns=10)
        city = after(state, bot(state.public)).public.city
        assert bool(city.tiles[-1].area & city.shore) == is_on_the_shore


@BOTH
def test_no_zone_is_built_that_would_miss_one_reward_too_many(bot):
    unpaid = zone("unpaid", condition=Condition(services=(Service.FIRE,)), effects=steps(happiness=6))
    public = asked(TallyGoal(Tally.MISSED_REWARDS, Bounds(max=0)), [unpaid, MILL], turns=10).public
    assert bot(public).card == "mill"


def test_a_card_that_the_goal_needs_is_taken_from_the_exchange_pile():
    public = asked(TWO_MILLS, [HAPPY], turns=10, exchange=[zone("house"), MILL]).public
    public = public._replace(pending=(Step(0, Phase.DRAW), Step(1, Phase.TURN)))
    assert planner_move(public) == greedy_move(public) == Draw(card="mill")
    assert because(grounds_for(public, Draw(card="mill"))).startswith("This card can bring star 1 nearer")
    assert grounds_for(public, Draw(card="house"))[0].motive is Motive.KNOWN_CARD


def test_a_reason_names_the_goal_only_when_the_move_serves_it():
    public = asked(TWO_MILLS, [HAPPY, MILL], turns=10).public
    mill, happy = (grounds_for(public, Build(card, ((0, 0), (1, 0)))) for card in ("mill", "happy"))
    assert mill[0] == Ground(Motive.GOAL, 0, 1, 1, "tiles industrial")
    assert because(mill).startswith(f"It brings star 1 nearer. {part_name(TWO_MILLS)}: from 0 to 1.")
    assert Motive.GOAL not in [ground.motive for ground in happy]


def test_a_reason_gives_the_goals_figure_as_the_panel_does_and_only_once():
    goal = Goal(Measure.TRACK, Bounds(min=7), track=Track.HAPPINESS)
    public = asked(goal, [HAPPY], turns=10, happiness=3, water=-2).public
    grounds = grounds_for(public, Build("happy", ((0, 0), (1, 0))))
    assert grounds[0] == Ground(Motive.GOAL, 1, 3, 1, "track happiness")
    assert Motive.HAPPINESS not in [ground.motive for ground in grounds]


def test_a_reason_says_when_the_move_gives_up_a_star():
    unpaid = zone("unpaid", condition=Condition(services=(Service.FIRE,)))
    public = asked(TWO_MILLS, [unpaid, MILL], turns=10).public
    stars = (TWO_MILLS,), (TallyGoal(Tally.MISSED_REWARDS, Bounds(max=0)),)
    public = public._replace(goals=Goals(stars, 10))
    careless, careful = (because(grounds_for(public, Build(card, ((0, 0), (1, 0))))) for card in ("unpaid", "mill"))
    assert (careless.endswith("It gives up star 2."), "gives up" in careful) == (True, False)


def test_a_race_is_won_at_once_and_the_reason_says_so():
    public = asked(Goal(Measure.TREASURY, Bounds(min=11)), [HAPPY, MILL], turns=10, is_race=True).public
    assert because(grounds_for(public, planner_move(public))) == "It wins the commission, with 1 star."


def test_a_stored_reason_names_every_part_of_the_standard_goals():
    parts = [part for each in PACK.commissions.values() for star in each.goals.stars for part in star]
    assert [part_name(part_for(key_of(part))) for part in parts] == list(map(part_name, parts))


def test_a_goal_that_asks_for_the_airport_gets_one_without_noise():
    def needs_airport(commission):
        return any(isinstance(part, Goal) and part.sort is Sort.AIRPORT for part in commission.goals.stars[0])

    commission = next(filter(needs_airport, PACK.commissions.values()))
    state = new_game(PACK, Setup(GameOptions(commission=commission.id), 2, "runway"))
    while not state.public.result:
        state, _ = apply(state, planner_move(state.public, effort=Effort(2, 1)))
    city = state.public.city
    (airport,) = [area for card, area in city.big_tiles if card.blueprint.sort is Sort.AIRPORT]
    disturbed = [area for card, area in city.tiles if card.kind in (Kind.RESIDENTIAL, Kind.COMMERCIAL)]
    assert not influence(city, airport) & sum(disturbed)
