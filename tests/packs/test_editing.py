"""Changing one thing in a pack's text leaves all else as it is."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.packs.editing import PackEditor, tables_in
from app.packs.faults import FileError
from app.packs.reading import standard_text
from app.packs.schema import CardTable, PackFile

A = '# About a.\n[[card]] # known\nid = "a"\nstage = 1 # early\neffects = { water = -1 }\n'
B = '[[card]]\nid = "b"\n'
C = '[[card]]\nid = "c"\n# cost = 3\n'
NEW = '[[card]]\nid = "new"\n'
TOP = '# Mine.\n\nformat = 2\nname = "Mine" # for now\n'
LEVELS = '\n# The levels.\n\n[[level]]\nname = """\n[[card]]\n# no comment"""\nodd = [\n[1],\n]\n'
PACK = f"{TOP}\n# Early.\n\n{A}\n{B}\n# Late.\n\n{C}{LEVELS}"


def edited(text, method, *arguments):
    editor = PackEditor(text)
    getattr(editor, method)(*arguments)
    return editor.text


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("edit", "cards"),
    [
        (("add", "card", {"id": "new"}), f"{A}\n{B}\n# Late.\n\n{C}\n{NEW}"),
        (("add", "card", {"id": "new"}, 0), f"{NEW}\n{A}\n{B}\n# Late.\n\n{C}"),
        (("add", "card", {"id": "new"}, 2), f"{A}\n{B}\n{NEW}\n# Late.\n\n{C}"),
        (("remove", "card", 0), f"{B}\n# Late.\n\n{C}"),
        (("remove", "card", 1), f"{A}\n# Late.\n\n{C}"),
        (("remove", "card", 2), f"{A}\n{B}\n# Late.\n"),
        (("move", "card", 0, 2), f"{B}\n# Late.\n\n{C}\n{A}"),
        (("move", "card", 1, 0), f"{B}\n{A}\n# Late.\n\n{C}"),
        (("change", "card", 1, {"id": "new"}), f"{A}\n{NEW}\n# Late.\n\n{C}"),
    ],
)
def test_an_items_comments_go_with_it_and_headings_stay(edit, cards, newline):
    expected = f"{TOP}\n# Early.\n\n{cards}{LEVELS}"
    assert edited(PACK.replace("\n", newline), *edit) == expected.replace("\n", newline)


def test_a_change_keeps_comments_and_puts_a_new_field_in_its_place():
    fields = {"id": "a", "stage": 2, "effects": {"crime": 1}, "name": "A", "reward": {}, "shape": None}
    changed = '# About a.\n[[card]] # known\nid = "a"\nname = "A"\nstage = 2 # early\neffects = { crime = 1 }\n'
    assert edited(PACK, "change", "card", 0, fields) == PACK.replace(A, changed)


def test_a_pack_keeps_its_authors_spelling():
    text = '[[Card]]\nKind = "Residential"\nID = "a"\n\n[Card.Effects]\nWater = -1 # dry\nCrime = 1\n'
    editor = PackEditor(text.rstrip())
    editor.change("card", 0, {"id": "a", "kind": "residential", "cost": 1, "effects": {"water": -2}})
    editor.add("card", {"id": "b"})
    assert editor.text == (
        '[[Card]]\nKind = "Residential"\nID = "a"\ncost = 1\n\n[Card.Effects]\nWater = -2 # dry\n\n[[Card]]\nid = "b"\n'
    )


@pytest.mark.parametrize(
    "text",
    [
        'card = [{ id = "a", effects = { water = −1 } }, { id = "b" }]',
        '[[card]]\nid = "a"\neffects.water = -1\n[[card]]\nid = "b"',
        '[[card]]\nid = "a"\n[limits]\n[card.effects]\nwater = -1\n[[card]]\nid = "b"',
        '\ufeff  [[ "card" ]]\n  id = "a"\n  [card . effects]\n  water = -1\n  [[card]]\n  id = "b"\n# The end',
    ],
)
def test_every_way_to_write_a_list_of_cards_can_be_edited(text):
    editor = PackEditor(text)
    editor.move("card", 0, 1)
    assert tables_in(editor.text)["card"] == [{"id": "b"}, {"id": "a", "effects": {"water": -1}}]
    editor.change("card", 1, {"id": "a", "effects": {"crime": 1}, "reward": {"money": 1}})
    assert tables_in(editor.text)["card"][1] == {"id": "a", "effects": {"crime": 1}, "reward": {"money": 1}}


def test_the_standard_pack_is_unchanged_by_its_own_values():
    tables, editor = tables_in(standard_text()), PackEditor(standard_text())
    for part in ("card", "special", "board", "scenario"):
        for index, fields in enumerate(tables[part]):
            editor.change(part, index, fields)
    editor.set_name(tables["name"])
    editor.set_limits(tables["limits"])
    editor.set_tiles("commercial", tables["tiles"]["commercial"])
    assert editor.text == standard_text()


def test_a_pack_that_is_emptied_and_filled_again_is_the_same_pack():
    before, editor = PackFile.model_validate(tables_in(standard_text())), PackEditor(standard_text())
    for part in ("card", "special", "board", "scenario"):
        editor.clear(part)
    assert tables_in(editor.text)["card"] == []
    for part in ("special", "card", "scenario", "board"):
        editor.arrange(part, getattr(before, part))
    assert PackFile.model_validate(tables_in(editor.text)).pack().cards == before.pack().cards
    assert PackFile.model_validate(tables_in(editor.text)).special == before.special
    assert list(tables_in(editor.text)) == list(tables_in(standard_text()))
    assert editor.text.endswith(standard_text()[standard_text().index("\n[[level]]") :])


def test_new_items_are_written_in_the_standard_style():
    editor = PackEditor('name = "Mine"\n')
    editor.add("special", {"clauses": [{"at": "open_exchange"}, {"at": "score", "by": 1}], "id": "s"})
    condition = {"tracks": {"happiness": {"min": 6}}}
    editor.add(
        "card", CardTable(id="a", name="Ä", stage=1, kind="commercial", condition=condition, reward={"money": 1})
    )
    editor.add("board", {"id": "A", "face": "+.+/#a./+.+"})
    assert editor.text == (
        'name = "Mine"\n\n[[board]]\nid = "A"\nface = """\n+ . +\n# a .\n+ . +\n"""\n\n'
        '[[card]]\nid = "a"\nname = "Ä"\nstage = 1\nkind = "commercial"\n'
        "condition = { tracks = { happiness = { min = 6 } } }\nreward = { money = 1 }\n\n"
        '[[special]]\nid = "s"\nclauses = [\n    { at = "open_exchange" },\n    { at = "score", by = 1 },\n]\n'
    )
    assert '"""\n+ . +\n# ~ .\n+ . +\n"""' in edited(editor.text, "change", "board", 0, {"face": "+.+/#~./+.+"})


def test_the_name_the_limits_and_the_supply_change_in_place():
    text = f'{TOP}\n[Limits]\nPower = [-4, 8] # wide\n\n[tiles.residential]\n"##" = 3 # few\n"#" = 1\n\n{B}'
    editor = PackEditor(text)
    editor.set_name("Ours")
    editor.set_limits({"power": (-2, 8)})
    editor.set_tiles("residential", {"##": 4, "##/#.": 1})
    editor.set_tiles("industrial", {"###": 2})
    assert editor.text == (
        '# Mine.\n\nformat = 2\nname = "Ours" # for now\n\n[Limits]\nPower = [-2, 8] # wide\n\n'
        f'[tiles.residential]\n"##" = 4 # few\n"##/#." = 1\n\n[tiles.industrial]\n"###" = 2\n\n{B}'
    )


@pytest.mark.parametrize(
    "text", ["", "tiles = 3", 'tiles = { residential = { "#" = 1 } }', 'tiles.residential."#" = 1']
)
def test_the_supply_can_be_set_however_it_was_written(text):
    assert tables_in(edited(text, "set_tiles", "industrial", {"##": 2}))["tiles"]["industrial"] == {"##": 2}


@settings(max_examples=40, deadline=None)
@given(st.text() | st.sampled_from(["\x1b\x7f\0", '"""', "\\", "a\r\nb"]))
def test_any_text_stays_text(name):
    editor = PackEditor(PACK)
    editor.add("board", {"name": name, "face": f'"{name}'})
    assert tables_in(editor.text) == {**tables_in(PACK), "board": [{"name": name, "face": f'"{name}'}]}


@pytest.mark.parametrize(("text", "cause"), [("name = ", "not valid TOML"), ("[card]\nid = 1", "[[card]]")])
def test_a_text_that_cannot_be_edited_is_explained(text, cause):
    with pytest.raises(FileError) as caught:
        edited(text, "add", "card", {"id": "new"})
    assert cause in str(caught.value)


def test_a_list_that_is_written_as_sub_tables_belongs_to_its_item():
    text = '[[special]]\nid = "s"\n\n[[special.clauses]]\nAt = "Score" # why\nby = 1\n\n[[special]]\nid = "t"\n'
    renamed = {"id": "r", "clauses": [{"at": "score", "by": 1}]}
    assert edited(text, "change", "special", 0, renamed) == text.replace('"s"', '"r"')
    changed = {"id": "s", "clauses": [{"at": "score", "by": 2}]}
    assert tables_in(edited(text, "change", "special", 0, changed))["special"] == [changed, {"id": "t"}]
    assert edited(text, "remove", "special", 0).lstrip() == '[[special]]\nid = "t"\n'
