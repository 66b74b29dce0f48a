"""A pack's `[[level]]`s, and the standard packs of earlier releases."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from app.packs.reading import read_pack, standard_pack, standard_text
from app.packs.releases import is_standard
from app.rules.levels.level_rules import levels_in_force, winning_score
from app.rules.specials.clauses import Point
from app.web.wording.specials import rule_lines
from tests.packs.test_reading import complaint

ROOT = Path(__file__).parents[2]
# This pack has format 1, and no special cards.
SMALL_PACK = (ROOT / "tests" / "games" / "pack-1.toml").read_text(encoding="utf-8")


def with_levels(*clauses, text=SMALL_PACK):
    levels = [f'\n[[level]]\nname = "Step {number}"\nclauses = [{each}]\n' for number, each in enumerate(clauses, 1)]
    return text.replace("format = 1", "format = 2") + "".join(levels)


@pytest.mark.parametrize(
    ("clause", "message"),
    [
        ('{ at = "inspektion", by = 1 }', "level 2: clauses 1: at: “inspektion” is not known here. Did you mean"),
        ('{ at = "worst_nuisance" }', 'level 2: clauses 1: with at = "worst_nuisance", it needs by'),
        ('{ at = "worst_nuisance", by = -1 }', "it must be 1 or more, not -1"),
        ('{ at = "winning_score", by = 1, after = 3 }', 'with at = "winning_score", it takes no after'),
        ('{ at = "overtime", by = 1 }', 'with at = "overtime", it needs after'),
        ('{ at = "kept_apart", of = ["residential"] }', "it needs away_from"),
        ('{ at = "kept_apart", of = ["residential"], away_from = ["news"] }', "cannot be about news"),
        ('{ at = "district_limit", of = ["residential"], by = 1 }', "it must be 2 or more, not 1"),
        ('{ at = "once", gain = { money = 1 } }', "a level lasts, so it has no clause at once"),
        ('{ at = "board_price", by = 2, alone = 1 }', 'with at = "board_price", it takes no alone'),
        ('{ at = "district_limit", of = ["service"], by = 2, alone = 1 }', "it must be 2 or more, not 1"),
        ("", "level 2: clauses: it is empty"),
    ],
)
def test_a_fault_names_the_level_and_the_cause(clause, message):
    assert message in complaint(with_levels('{ at = "surplus_lost" }', clause))


def test_a_pack_has_at_most_ten_levels():
    assert "level: it is too long: the limit is 10" in complaint(with_levels(*['{ at = "surplus_lost" }'] * 11))


def test_a_pack_of_format_1_has_no_levels_and_may_have_none():
    assert read_pack(SMALL_PACK).levels == ()
    text = with_levels('{ at = "surplus_lost" }').replace("format = 2", "format = 1")
    assert "[[level]] needs format = 2, and this pack has format = 1" in complaint(text)


def test_a_special_card_cannot_have_a_levels_clause():
    special = '\n[[special]]\nid = "rust"\nname = "Rust"\nkind = "news"\nstage = 2\nclauses = [{ at = "surplus_lost" }]'
    assert "rust: clauses 1: only a [[level]] can have a clause at surplus_lost" in complaint(SMALL_PACK + special)


def test_a_level_may_have_a_special_cards_clause_and_its_keywords_any_case():
    apart = '{ at = "Kept_Apart", of = ["SERVICE"], away_from = ["Industrial"] }'
    levels = read_pack(with_levels('{ at = "board_price", by = 2 }', apart)).levels
    assert [rule_lines(level) for level in levels] == [
        ["Boards cost 2 more."],
        ["Services may not touch industrial zones, even at a corner or across a street."],
    ]


def test_the_standard_pack_has_ten_levels_of_one_rule_and_at_most_three_only_move_a_number():
    levels = standard_pack().levels
    rules = [[each.point for each in level.clauses if each.point is not Point.WINNING_SCORE] for level in levels]
    points = [point for own in rules for point in own]
    assert (len(levels), max(map(len, rules)), len(set(points))) == (10, 1, len(points))
    assert len(points) >= 7


def test_the_winning_score_of_four_boards_rises_in_steps():
    for seats, scores in ((2, [31, 31, 47, 57, 69, 69]), (1, [31, 31, 39, 49, 61, 61])):
        in_force = [levels_in_force(standard_pack().levels, level, seats) for level in range(1, 7)]
        assert [winning_score(levels, boards=4) for levels in in_force] == scores


def test_the_manual_states_each_level_as_the_pack_does():
    stated = re.search(r"(?s)```levels\n(.*?)\n```", (ROOT / "docs" / "rules.md").read_text(encoding="utf-8"))[1]
    levels = standard_pack().levels
    assert stated.splitlines() == [f"{each.stage}. {each.name}: {' '.join(rule_lines(each))}" for each in levels]


def test_the_standard_pack_of_each_stored_sample_still_counts_as_standard():
    texts = [json.loads((ROOT / "tests" / "store" / "export-1.json").read_text(encoding="utf-8"))["pack"]]
    for revision in ("0001", "0004", "0007"):
        with closing(sqlite3.connect(":memory:")) as sample:
            sample.executescript((ROOT / "tests" / "store" / f"database-{revision}.sql").read_text(encoding="utf-8"))
            texts += [text for (text,) in sample.execute("SELECT text FROM pack")]
    assert list(map(is_standard, [*texts, standard_text()])) == [True] * 5
    assert not is_standard(texts[-1].replace("cost = 2", "cost = 1", 1))
