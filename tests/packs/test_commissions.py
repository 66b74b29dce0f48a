"""A fault in a commission names the commission, the field and the cause."""

import pytest

from app.packs.faults import FileError
from app.packs.reading import checked, read_pack
from tests.trial_commissions import LAND, trial_text


def part(text):
    return f"[{{ {text} }}]"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"chapter": 2}, "chapter: there is no chapter 2: the pack has 1 of [[chapter]]"),
        ({"brief": '"' + "long " * 70 + '"'}, "brief: it is too long: the limit is 300"),
        ({"third_star": None}, 'third_star: it is missing. For example: third_star = [{ count = "score", min = 20 }]'),
        ({"goal": part('count = "reward", min = 1')}, "“reward” is not known here. Did you mean “rewards”?"),
        ({"goal": part('count = "tiles", min = 1')}, 'with count = "tiles", it needs of'),
        ({"goal": part('count = "votes"')}, "a goal needs a min or a max"),
        ({"goal": part('count = "votes", min = 1')}, 'this goal needs modules = ["promises"]'),
        ({"goal": part('count = "policies", min = 1')}, 'this goal needs specials = ["policies"]'),
        ({"goal": part('count = "big_tiles", sort = "bank", min = 1')}, 'this goal needs modules = ["airport"]'),
        ({"goal": part('count = "track", track = "crime", min = 7')}, "its track runs from 0 to 6"),
        ({"goal": part('count = "tiles", of = ["industrial"], max = 1')}, "past this goal’s max before the first move"),
        ({"goal": part('count = "treasury", min = 9'), "race": "true"}, "this race is won before the first move"),
        ({"race": "true", "turns": None}, "with race = true, it needs turns"),
        ({"markers": "{ happiness = -5 }"}, "happiness: this marker can start from -4 to 25, not at -5"),
        ({"exchange": '["opera-hose"]'}, "Did you mean “opera-house”?"),
        ({"money": 1}, "with a city, it needs at least 2 money"),
        ({"news": '"zoo"'}, "news: “zoo” is not known here"),
        ({"land": LAND.replace("~ ~ . . . p", "r ~ . . . p")}, "city: row 6 has the tile r on water"),
        ({"land": LAND.replace("r r . . . .", "r r . . .")}, "city: a city is as wide as its board, so row 1 needs 6"),
        ({"land": LAND.replace(', p = "parks"', "")}, "the city has a tile p, and “tiles” does not say what it is"),
        ({"land": LAND.replace('"parks"', '"park"')}, "Did you mean “parks”?"),
        ({"land": LAND.replace("x = 1", "x = 2")}, "so New bank cannot lie at x = 2, y = 0"),
        ({"land": LAND.replace("x = 1", "y = 1")}, "water of board Old bank meets land of board New bank"),
        (
            {"land": LAND.replace("/.aaaaaa./+", "/.aaaaab./+")},
            "row 6, column 6 inside the frame has no room for two zone tiles",
        ),
    ],
)
def test_a_fault_is_named_with_its_line(fields, message):
    text = trial_text(**fields)
    with pytest.raises(FileError) as error:
        checked(text.encode())
    (fault,) = error.value.faults
    assert fault.worded().startswith("commission trial: ")
    assert message in fault.worded()
    assert fault.line > text[: text.index("[[commission]]")].count("\n")


def test_two_commissions_cannot_share_an_id():
    with pytest.raises(FileError, match="has the id trial"):
        read_pack(trial_text() + "[[commission]]" + trial_text().partition("[[commission]]")[2])


def test_letter_case_does_not_matter_and_a_brief_may_run_over_lines():
    clean = read_pack(trial_text(modules='["expansion_victory"]', exchange='["parks"]'))
    land = LAND.replace("r r .", "R R .").replace('p = "parks"', 'P = "Parks"')
    typed = trial_text(land, modules='["Expansion victory"]', exchange='["Parks"]', brief='"""\nTry\n  it."""')
    assert read_pack(checked(typed.encode()).text).commissions == clean.commissions
