"""Whole games, recorded with the pack beside them. They must replay to the same end for ever.

The pack here is a frozen copy, so rebalancing never touches them. If a change of the rules alters one, put that
change behind a new rules version.
"""

import json
from dataclasses import asdict
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from app.packs.reading import read_pack
from app.rules.events import PromiseJudged
from app.rules.game_options import GameOptions
from app.rules.results import Reason
from app.rules.setup import Setup, new_game
from app.store.moves_json import read_moves
from tests.tabletop import PACK, after

OPTIONS = TypeAdapter(GameOptions)
HERE = Path(__file__).parent
GAMES = {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in sorted(HERE.glob("*.json"))}


def start_and_moves(game):
    pack = read_pack((HERE / game["pack"]).read_text(encoding="utf-8"))
    # A recording has the options, the seats, the deal and the rules' version side by side.
    given = game["setup"]
    setup = Setup(OPTIONS.validate_python(given), given["seats"], given["deal"], given["rules_version"])
    return new_game(pack, setup), read_moves(json.dumps(game["moves"]))


def replayed(game):
    start, moves = start_and_moves(game)
    return after(start, *moves).public


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game_replays_to_its_result(name):
    game = GAMES[name]
    public = replayed(game)
    result = asdict(public.result)
    assert ({key: result[key] for key in game["result"]}, public.tracks._asdict(), public.treasury) == (
        game["result"],
        game["tracks"],
        game["treasury"],
    )


def test_each_way_to_end_by_the_rules_is_recorded():
    assert {game["result"]["reason"] for game in GAMES.values()} == set(Reason) - {Reason.ABANDONED}


def test_each_scenario_is_recorded():
    assert {game["setup"]["scenario"] for game in GAMES.values()} >= set(PACK.scenarios)


def test_every_big_tile_is_built_and_each_modules_promise_kept_in_a_recorded_game():
    cities = [replayed(game) for game in GAMES.values() if game["setup"].get("modules")]
    assert {card.id for public in cities for card, _ in public.city.big_tiles} == {card.id for card in PACK.box.tiles}
    judged = [step for public in cities for step in public.scorings[-1].steps if isinstance(step, PromiseJudged)]
    of_modules = {card.id for card in PACK.box.promises if card.pledge.module != "promises"}
    assert {step.card.id for step in judged if step.kept} >= of_modules
