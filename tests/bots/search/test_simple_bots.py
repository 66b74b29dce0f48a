from random import Random

import pytest

from app.bots import BOTS
from app.bots.search.greedy import greedy_move
from app.rules.cards import Condition, Reward, Service
from app.rules.game_options import GameOptions
from app.rules.moves import Build, EndMilestone
from app.rules.setup import Setup
from app.simulate.playing import play
from tests.tabletop import PACK, after, position, steps, zone


def wins(bot, seats):
    return [play(PACK, BOTS[bot], Setup(GameOptions(), seats, f"test-{number}")).result.won for number in range(12)]


@pytest.mark.parametrize("seats", [1, 2, 4])
@pytest.mark.slow
def test_care_wins_the_introduction_and_chance_does_not(seats):
    assert sum(wins("greedy", seats)) >= 5
    assert not any(wins("random", seats))


def test_the_random_bot_picks_a_kind_of_move_first():
    public, dice = position("r . . . .\n. . . . .").public, Random(1)
    kinds = [BOTS["random"](public, dice).type for _ in range(300)]
    assert all(70 < kinds.count(kind) < 130 for kind in ("build", "exchange", "end_milestone"))


def test_greedy_places_a_zone_where_it_earns_its_reward():
    card = zone(condition=Condition(services=(Service.PARKS,)), reward=Reward(effects=steps(happiness=3)))
    state = position(". . . . . . | . . . . . K\n. . . . . . | . . . . . .", [card], [zone("other")])
    move = greedy_move(state.public)
    assert isinstance(move, Build)
    assert after(state, move).public.tracks.happiness == 3


def test_greedy_does_not_end_a_milestone_into_bankruptcy():
    assert greedy_move(position("r . . . .", treasury=3, happiness=20).public) != EndMilestone()
