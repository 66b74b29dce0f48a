"""A draft's scenarios, its tile supply and the ends of its tracks."""

from types import SimpleNamespace

from app.packs.drafting import empty_deck
from app.packs.reading import read_pack, standard_pack
from app.web.views.setup.scenarios import scenario_choices
from tests.drafts import DraftPages, plain

FORM = {"id": "mine", "name": "Mine", "money": 8, "boards": 3}
ENDS = {
    f"{track}-{end}": value
    for track in ("power", "water", "garbage", "pollution", "traffic", "crime")
    for end, value in (("low", -2), ("high", 9))
}


def places(draft, index):
    return {at["board"]: (at["x"], at["y"], at.get("turns", 0)) for at in draft.tables["scenario"][index]["layout"]}


def test_a_new_scenario_is_arranged_and_can_be_played(server):
    draft = DraftPages(server)
    assert "/scenarios/7" in draft.change("/scenarios").headers["location"]
    draft.change("/scenarios/7", **FORM, land="free", specials=["news", "roles"])
    assert draft.tables["scenario"][7] == FORM | {"specials": ["roles", "news"], "free": True}
    draft.change("/scenarios/7", **FORM, land="layout")
    draft.change("/scenarios/7/take", board="C")
    draft.change("/scenarios/7/lay", board="F")
    assert (list(places(draft, 7)), draft.faults()) == (["A", "B", "F"], [])
    draft.change("/scenarios/7/up")
    assert [at.board for at in read_pack(draft.text).scenarios["mine"].layout] == ["A", "B", "F"]
    assert [each["id"] for each in draft.tables["scenario"][6:]] == ["mine", "free"]


def test_a_layout_passes_through_faults_but_a_bad_request_changes_nothing(server):
    draft = DraftPages(server, start="empty")
    assert "meets land of board" in plain(draft.change("/scenarios/0/turn", board="B").text)
    draft.change("/scenarios/0/move", board="E", x=0, y=0)
    assert places(draft, 0) == {"A": (0, 1, 0), "B": (1, 0, 1), "E": (0, 0, 0)}
    text = draft.text
    for path, values, cause in (
        ("/move", {"board": "E", "x": 9, "y": 9}, "is cut off"),
        ("/turn", {"board": "F"}, "There is no board “F”"),
        ("/lay", {"board": "Z"}, "There is no board “Z”"),
        ("", FORM | {"land": "drawn", "money": 9}, "“Starting money” was not saved"),
        ("", FORM | {"land": "drawn", "name": " "}, "“Name” was not saved: it is empty"),
    ):
        assert cause in plain(draft.post(f"/scenarios/0{path}", version=2, **values).text)
    assert draft.text == text


def test_a_broken_scenario_opens_and_is_mended_by_saving_it(server):
    layout = '[{ board = "a", x = 0, y = 0 }, { board = "Z", x = 1, y = 0 }, { board = "B", x = 0, y = 0 }, 4]'
    draft = DraftPages(
        server, f'{empty_deck()}\n[[scenario]]\nid = "intro"\nmoney = 3\nspecials = 1\nlayout = {layout}\n'
    )
    assert "Save it as it is shown here" in draft.page("/scenarios/1")
    assert 'class="faulty"' in draft.page("/scenarios")
    assert "Save it as it is shown here" not in draft.change("/scenarios/1", **FORM, land="layout").text
    assert places(draft, 1) == {"A": (0, 0, 0)}


def test_a_shape_is_one_row_however_it_is_turned(server):
    draft = DraftPages(server, start="empty")
    draft.change("/tiles/add", shape=".#/##", residential=2, industrial=1)
    draft.change("/tiles/add", shape="#####", commercial=1)
    draft.change("/tiles", shape="#/#", commercial=7)
    tiles = draft.tables["tiles"]
    assert [tiles[zone]["##/#."] for zone in tiles] == [6, 2, 3]
    assert [(each.get("##"), each.get("#####")) for each in tiles.values()] == [(None, None), (7, 1), (None, None)]
    for values, cause in (
        ({"shape": "#.#", "commercial": 1}, "one piece"),
        ({"shape": "###"}, "at least one tile"),
        ({"shape": "##", "commercial": 99}, "99 or less"),
    ):
        assert cause in plain(draft.post("/tiles/add", version=3, **values).text)
    assert draft.version == 3


def test_faulty_tiles_and_limits_are_mended_on_their_page(server):
    draft = DraftPages(server, 'format = 2\nname = "X"\nlimits = 4\ntiles = { residential = { "#x" = 1, "##" = 2 } }\n')
    assert draft.page("/tiles").count("Save it as it is shown here") == 2
    assert "Blank board" in draft.page("/boards")
    assert "0 or less" in plain(draft.post("/limits", version=0, **ENDS | {"crime-low": 1}).text)
    draft.change("/limits", **ENDS)
    draft.change("/tiles/mend")
    assert not any("/tiles" in line for line in draft.faults())
    assert (draft.tables["tiles"]["residential"], draft.tables["limits"]["crime"]) == ({"##": 2}, [-2, 9])
    draft.change("/scenarios")
    assert "New scenario" in draft.page("/scenarios/0")
    assert draft.tables["scenario"][0]["id"] == "own-1"


def test_only_the_introduction_is_described_as_one():
    for id, is_introduction in (("intro", True), ("1", False)):
        pack = standard_pack()
        [choice] = scenario_choices(SimpleNamespace(boards=pack.boards, scenarios={id: pack.scenarios["intro"]}))
        assert ("Start here" in choice.about) is is_introduction


def test_a_new_deck_is_told_what_it_lacks_and_of_two_cards_with_one_name(server):
    draft = DraftPages(server, start="empty")
    for name in ("Lofts", "lofts"):
        draft.change("/cards/new", name=name, stage=1, kind="residential", **{"reward.money": 1})
    text = plain(draft.page("/state"))
    assert "It needs more cards before it can be played" in text
    assert "The card lofts has the same name" in text
