import json

import pytest
from typer.testing import CliRunner

from app.bots import BOTS
from app.cli import cli
from app.packs.reading import standard_text
from app.rules.game_options import GameOptions
from app.rules.setup import Setup
from app.simulate.playing import play
from tests.tabletop import PACK, pack_with_small_boards


def simulate(*arguments):
    return CliRunner().invoke(cli, ["simulate", *arguments])


def figures(*arguments):
    summary = json.loads(simulate(*arguments, "--json").stdout)
    assert summary.pop("seconds") > 0
    return summary


def test_the_json_sums_up_the_numbered_deals():
    summary = figures("--bot", "random", "--players", "3", "--games", "5", "--deal", "x", "--money", "8", "--jobs", "1")
    games = [play(PACK, BOTS["random"], Setup(GameOptions("intro", 8), 3, f"x-{number}")) for number in range(1, 6)]
    cards, endings = summary.pop("cards"), summary.pop("endings")
    assert summary == {
        "games": 5,
        "wins": 0,
        "median_score": sorted(game.result.score for game in games)[2],
        "lost_before_first_milestone": sum(game.milestone == 1 for game in games),
        "moves": sum(len(game.moves) for game in games),
    }
    assert sum(endings.values()) == 5
    assert len(cards) == 75
    assert all(0 <= use["played"] <= use["held"] <= 5 for use in cards.values())
    assert sum(use["played"] for use in cards.values()) == sum(
        move.type == "build" for game in games for move in game.moves
    )


@pytest.mark.slow
def test_the_number_of_processes_changes_no_figure():
    assert figures("--games", "4", "--jobs", "1") == figures("--games", "4", "--jobs", "2")


def test_the_table_names_the_outcomes_and_the_cards():
    output = simulate("--games", "2", "--jobs", "1").stdout
    assert all(words in output for words in ("Won", "Median score", "Cottages", "95 % interval", "Of all played"))


def test_a_pack_file_is_played(tmp_path):
    (tmp_path / "pack.toml").write_text(
        standard_text().replace('"cottages"', '"huts"'), encoding="utf-8-sig", newline="\r\n"
    )
    assert "huts" in figures("--bot", "random", "--games", "1", "--pack", str(tmp_path / "pack.toml"))["cards"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--scenario", "9"], "The pack has: intro"),
        (["--money", "11"], "12, 10 or 8"),
        (["--pack", "missing.toml"], "missing.toml: No such file"),
    ],
)
def test_bad_options_are_named(arguments, message):
    result = simulate(*arguments)
    assert result.exit_code == 1
    assert message in result.stderr


def test_new_land_is_played_unless_a_commission_or_the_pack_rules_it_out(tmp_path):
    games = [play(PACK, BOTS["random"], Setup(GameOptions(land="new"), 2, f"deal-{number}")) for number in (1, 2, 3)]
    arguments = ("--bot", "random", "--games", "3", "--jobs", "1")
    assert figures(*arguments, "--land", "new")["moves"] == sum(len(game.moves) for game in games)
    assert figures(*arguments, "--land", "new") != figures(*arguments, "--land", "boxed")
    assert "takes no --land" in simulate("--commission", next(iter(PACK.commissions)), "--land", "new").output
    (tmp_path / "small.toml").write_text(pack_with_small_boards(), encoding="utf-8")
    refused = simulate("--pack", str(tmp_path / "small.toml"), "--land", "new")
    assert (refused.exit_code, "at least 5×5 cells" in refused.output) == (1, True)


def test_a_commission_counts_its_stars_and_takes_no_other_set_up():
    first = next(iter(PACK.commissions))
    summary = figures("--commission", first, "--games", "2", "--jobs", "1")
    assert (sum(summary["stars"]), sum(summary["stars"][1:])) == (2, summary["wins"])
    assert "takes no --scenario" in simulate("--commission", first, "--scenario", "intro").output
    assert first in simulate("--commission", "nowhere").output
