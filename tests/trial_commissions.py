"""A commission for tests, so that tuning the standard ones changes no test of a rule."""

import re

from app.packs.reading import read_pack, standard_text
from app.rules.game_options import GameOptions
from app.rules.setup import Setup, new_game

WITHOUT_COMMISSIONS = re.sub(
    r"^\[\[(chapter|commission)[.\]].*?(?=^\[|\Z)", "", standard_text(), flags=re.DOTALL | re.MULTILINE
)
LAND = '''
[[commission.land]]
name = "Old bank"
face = """
+ . . . . . . +
. a a a b b b #
. a a a b b b #
. a a a b b b #
. a a a b b b #
. a a a b b b #
. ~ ~ a b b b #
+ . . . . . . +
"""
city = """
r r . . . .
. . . . . .
. . m m . .
. . m m . .
. . . . . .
~ ~ . . . p
"""
tiles = { r = "residential", m = "industrial", p = "parks" }

[[commission.land]]
name = "New bank"
x = 1
cost = 3
face = "+......+/.aaaaaa./.aaaaaa./.aaaaaa./.aaaaaa./.aaaaaa./.aaaaaa./+......+"
'''
FIELDS = {
    "id": '"trial"',
    "name": '"Trial"',
    "chapter": "1",
    "brief": '"Try it."',
    "money": "9",
    "turns": "4",
    "goal": '[{ count = "tiles", of = ["residential"], min = 2 }]',
    "second_star": '[{ count = "treasury", min = 9 }]',
    "third_star": '[{ count = "on_the_shore", of = ["residential"], min = 1 }]',
}


def trial_text(land=LAND, **fields):
    """The standard pack with this one commission. Each field is TOML, and None leaves it out."""
    lines = [f"{name} = {value}" for name, value in (FIELDS | fields).items() if value is not None]
    return "\n".join([WITHOUT_COMMISSIONS, '[[chapter]]\nname = "Trials"\n\n[[commission]]', *lines, land])


def trial_game(**fields):
    return new_game(read_pack(trial_text(**fields)), Setup(GameOptions(commission="trial"), 2, "trial"))
