import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.packs.faults import FileError
from app.packs.reading import checked, read_pack, standard_pack, standard_text

TEXT = standard_text()


def complaint(data):
    with pytest.raises(FileError) as error:
        checked(data if isinstance(data, bytes) else data.encode())
    return str(error.value)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 2", "format = ", "not valid TOML"),
        ("format = 2", "format = 3", "it has format 3, and this Skyline Table reads 1, 2"),
        ('id = "terraces"', 'id = "cottages"', "more than one [[card]] has the id cottages"),
        ('"Cottages"\nstage = 1', '"Cottages"\nstage = 4', "card cottages: stage: it must be 3 or less, not 4"),
        ('"Cottages"\nstage = 1', '"Cottages"\nstage = true', "card cottages: stage: a number belongs here"),
        (
            '"Cottages"\nstage = 1',
            '"Cottages"\nstaeg = 1',
            "card cottages: “staeg” is not known here. Did you mean “stage”?",
        ),
        ('"Cottages"\nstage = 1', '"Cottages"\nstage = 1\nStage = 2', "cottages: “stage” is given twice"),
        ('"Cottages"', "“Cottages”", "has a curly quote"),
        ('"Cottages"', '" "', "card cottages: name: it is empty"),
        ('"Cottages"', f'"{"x" * 41}"', "card cottages: name: it is too long: the limit is 40"),
        ('"Cottages"', r'"a\u202eb"', "card cottages: name: a name holds a character that cannot be shown"),
        (
            'kind = "residential"',
            'kind = "residental"',
            "card cottages: kind: “residental” is not known here. Did you mean “residential”?",
        ),
        (
            "{ water = -1,",
            "{ watr = -1,",
            "card cottages: effects: watr: “watr” is not known here. Did you mean “water”?",
        ),
        ("{ water = -1,", "{ water = -100,", "card cottages: effects: water: it must be -99 or more"),
        ("{ water = -1,", "{ water = 1.5,", "card cottages: effects: water: a whole number belongs here"),
        (
            '["health"] }',
            '["xyz"] }',
            "card cottages: condition: services 1: “xyz” is not known here. Use one of: health, education",
        ),
        (
            "{ min = 6 }",
            "{ min = 6, max = 2 }",
            "card garden-flats: condition: tracks: happiness: its min is above its max",
        ),
        ('service = "health"\nshape = "#"', 'service = "health"', 'card clinic: with kind = "service", it needs shape'),
        ('"health"\nshape = "#"', '"health"\nshape = "#./.#"', "card clinic: shape: a shape is one piece"),
        ('"health"\nshape = "#"', f'"health"\nshape = "{"#" * 17}"', "card clinic: shape: a tile has at most 16 cells"),
        (
            ". ~ ~ ~ a a b b b .",
            ". ~ ~ ~ a a b b .",
            "board A: face: a board and its frame are square, so row 2 needs 10 marks, not 9",
        ),
        (". ~ ~ ~ a a b b b .", ". ~ ~ ~ a ? b b b .", "board A: face: row 2 has ? inside the frame"),
        (". ~ ~ ~ a a b b b .", "./" * 20, "board A: face: a board has 1 to 12 rows"),
        (
            ". ~ ~ ~ a a b b b .",
            ". ~ ~ ~ a a z z z .",
            "board A: face: the district at row 1, column 6 inside the frame has no room for two zone tiles",
        ),
        (
            '"B", x = 1, y = 0 }',
            '"B", x = 1, y = 0, turns = 1 }',
            "scenario intro: water of board B meets land of board A",
        ),
        ('"B", x = 1, y = 0 }', '"Z", x = 1, y = 0 }', "lays out board Z, and the pack has only A, B"),
        ('"B", x = 1, y = 0 }', '"B", x = 5, y = 0 }', "one connected shape"),
        ('"B", x = 1, y = 0 }', '"B", x = 0, y = 0 }', "one connected shape"),
        ('"B", x = 1, y = 0 }', '"A", x = 1, y = 0 }', "each board once"),
        ("money = 12", "money = 1", "scenario intro: money: “1” is not known here"),
        ("boards = 4", "boards = 7", "scenario 5: it can have 1 to 6 boards, not 7"),
        ('id = "free"', 'id = "5"', "more than one [[scenario]] has the id 5"),
        ('at = "score", by = 3', 'at = "score"', 'special observatory: clauses 1: with at = "score", it needs by'),
        ('at = "score", by = 3', 'at = "score", by = 3, track = "crime"', "it takes no track"),
        (
            '{ at = "score", by = 3 }',
            '{ at = "score", by = 3 },' * 9,
            "special observatory: clauses: it is too long: the limit is 8",
        ),
        ('at = "score"', 'at = "scores"', "Did you mean “score”?"),
        ('"reach_district", of = ["service"]', '"reach_district", of = ["utility"]', "cannot be about utility"),
        ("gain = { again = true }", "gain = { money = 2 }", "an exchange leaves the treasury poorer"),
        ('per = "commercial", most = 3', 'per = "commercial"', "per and most go together"),
        ('at = "closed_pile", by = 2', 'at = "closed_pile", by = 4', "the pile to close is 1, 2 or 3"),
        ('at = "on_milestone", gain = { pollution', 'at = "once", gain = { pollution', "news lasts"),
        ('sort = "bank"', 'sort = "statue"', 'tile bank: with sort = "statue", it takes no staff'),
        ('sort = "tram"', 'sort = "palace"', "there is no tile of sort tram"),
        ('count = "unlimited"', 'count = "unlimted"', "Did you mean “unlimited”?"),
        ('count = "treasury", min = 5', 'count = "tiles", min = 5', "promise rainy-day-fund: goals 1: with count"),
        ('id = "bank"', 'id = "clinic"', "has the id clinic"),
        ("crime = [0, 6]", "crime = [0, 31]", "limits: crime 2: it must be 30 or less"),
        ("gain = { cards = 1 }", "gain = { cards = 3 }", "special archivist: clauses 1: gain: cards: it must be 2 or"),
        ('"unique"\nstage = 2', '"unique"\nstage = 1', "special luxury-mall: stage: it must be 2 or more"),
        ("amenities = 3", "amenities = 9", "tile grand-residence: amenities: it must be 8 or less"),
        ("crime = [0, 6]", "crime = [1, 6]", "limits: crime: every track starts at 0"),
        ("crime = [0, 6]", f"crime = {'[' * 5000}{']' * 5000}", "nests deeper than 16"),
        ("crime = [0, 6]", f"{'a.' * 5000}a = 1", "nests deeper than 16"),
        ("crime = [0, 6]", f"crime = [0, {'9' * 5000}]", "far too long"),
        ("format = 2", "format = 2\n#" + "x" * 300_000, "at most 256 kB"),
    ],
    ids=lambda text: text[:40],
)
def test_a_faulty_pack_is_refused_with_the_place_and_the_cause(old, new, message):
    assert old in TEXT
    found = complaint(TEXT.replace(old, new, 1))
    assert message in found
    assert all(re.search(r" \(line \d+\)$", line) for line in found.splitlines()) or "256 kB" in found


def test_what_cannot_be_played_is_refused():
    assert "is dealt 12 cards of stage 1, and the pack has 5" in complaint(TEXT.replace("stage = 1", "stage = 2", 20))
    head, *cards = TEXT.split("[[special]]")[0].split("[[card]]")
    few = complaint("[[card]]".join([head, *cards[:25]]))
    assert "scenario intro: a game on the boards A, B, E needs at least 34 cards, and the pack has 25" in few
    assert "scenario 1: it uses unique, and the pack has none" in few
    assert "8 money cannot pay for any of the boards B, C, D, E" in complaint(
        TEXT.replace("cost = 4\nface", "cost = 9\nface")
        .replace("cost = 5\nface", "cost = 9\nface")
        .replace("cost = 6\nface", "cost = 9\nface")
    )
    island = "+........+/.~~~~~~~~./" + ".~aaaaaa~./" * 6 + ".~~~~~~~~./+........+"
    with_island = TEXT + f'[[board]]\nid = "G"\nname = "Island"\ncost = 3\nface = "{island}"\n'
    assert "G cannot be laid out" in complaint(with_island)


def test_several_faults_are_listed_at_once():
    assert len(complaint(TEXT.replace("stage = 1", "stage = 7", 3)).splitlines()) == 3


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("= -", "= −").replace("[-4", "[–4").encode(),
        TEXT.replace(" = ", "\u00a0=\u00a0").encode(),
        TEXT.replace('kind = "residential"', 'Kind = " Residential "').replace("water =", "WATER =").encode(),
        TEXT.replace('"reach_district"', '"Reach district"').replace('board = "A"', 'board = "a "').encode(),
        TEXT.replace(". c c a a b b b b .", ". C c A a b B b b .").replace('id = "1"', "id = 1").encode(),
        TEXT.replace('"##" = 3', '"##" = 1\n"#/#" = 2', 1).encode(),
    ],
    ids=["mark", "CRLF", "CR", "UTF-16", "no mark", "minus", "spaces", "case", "keywords", "face", "a tile twice"],
)
def test_a_file_as_people_save_it_gives_the_same_pack(data):
    assert read_pack(checked(data).text) == standard_pack()


def test_a_name_keeps_its_own_dashes_and_accents_in_either_form():
    text = TEXT.replace('"Cottages"', '"Café „Süd“ −1 # [x 👨‍🔧"')
    for form in ("NFC", "NFD"):
        assert (
            read_pack(checked(unicodedata.normalize(form, text).encode()).text).cards[0].name
            == "Café „Süd“ −1 # [x 👨‍🔧"
        )


def test_a_file_in_an_encoding_that_cannot_be_told_names_the_line():
    line = TEXT[: TEXT.index("’")].count("\n") + 1
    assert complaint(TEXT.encode("cp1252")) == f"line {line} is not UTF-8 text. Save the file as UTF-8"
    assert complaint(b"\xef\xbb\xbf\n") == "the file is empty"


@settings(max_examples=60)
@given(st.integers(0, len(TEXT)), st.integers(0, 40), st.text("[]{}\"'=#\\\n.,-0a~/ −", max_size=6))
@pytest.mark.slow
def test_a_mangled_pack_is_read_or_refused_in_words(start, length, scrap):
    try:
        outcome = read_pack(TEXT[:start] + scrap + TEXT[start + length :]).name
    except FileError as error:
        outcome = str(error)
    assert outcome
