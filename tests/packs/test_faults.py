"""A fault or a warning names its line, what was found and what was expected."""

import json
import pickle
import re
import sqlite3
import tomllib
import zipfile
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.packs.faults import FileError
from app.packs.line_numbers import Outline
from app.packs.reading import checked, read_pack, standard_pack, standard_text
from app.tables.transfer.exports import imported
from app.web.wording.files import warnings_about_pack

TEXT = standard_text()
EXPORT = (Path(__file__).parents[1] / "store" / "export-1.json").read_text(encoding="utf-8")
SMALL_FACE = '"""\n+....+\n.aabb.\n.aabb.\n.aabb.\n.aabb.\n+....+\n"""'
FACE = re.search(r'face = (""".*?""")', TEXT, re.DOTALL)[1]


def line_of(part, text=TEXT):
    return text[: text.index(part)].count("\n") + 1


def complaint(data, read=checked):
    with pytest.raises(FileError) as error:
        read(data if isinstance(data, bytes) else data.encode())
    return str(error.value)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "reward = { money = 1 }",
            "reward = 2",
            "“2” does not have the right form. For example: reward = { money = 2 }",
        ),
        ("{ min = 6 }", "[true, 'a']", '“[true, "a"]” does not have the right form. For example: tracks = {'),
        ("crime = [0, 6]", "crime = [0]", "crime 2: it is missing. For example: crime = [0, 6]"),
        ('[[board]]\nid = "A"\nname = "Old Town"\ncost = 2', '[[board]]\nid = "A"\nname = "a"', "cost: it is missing"),
        ('name = "Terraces"', 'id = "again"', "“id” is given twice"),
        ('name = "Terraces"', 'ID = "again"', "“id” is given twice"),
        ("{ money = 1 }", "{ money = 1, money = 2 }", "“money” is given twice"),
        ('"####" = 1', '"###" = 1', "“###” is given twice"),
        ("[tiles.commercial]", "[tiles.residential]", "“residential” is given twice"),
        ('[[card]] # known\nid = "terraces"', '[[Card]]\nid = "terraces"', "spelt in two ways"),
        ('id = "terraces"', 'id = "cottages"', "has the id cottages"),
        ('"Cottages"', '"Cottages”', 'a curly quote, ”, where a straight one (") belongs'),
        ('at = "price", of', 'at = "price”, of', "a curly quote, ”,"),
        ('"""\n\n# A river', "”””\n\n# A river", "a curly quote, ”,"),
        ('"Workers’ row"', '"Workers’ row', '“name = "Workers’ row” opens a text that is not closed with "'),
        (FACE, FACE[:-3], 'not closed with """'),
        ('"Cottages"', "Cottages", "“name = Cottages” is not valid TOML. A value is"),
        ('"Cottages"', r'"C:\dir"', "A backslash in a text is written twice"),
        ('"Cottages"', '"a\ab"', "control character"),
        ("cost = 2\nface", "cost = 2,5\nface", "“cost = 2,5” is not valid TOML. A line ends after one value"),
        ("cost = 2\nface", "cost: 2\nface", "A line holds key = value"),
        ("[limits]", "[limits", "A header is written like"),
        ("{ money = 1 }", "{ money = 1", "A table is written on one line"),
        ("crime = [0, 6]", "crime = [0 6]", "A list has commas"),
        ("crime = [0, 6]", "crime = [0, 6", "[ is not closed with ]"),
        ('".##/##." = 2', ".##/##. = 2", 'a shape is written in quotes: ".##/##."'),
        ("votes = 18", "votes = 17", "“17” is not known here. Use one of: 6, 12, 18"),
        (FACE, FACE.replace(". ~ ~ a a a b b b .\n", ""), "so this one needs 10 rows, not 9"),
        (FACE, SMALL_FACE, "the same size, but A is 4×4 and B is 8×8"),
        (". ~ ~ a a a b b b .", ". ~ ~ a a a b b .", "row 3 needs 10 marks, not 9"),
        (". ~ ~ a a a b b b .", ". ~ ~ a z a b b b .", "the district at row 2, column 4 inside the frame has no room"),
        ('"B", x = 1, y = 0 }', '"B", x = 1, y = 0, turns = 1 }', "water of board B meets land of board A"),
        ('"B", x = 1, y = 0 }', '"B", x = 7, y = 0 }', "B cannot lie at x = 7, y = 0"),
        ("boards = 4", "boards = 7", "1 to 6 boards, not 7"),
        ('at = "closed_pile", by = 2', 'at = "closed_pile", by = 4', "1, 2 or 3, not 4"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_names_the_line_that_was_changed(old, new, message):
    first = complaint(TEXT.replace(old, new, 1)).splitlines()[0]
    assert message in first
    assert first.endswith(f"(line {line_of(old)})")


def test_a_fault_of_the_whole_pack_points_to_its_table():
    first_card = line_of("[[card]]")
    assert complaint(TEXT.replace("stage = 1", "stage = 2", 20)).endswith(f"the pack has 5 (line {first_card})")
    text = re.sub(r"\[tiles.industrial\].*?\n\n", "", TEXT, flags=re.DOTALL)
    assert complaint(text).endswith(f"for them (line {line_of('kind = ' + json.dumps('industrial'), text)})")


def values_in(value, keys=()):
    yield keys, value
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from values_in(each, (*keys, key))


OTHER_STYLE = """
a.b = 1 # c = [
[[x]]
[[x]]
note = '''
d = 2
'''
[x.y]
"e.f" = [
  [3], # ]
  4,
]
[[x.z]]
g = 5
"""


@pytest.mark.parametrize(
    ("text", "parse"),
    [(TEXT, tomllib.loads), (OTHER_STYLE, tomllib.loads), (json.dumps(json.loads(EXPORT), indent=1), json.loads)],
    ids=["standard", "other style", "JSON"],
)
def test_every_value_is_found_on_its_own_line(text, parse):
    outline, lines = Outline(text), text.split("\n")
    assert (outline.repeats, outline.unclosed) == ({}, None)
    for keys, value in values_in(parse(text)):
        if type(value) is int or (isinstance(value, str) and value.isascii() and "\n" not in value):
            assert json.dumps(value) in lines[outline.line_of(keys) - 1], keys


def test_each_field_that_is_missing_or_of_another_form_is_shown_in_its_right_form():
    fields = {found[1]: found for found in re.finditer(r'(?m)^(\w+) = (""".*?"""|\[\n.*?\n\]|[^\n]*)', TEXT, re.DOTALL)}
    for name, found in fields.items():
        wrong = complaint(f"{TEXT[: found.start(2)]}2020-01-01{TEXT[found.end() :]}")
        assert f"{name}: “2020-01-01” " in wrong or "not “2020-01-01”" in wrong
        assert "For example" not in wrong or f"For example: {name} = " in wrong


def test_a_number_in_quotes_is_read_as_that_number_everywhere():
    text = re.sub(r"(?m)^(\w+) = (\d+)$", r'\1 = "\2"', TEXT)
    assert 'votes = "18"' in text
    assert read_pack(checked(text.encode()).text) == standard_pack()


def other_files():
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("create table game (id)")
        yield database.serialize(), "its format is SQLite"
    with zipfile.ZipFile(archive := BytesIO(), "w") as file:
        file.writestr("mine.toml", TEXT)
    yield archive.getvalue(), "its format is ZIP"
    yield b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "its format is PNG"
    yield b"%PDF-1.7\n1 0 obj", "its format is PDF"
    yield b"RIFF\xa4\x10\0\0WEBPVP8 ", "it is not text"


def test_another_kind_of_file_is_named():
    for data, message in other_files():
        assert complaint(data).startswith(message)
        assert complaint(data, lambda data: imported(data, None)).startswith(message)
    assert complaint(EXPORT) == "it is JSON, like an exported game, and a pack is TOML"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"####" = 1', "#### = 1", '#### = 1 is a comment, so this shape is left out. Write "####" = 1'),
        ('"###/#.#" = 1', "  ###/#.#=1", 'Write "###/#.#" = 1'),
        (
            "{ water = -1,",
            "{ water = -13,",
            "effects: water: -13 is more than the whole track, which runs from -4 to 8",
        ),
        ("reward = { money = 1 }", "reward = { happiness = 31 }", "card cottages: reward: happiness: 31 is more"),
        ("gain = { cards = 1 }", "gain = { crime = -7 }", "special archivist: clauses 1: gain: crime: -7 is more"),
        ('at = "score", by = 3', 'at = "steps", of = ["utility"], track = "crime", by = 7', "clauses 1: by: 7 is more"),
    ],
)
def test_what_was_probably_not_meant_brings_a_warning(old, new, message):
    found = pickle.loads(pickle.dumps(checked(TEXT.replace(old, new, 1).encode())))
    _heading, warning = warnings_about_pack(found.warnings).split("\n• ")
    assert message in warning
    assert (found.name, warning.endswith(f"(line {line_of(old)})")) == ("Standard", True)


def test_a_comment_and_an_effect_as_long_as_its_track_bring_none():
    text = TEXT.replace('"####" = 1', '# "####" = 1\n# ====\n"####" = 1 # = 4 cells').replace(
        "water = -1,", "water = 12,"
    )
    assert checked(text.encode()).warnings == ()


def test_many_warnings_are_counted():
    assert warnings_about_pack(checked((TEXT + "## = 1\n" * 30).encode()).warnings).split("\n• ")[4:] == [
        "and 27 more warnings"
    ]


@pytest.mark.parametrize("command", ["pack check", "simulate --games 1 --bot random --json --pack"])
def test_a_command_prints_a_warning_on_stderr_and_succeeds(tmp_path, command):
    (file := tmp_path / "mine.toml").write_text(TEXT.replace('"####" = 1', "#### = 1"), encoding="utf-8")
    done = CliRunner().invoke(cli, [*command.split(), str(file)])
    assert (done.exit_code, "warning" in done.stdout) == (0, False)
    assert done.stderr.startswith(f"{file}: warning: #### = 1 is a comment")


def test_a_file_that_is_no_toml_at_all_is_not_said_to_repeat_a_key():
    with pytest.raises(FileError, match="is not valid TOML"):
        read_pack("import re; r = 1; r = 2\nr = 3\n")
