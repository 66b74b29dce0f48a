"""Painting a draft's boards, and what follows from it for the scenarios."""

import re
import tomllib

import pytest

from app.packs.drafting import contents_of, empty_deck
from app.packs.drawings import marks_of, read_terrain
from app.packs.edits.boards import boards_in, generated, new_board, stand_in_pack
from app.packs.edits.faces import sketch_of
from app.packs.playability import board_faults
from app.packs.reading import standard_pack, standard_text
from app.rules.boards import Board
from app.rules.layouts import ways_to_meet
from app.rules.shapes import EAST, NORTH
from tests.drafts import DraftPages, member_of_a_group_with, plain


def rows(draft, index):
    return marks_of(draft.tables["board"][index]["face"])


def layouts(draft):
    return {each["id"]: "".join(at["board"] for at in each.get("layout", [])) for each in draft.tables["scenario"]}


def board_faults_of(draft):
    return [plain(line) for line in draft.faults() if re.search("/(boards|scenarios)", line) and "cards" not in line]


@pytest.mark.parametrize(
    ("face", "size", "drawing"),
    [
        ("+.#+/.ab#/.~b./+#.+", 1, "+.+/.a#/+#+"),
        ("+.#+/.ab#/.~b./+#.+", 3, "+.##+/.abb#/.~bb./.~bb./+#..+"),
        ("+.#+/.b?#/.~#/+#.+", 2, "+.#+/.ba#/.~a#/+#.+"),
        ("+.#+/.bb#/+#.+", 2, "+.#+/.bb#/.aa./+#.+"),
    ],
)
def test_a_face_keeps_what_it_can_when_it_is_resized_or_faulty(face, size, drawing):
    assert sketch_of(face).resized(size).drawing == drawing


def test_two_boards_meet_where_water_lies_against_water():
    def board(face):
        return Board("x", "", 0, *read_terrain(face))

    one, other = board("+...+/.~~~./.aa~./.aaa./+...+"), board("+...+/.aaa./.aa~./.aa~./+...+")
    ways = ways_to_meet(one, other)
    assert [turns for side, turns in ways if side == EAST] == [2]
    assert [turns for side, turns in ways if side == NORTH] == []
    assert ways_to_meet(one, board("+.+/.a./+.+")) == ()


def test_a_generated_board_is_playable_in_a_draft_without_cards():
    contents = contents_of(empty_deck())
    blank = new_board(contents, "New")
    pack = stand_in_pack(contents, blank)
    one, another = (generated(pack, blank, deal).board for deal in ("one", "another"))
    assert one.face != another.face
    assert (one.id, one.size, list(board_faults(one, standard_pack()))) == ("G", 8, [])
    assert all(ways_to_meet(one, each.board) for each in boards_in(contents))


def test_a_stroke_is_one_step_and_a_bad_one_changes_nothing(server):
    draft = DraftPages(server, start="empty")
    assert draft.change("/boards", start="blank").headers["location"].endswith("/boards/6")
    answer = draft.change("/boards/6/paint", stroke="0,0=~ 1,0=b 2,0=b 0,-1=# 1,-1=# 8,0=#").text
    assert rows(draft, 6)[:3] == ["+.#......+", ".~bbaaaaa#", ".aaaaaaaa."]
    assert "a 61 cells b 2 cells No room for two zone tiles" in plain(answer)
    for words in (
        "Row 1, column 2: district b, too small",
        "Top edge, cell 1: open water",
        "Right edge, cell 1: street",
    ):
        assert f'aria-label="{words}"' in answer
    text = draft.text
    for stroke in ("3,3=c 9,0=#", "0,0=#", "-1,0=a", "-1,-1=#", "1,1=7", '1,1="', "1,1=ab"):
        assert draft.post("/boards/6/paint", version=2, stroke=stroke).status_code == 422
    assert draft.text == text
    draft.change("/undo")
    assert rows(draft, 6)[1] == ".aaaaaaaa."
    watched = member_of_a_group_with(draft).page("/boards/6")
    assert 'aria-readonly="true"' in watched
    assert "data-brush" not in watched


def test_a_board_that_fits_with_no_other_says_so(server):
    draft = DraftPages(server, start="empty")
    assert "fits with no other" not in draft.page("/boards")
    moat = " ".join(f"{x},{y}=~" for x in range(8) for y in range(8) if {x, y} & {0, 7})
    assert "It fits with no other board." in draft.change("/boards/2/paint", stroke=moat).text
    page = plain(draft.page("/boards?one=2&other=0"))
    assert page.count("It fits with no other board.") == 1
    assert "Where A fits beside C" + " Does not fit" * 4 in page


def test_scenarios_follow_their_boards_and_the_rest_of_the_pack_is_carried_along(server):
    draft = DraftPages(server)
    for wrong, cause in (
        ({"id": "b"}, "b is taken"),
        ({"id": "a b"}, "an id is made of"),
        ({"cost": 100}, "99 or less"),
    ):
        reply = draft.post("/boards/0", version=0, **{"id": "A", "name": "Old", "cost": 2} | wrong)
        assert (reply.status_code, cause in plain(reply.text)) == (422, True)
    draft.change("/boards/0", id="Old", name="<b>Old</b>", cost=3)
    assert "<b>Old</b> " not in draft.page("/boards/0").replace('<b class="board-id">Old</b>', "")
    assert (layouts(draft)["intro"], draft.faults()) == ("OldBE", [])
    draft.change("/boards/0/remove")
    assert layouts(draft)["intro"] == "BE"
    # Board A joined the other two, so one of them has to be moved.
    assert "Board E is cut off from board B" in plain(draft.page("/scenarios/0"))
    draft.change("/scenarios/0/shuffle")
    assert not any("Introduction" in line for line in draft.faults())
    draft.change("/boards/size", size=10)
    draft.change("/tiles/add", shape="#", industrial=2)
    assert {len(rows(draft, index)) for index in range(5)} == {12}
    standard, text = standard_text(), draft.text
    assert text[text.index("[[card]]") :] == standard[standard.index("[[card]]") :]
    assert {"level", "commission", "big_tiles"} <= set(tomllib.loads(text[text.index("[[card]]") :]))


def test_a_scenario_never_draws_more_boards_than_are_left(server):
    draft = DraftPages(server, empty_deck() + '\n[[scenario]]\nid = "all"\nname = "All"\nmoney = 8\nboards = 6\n')
    for index in (4, 1, 0):
        draft.change(f"/boards/{index}/remove")
    assert [(each.get("layout"), each["boards"]) for each in draft.tables["scenario"]] == [(None, 1), (None, 3)]


def test_boards_are_generated_and_copied_up_to_the_limit(server):
    draft = DraftPages(server, start="empty")
    draft.change("/boards", start="generated")
    first = rows(draft, 6)
    draft.change("/boards/6", id="G", name="Mine", cost=1)
    draft.change("/boards/6/generate")
    draft.change("/boards/6/copy")
    assert first != rows(draft, 6) == rows(draft, 7)
    assert [(each["id"], each["name"]) for each in draft.tables["board"][6:]] == [("G", "Mine"), ("H", "Mine")]
    assert "at most 8" in plain(draft.post("/boards", version=4, start="blank").text)
    draft.change("/boards/size", size=4)
    assert "at least 5×5" in plain(draft.post("/boards/0/generate", version=5).text)


def test_any_broken_board_opens_and_is_mended_by_saving_it(server):
    broken = '\n[[board]]\nid = "a"\nname = 7\ncost = -1\nface = 3\ncolour = "red"\n\n[[board]]\nface = "+.+/.?./+.+"\n'
    draft = DraftPages(server, empty_deck() + broken)
    assert "Save it as it is shown here" in draft.page("/boards/6")
    assert "Make all boards 8×8" in plain(draft.page("/boards/7"))
    assert draft.page("/boards").count('class="board-title"') == 8
    draft.change("/boards/6", id="G", name="G", cost=4)
    draft.change("/boards/7", id="H", name="H", cost=4)
    draft.change("/boards/size", size=8)
    assert (board_faults_of(draft), layouts(draft)) == ([], {"intro": "ABE"})
