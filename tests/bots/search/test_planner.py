import os
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from app.bots import BOTS
from app.bots.advice import Ground, Motive, grounds_for, recommend
from app.bots.search.greedy import greedy_move
from app.bots.search.planner import planner_move
from app.packs.reading import read_pack
from app.rules.cards import Condition, Kind, Reward, Service
from app.rules.game_options import GameOptions
from app.rules.moves import Build, Develop, Draw, EndMilestone, Exchange, Swap
from app.rules.setup import Setup, new_game
from app.rules.state import Phase, Step
from app.rules.turn import apply
from app.simulate.playing import play
from app.web.wording.bot_reasons import because
from tests.tabletop import PACK, after, building, position, starred, steps, zone

ROOMY = "r . . . . . | . . . .\n. . . . . . | . . . .\n. . . . . . | . . . ."


@cache
def planned_game():
    """Each position of a game that the planner plays, and its recommendation there."""
    state, seen = new_game(PACK, Setup(GameOptions(), 2, "planned")), []
    while not state.public.result:
        seen.append((state, recommend(state.public)))
        state, _ = apply(state, seen[-1][1].good[0].move)
    return seen, state.public.result


@pytest.mark.slow
def test_the_planner_wins_an_introduction_and_makes_every_kind_of_choice():
    seen, result = planned_game()
    assert result.won
    assert {type(advice.move) for _, each in seen for advice in each.good} >= {Develop, Build, Draw, EndMilestone, Swap}


def test_all_advice_is_legal_distinct_and_explained_with_figures():
    for state, each in planned_game()[0]:
        assert 1 <= len({advice.move for advice in each.good}) == len(each.good) <= 3
        for advice in filter(None, (*each.good, each.playing_on)):
            apply(state, advice.move)
            words = because(advice.grounds)
            assert words.endswith(".")
            assert "%" not in words


def test_it_sees_three_turns_ahead_where_greedy_sees_one():
    tempting = building("fair", "#", Kind.SERVICE, service=Service.PARKS, cost=15, effects=steps(happiness=18))
    dull = zone("sheds", effects=steps(employment=-1))
    prize = building("opera", "#", Kind.SERVICE, service=Service.EDUCATION, cost=12, effects=steps(happiness=40))
    shop = zone("shop", Kind.COMMERCIAL, Reward(money=3))
    state = position(ROOMY, [tempting, dull], [shop], [prize], treasury=21)
    assert greedy_move(state.public).card == "fair"
    assert planner_move(state.public).card == "sheds"


def test_it_exchanges_a_card_when_none_can_be_built():
    blocked = zone("thirsty", effects=steps(water=-20))
    assert planner_move(position(ROOMY, [blocked], [zone()]).public) == Exchange("thirsty")


def test_it_swaps_cards_that_cannot_be_built_and_keeps_a_good_one():
    hand = [zone("thirsty", effects=steps(water=-20)), zone("fine", reward=Reward(effects=steps(happiness=5)))]
    piles = [[zone(f"good-{n}", reward=Reward(effects=steps(happiness=6))) for n in range(30)], [], []]
    public = position(ROOMY, hand, piles=piles, treasury=20).public
    assert planner_move(public._replace(pending=(Step(0, Phase.SWAP), Step(0, Phase.TURN)))) == Swap(("thirsty",))


def test_it_knows_no_card_by_its_id_or_name():
    def disguised(cards):
        return tuple(replace(card, id=card.id[::-1], name="?") for card in cards)

    for state, each in planned_game()[0][1:40:3]:
        public = state.public
        masked = public._replace(hands=tuple(map(disguised, public.hands)), piles=tuple(map(disguised, public.piles)))
        move = each.good[0].move
        if isinstance(move, Build):
            assert planner_move(masked) == replace(move, card=move.card[::-1])
        elif move in (Draw(pile=1), Draw(pile=2), Draw(pile=3), EndMilestone()):
            assert planner_move(masked) == move


@pytest.mark.slow
def test_it_wins_with_a_pack_that_it_was_not_fitted_to():
    other = read_pack((Path(__file__).parents[2] / "games" / "pack-1.toml").read_text(encoding="utf-8"))
    assert other.cards != PACK.cards
    assert sum(play(other, BOTS["planner"], Setup(GameOptions(), 2, f"unseen-{n}")).result.won for n in range(5)) >= 4


@pytest.mark.slow
def test_another_process_with_other_hashes_makes_the_same_moves():
    script = """
from app.bots.search.planner import planner_move
from app.packs.reading import standard_pack
from app.rules.setup import Setup, new_game
from app.rules.turn import apply
from app.rules.game_options import GameOptions
state = new_game(standard_pack(), Setup(GameOptions(), 2, "planned"))
for _ in range(30):
    print(move := planner_move(state.public))
    state, _ = apply(state, move)
"""
    run = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "7"}, capture_output=True, text=True
    )
    assert run.stdout.splitlines() == [str(each.good[0].move) for _, each in planned_game()[0][:30]]


SITE = "* * . . | r r . .\n. . . . | . . . ."


@pytest.mark.parametrize(
    ("card", "tracks", "words"),
    [
        (
            zone(reward=Reward(effects=steps(happiness=2))),
            {"happiness": 4},
            "Happiness rises from 4 to 6, which counts at 2 scorings. It is the last tile that the milestone needs.",
        ),
        (zone(reward=Reward(money=3)), {}, "The treasury grows from 10 to 13, and the boards to come cost 4."),
        (
            building(effects=steps(power=6)),
            {"power": -2},
            "Power rises from −2 to 4, which saves 2 happiness at each scoring.",
        ),
        (building(effects=steps(crime=-3)), {"crime": 2}, "Crime falls from 2 to 0, and each step costs a point"),
    ],
)
def test_a_reason_gives_the_figures_of_the_move(card, tracks, words):
    public = position(SITE, [card], [zone("other")], **tracks).public
    assert because(grounds_for(public, Build(card.id, starred(SITE)))).startswith(words)


def test_a_reason_names_the_card_that_a_tile_sets_up():
    park = building("park", kind=Kind.SERVICE, stage=2, service=Service.PARKS)
    villas = zone("villas", condition=Condition(services=(Service.PARKS,)))
    state = position(SITE, [park], [villas])
    move = Build("park", starred(SITE))
    assert Ground(Motive.SETS_UP, subject="Villas") in grounds_for(state.public, move)
    drawn = after(state, move, Draw(pile=1))
    assert after(drawn, planner_move(drawn.public)).public.treasury == 11


def test_every_motive_has_words():
    assert all(because([Ground(motive, count=count, subject="rewards")]) for motive in Motive for count in (0, 2))
