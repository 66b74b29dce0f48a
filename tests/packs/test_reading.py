import pytest

from app.packs.reading import PackError, read_pack, standard_pack, standard_text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = ", "not valid TOML"),
        ("format = 1", "format = 2", "format: Input should be 1"),
        ('id = "terraces"', 'id = "cottages"', "more than one card has the id cottages"),
        (
            'name = "Cottages"\nstage = 1',
            'name = "Cottages"\nstage = 4',
            "card cottages: stage: Input should be 1, 2 or 3",
        ),
        ('name = "Cottages"', 'name = "Cottages"\ncolour = "red"', "card cottages: colour: Extra inputs"),
        ('service = "health"\nshape = "#"', 'service = "health"', "card clinic: a card of kind service needs a shape"),
        (
            'service = "health"\nshape = "#"',
            'service = "health"\nshape = "#./.#"',
            "card clinic: shape: a shape is one piece",
        ),
        (". ~ ~ ~ a a b b b .", ". ~ ~ ~ a a b b .", "board A: face: a board and its frame are square"),
        (". ~ ~ ~ a a b b b .", ". ~ ~ ~ a ? b b b .", "board A: face: row 2 has ? inside the frame"),
        ('{ board = "B", x = 1, y = 0 }', '{ board = "B", x = 1, y = 0, turns = 1 }', "water of B meets land of A"),
        ('{ board = "B", x = 1, y = 0 }', '{ board = "Z", x = 1, y = 0 }', "lays out board Z, which the pack lacks"),
        ('{ board = "B", x = 1, y = 0 }', '{ board = "B", x = 5, y = 0 }', "one connected shape"),
        ('{ board = "B", x = 1, y = 0 }', '{ board = "B", x = 0, y = 0 }', "one connected shape"),
        ('{ board = "B", x = 1, y = 0 }', '{ board = "A", x = 1, y = 0 }', "each board once"),
        ("money = 12", "money = 1", "cannot pay for a first board"),
        ('at = "score", by = 3', 'at = "score"', "special observatory: clauses: 1: a clause at score needs by"),
        ('at = "score", by = 3', 'at = "score", by = 3, track = "crime"', "a clause at score takes no track"),
        ('at = "score"', 'at = "magic"', "special observatory"),
        ('"reach_district", of = ["service"]', '"reach_district", of = ["utility"]', "cannot be about utility"),
        ("gain = { again = true }", "gain = { money = 2 }", "an exchange leaves the treasury poorer"),
        ('per = "commercial", most = 3', 'per = "commercial"', "per and most go together"),
        ('at = "closed_pile", by = 2', 'at = "closed_pile", by = 4', "the pile to close is 1, 2 or 3"),
        ('at = "on_milestone", gain = { pollution', 'at = "once", gain = { pollution', "news lasts"),
        ('sort = "bank"', 'sort = "statue"', "tile bank: a tile of sort statue takes no staff"),
        ('sort = "tram"', 'sort = "palace"', "there is no tile of sort tram"),
        ('count = "treasury", min = 5', 'count = "tiles", min = 5', "promise rainy-day-fund: goals: 1: a goal that"),
        ('id = "bank"', 'id = "clinic"', "more than one card has the id clinic"),
        ('id = "zoo"', 'id = "clinic"', "more than one card has the id clinic"),
        ("crime = [0, 6]", "crime = [1, 6]", "limits: crime: every track starts at 0"),
    ],
)
def test_a_faulty_pack_is_refused_with_the_place_and_the_cause(old, new, message):
    assert old in standard_text()
    with pytest.raises(PackError) as error:
        read_pack(standard_text().replace(old, new, 1))
    assert message in str(error.value)


def test_two_drawings_of_one_tile_are_one_stock():
    text = standard_text().replace('"##" = 3', '"##" = 1\n"#/#" = 2', 1)
    assert read_pack(text) == standard_pack()
