"""New land in the lobby, the API, storage and every copy of a game."""

import json
import re
from pathlib import Path

import pytest

from tests.servers import KEY, Device, Party, text_of
from tests.tabletop import pack_with_small_boards

SAMPLE = (Path(__file__).parents[2] / "store" / "export-2.json").read_text(encoding="utf-8")
DRY = "+........+/" + ".aaaaaaaa./" * 8 + "+........+"


def view_at(server, path):
    return server.http.get(f"/api/games/{path.removeprefix('/g/')}").raise_for_status().json()


def lobby(server, scenario="intro", deal=""):
    host = Party(server, ("Ann",), start=False, deal=deal, scenario=scenario).host
    host.do("/options", name="land", value="new")
    return host


def water_in(page):
    return re.findall(r'class="water" d="([^"]+)"', re.search(r'id="new-land".*?<ul>', page, re.DOTALL)[0])


def imported(server, export):
    return server.http.post("/api/games/import", content=json.dumps(export))


def edited_sample():
    """The sample's first move, on boards that no deal gives."""
    export = json.loads(SAMPLE)
    boards = [board | {"name": "<b>Flat</b>", "face": DRY} for board in export["boards"]]
    return export | {"boards": boards, "moves": export["moves"][:1], "result": None, "abandoned_by": 0}


def test_the_api_makes_a_game_on_the_land_of_its_deal(server):
    def view(**fields):
        made = server.http.post("/api/games", json={"players": ["A"], "deal": "spring", **fields}).raise_for_status()
        return view_at(server, made.json()["id"])

    boxed, new = view(), view(land="new")
    assert (boxed["land"], new["land"], new["streets"], new["edge_streets"]) == ("boxed", "new", [], [])
    assert new["boards"] == view(land="new")["boards"] != view(land="new", deal="autumn")["boards"]
    assert [each | {"water": []} for each in new["boards"]] == [each | {"water": []} for each in boxed["boards"]]
    # The edges of the boxed boards would not match in this row.
    row = [{"board": id, "x": x, "y": 0} for x, id in enumerate("BACDEF")]
    assert len(view(land="new", scenario="free", layout=row)["boards"]) == 6


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"land": "old"}, "There is no land called “old”. There are: boxed, new."),
        ({"layout": [{"board": "A", "x": 0, "y": 0}, {"board": "B", "x": 10**9, "y": 0}]}, "is cut off"),
        ({"layout": [{"board": "A", "x": 0, "y": 0}, {"board": "Z", "x": 1, "y": 0}]}, "no board “Z”"),
    ],
)
def test_the_api_refuses_land_that_cannot_be_drawn(server, fields, message):
    reply = server.http.post("/api/games", json={"players": ["A"], "scenario": "free", "land": "new", **fields})
    assert (reply.status_code, message in reply.json()["message"]) == (422, True)


def test_the_lobby_shows_the_backs_that_the_game_gets_and_no_street(server):
    host = lobby(server)
    first = water_in(host.page())
    host.do("/boards/other-land")
    page = host.page()
    assert water_in(page) != first
    assert "tarmac" not in page
    host.do("/start")
    assert all(path in host.page() for path in water_in(page))
    assert not view_at(server, host.path)["known_deal"]
    assert host.post("/boards/other-land").status_code == 409


def test_there_is_no_other_land_for_a_stranger_or_for_a_chosen_deal(server):
    party = Party(server, start=False, deal="chosen")
    party.host.do("/options", name="land", value="new")
    assert 'id="other-land"' not in party.host.page()
    assert party.stranger().post("/boards/other-land").status_code == 403
    assert "this table’s deal was chosen" in party.host.post("/boards/other-land").text


def test_the_land_is_drawn_to_fit_whatever_shape_the_group_arranges(server):
    host = lobby(server, "free")
    host.do("/boards/draw", count=3)
    laid = re.findall(r'data-board="(\w)" data-x="(-?\d+)" data-y="(-?\d+)"', host.page())
    (_, x, y), (middle, *_), (last, *_) = sorted(laid, key=lambda at: -int(at[1]))
    host.do("/boards/move", board=middle, x=int(x) + 1, y=y)
    host.do("/boards/move", board=last, x=int(x) + 2, y=y)
    assert "All edges match" in host.page()
    host.do("/boards/move", board=middle, x=int(x) + 3, y=y)
    assert "is cut off" in text_of(host.page())
    assert "is cut off" in host.post("/start").text
    host.do("/boards/move", board=middle, x=int(x) + 1, y=y)
    host.do("/start")
    assert sorted(board["origin"] for board in view_at(server, host.path)["boards"]) == [[0, 0], [8, 0], [16, 0]]


def test_a_pack_without_room_for_new_land_gets_its_own_boards_and_says_why(server):
    host = lobby(server)
    host.http.post(
        f"{host.path}/packs/upload", files={"file": ("small.toml", pack_with_small_boards())}
    ).raise_for_status()
    assert 'id="new-land"' not in host.page()
    refusal = host.post("/options", name="land", value="new")
    assert "at least 5×5 cells, and this pack’s are 4×4" in refusal.text


def test_the_stored_export_opens_whole(server):
    export = json.loads(SAMPLE)
    view = view_at(server, imported(server, export).json()["id"])
    assert (view["land"], view["level"], view["known_deal"]) == ("new", export["level"], False)
    assert (view["result"]["score"], view["version"]) == (export["result"]["score"], len(export["moves"]))


def test_every_copy_of_a_game_has_its_boards_and_not_those_of_the_generator(server):
    export = edited_sample()
    host = Device(server)
    host.http.get("/import")
    host.path = host.http.post("/import", files={"file": ("game.json", json.dumps(export))}).headers["location"]
    original = view_at(server, host.path)
    assert (original["known_deal"], [board["water"] for board in original["boards"]]) == (True, [[]] * 3)
    assert json.loads(host.do("/export").content)["boards"] == export["boards"]

    stranger = Device(server)
    challenge = re.search(f"/challenge/{KEY}", host.page("/look-back"))[0]
    stranger.http.get(challenge)
    stranger.path = stranger.http.post(challenge, data={"player": "Cem"}).headers["location"]
    again = Device(server, host.do("/rematch", sequel="same_deal").headers["location"])
    again.http = host.http
    for device in (stranger, again):
        # A lobby that tries something else and returns has the same boards again.
        device.do("/scenario", scenario="3")
        assert "Flat" not in device.page()
        device.do("/scenario", scenario="intro")
        assert "&lt;b&gt;Flat&lt;/b&gt;" in device.page()
        device.do("/start")
    branch, resumed = host.do("/branch", at=1), host.do("/rematch", sequel="resume")
    for path in (stranger.path, again.path, branch.headers["location"], resumed.headers["location"]):
        assert [board["water"] for board in view_at(server, path)["boards"]] == [[]] * 3


def test_a_rematch_gets_new_land_of_its_own(server):
    host = lobby(server)
    before = water_in(host.page())
    host.do("/start")
    host.do("/abandon", version=0)
    host.path = host.do("/rematch", sequel="again").headers["location"]
    assert water_in(host.page()) not in ([], before)


def first_board(**fields):
    return lambda boards: [boards[0] | fields, *boards[1:]]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda boards: boards[1:], "boards: the game lays out the boards A, B, E, and these are B, E"),
        (first_board(id="B"), "and these are B, B, E"),
        (first_board(face="+..+/.aa./.aa./+..+"), "boards A: face: the pack’s boards are 8×8, and this one is 2×2"),
        (
            first_board(face=DRY.replace("aaaaaaaa", "baaaaaaa", 1)),
            "row 1, column 1 inside the frame has no room for two zone tiles",
        ),
        (first_board(face=DRY.replace("a", "~")), "boards A: face: it has no land"),
        (first_board(face=DRY.replace("a.", "~.", 1)), "water of board A meets land of board B"),
        (first_board(face=DRY[:-12]), "a board and its frame are square"),
        (first_board(cost=-1), "boards A: cost: it must be 0 or more"),
        (lambda boards: [board | {"cost": 9} for board in boards], "8 money cannot pay for any of the boards"),
    ],
)
def test_an_import_checks_its_boards_like_a_packs(server, change, message):
    export = edited_sample()
    reply = imported(server, export | {"boards": change(export["boards"])})
    assert reply.status_code == 422
    assert message in reply.json()["message"]


def test_an_import_takes_boards_only_for_new_land_and_needs_none(server):
    export = json.loads(SAMPLE)
    assert "only a game on new land" in imported(server, export | {"land": "boxed"}).json()["message"]
    assert imported(server, export | {"boards": None}).status_code == 201
