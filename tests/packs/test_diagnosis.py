"""All the faults of a draft, and the remedies for those that have no form."""

import re

import pytest

from app.packs.drafting import contents_of, empty_deck, read_draft, uploaded_text
from app.packs.editing import PackEditor
from app.packs.faults import FileError
from app.packs.reading import checked, standard_text
from app.packs.remedies import remedy_for
from tests.drafts import with_replaced

STANDARD = contents_of(standard_text())


def diagnose(text):
    return read_draft(text).diagnosis


def paths(text):
    return [each.keys for each in diagnose(text).faults]


def index_of(part, id):
    return [each["id"] for each in STANDARD.items(part)].index(id)


def edited(text, part, index, **fields):
    editor = PackEditor(text)
    editor.change(part, index, contents_of(text).items(part)[index] | fields)
    return editor.text


def test_the_standard_pack_has_no_fault():
    assert diagnose(standard_text()) == ((), ())


def test_faults_of_every_kind_are_found_together_and_none_is_found_again_in_what_follows_from_it():
    text = with_replaced(("power = [-4, 8]", "power = [1, 8]"), ('name = "Standard"', 'name = ""\nauthor = "me"'))
    text = edited(text, "board", 0, cost=-1)
    text = edited(text, "board", 5, face="+..+/.~~./.~~./+..+")
    text = edited(text, "scenario", 1, money=11)
    text = edited(text, "card", 0, cost="much", name="")
    text = edited(text, "card", 2, id=STANDARD.items("card")[1]["id"])
    text = edited(text, "special", index_of("special", "opera-house"), clauses=[{"at": "price"}])
    assert paths(text) == [
        ("author",),
        ("name",),
        ("limits", "power"),
        ("board", 0, "cost"),
        ("board", 5, "face"),
        ("scenario", 1, "money"),
        ("card", 0, "name"),
        ("card", 0, "cost"),
        ("card", 2, "id"),
        ("special", index_of("special", "opera-house"), "clauses", 0, "by"),
    ]


def test_playability_and_warnings_are_checked_beside_a_faulty_table_and_keep_their_place_in_the_file():
    text = edited(standard_text(), "scenario", 0, money=11)
    text = edited(text, "scenario", 5, boards=7)
    text = edited(text, "card", 0, stage=4)
    found = diagnose(edited(text, "card", 1, effects={"crime": 9}))
    assert [each.keys for each in found.faults] == [
        ("scenario", 0, "money"),
        ("scenario", 5, "boards"),
        ("card", 0, "stage"),
    ]
    assert [each.keys for each in found.warnings] == [("card", 1, "effects", "crime")]


def test_a_card_that_takes_a_big_tiles_id_has_the_fault():
    taken = STANDARD.tables["big_tiles"]["tile"][0]["id"]
    assert paths(edited(standard_text(), "card", 4, id=taken)) == [("card", 4, "id")]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("format = 2", "format = 1"),
        ("format = 2\n", ""),
        ("format = 2", "format = 2\nAuthor = { name = 1 }"),
        ("[tiles.industrial]", '[tiles.rural]\n"#" = 1\n\n[tiles.industrial]'),
        ("crime = [0, 6]", "crime = [0, 6]\nnoise = [0, 6]"),
        ('id = "opera-house"', 'id = "theatre"'),
        ('id = "flood-warning"', 'id = "floods"'),
        ('name = "Roadworks"', "name = 3"),
        ('name = "The county"', "title = 3"),
        ("garden_cells = 7", "garden_cells = -7"),
        ("pollution = [0, 6]", "pollution = [0, 1]"),
    ],
)
def test_a_fault_that_has_no_form_is_mended_by_its_remedy(old, new):
    text = with_replaced((old, new))
    with pytest.raises(FileError):
        checked(text.encode())
    while faults := diagnose(text).faults:
        editor = PackEditor(text)
        # The last comes first, so that the indexes of the others hold.
        for remedy in reversed(dict.fromkeys(remedy_for(contents_of(text), each.keys) for each in faults)):
            remedy.apply(editor)
        text = editor.text
    assert checked(text.encode()).name == "Standard"
    assert contents_of(text).items("card") == STANDARD.items("card")


@pytest.mark.parametrize("key", ["format", "name", "limits", "tiles", "board", "scenario", "card", "special", "level"])
@pytest.mark.parametrize("value", ["true", "[1]", "[{}]", "{ id = [] }", "[{ id = {}, kind = [], stage = [] }]"])
def test_any_value_under_any_key_is_a_fault_of_that_key(key, value):
    assert key in {path[0] for path in paths(f"{key} = {value}\n")}


def test_an_empty_deck_lacks_only_cards():
    text = empty_deck()
    assert paths(text) == [("scenario", 0, "layout"), ("card",)]
    assert "known" not in text
    editor = PackEditor(text)
    editor.arrange("card", STANDARD.items("card")[:40])
    assert paths(editor.text) == []
    assert checked(editor.text.encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"[[card]\n", "line 1"),
        (b'[project]\nname = "other"\n', "no cards, boards or other tables"),
        (b"format = 9\n[[card]]\n", "it has format 9"),
        (b"[[card]]\n" * 401, "at most 400 of [[card]], not 401"),
        (b"[[card]]\n" + b"# ...\n" * 50_000, "at most 256 kB"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_even_be_a_draft_is_refused(data, cause):
    with pytest.raises(FileError, match=re.escape(cause)):
        uploaded_text(data)
