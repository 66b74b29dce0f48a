"""Exports, imports and packs of one's own."""

import json
import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from app.packs.cleanup import FILE_BYTES
from app.packs.drawings import LARGEST_TILE
from app.packs.fields import LONGEST_NAME
from app.packs.reading import PACK_BYTES, read_pack, standard_text
from app.rules.game_options import GameOptions
from app.rules.moves import BigTile
from app.rules.setup import Setup, new_game
from app.store.records import Line, LineKind
from app.tables.play.history import Entry
from app.tables.play.playing import MOST_MOVES
from app.tables.setup.create import begin, new_table
from app.tables.setup.option_checks import with_option
from app.tables.table import Table
from app.tables.transfer.exports import export_of
from tests.servers import ApiGame, Device, Party, text_of

SAMPLE = (Path(__file__).parents[2] / "store" / "export-1.json").read_text(encoding="utf-8")
MARKUP = "<img src=x> & %(a)s"


def view_of(server, data):
    made = server.http.post("/api/games/import", content=data)
    assert made.status_code == 201, made.text
    return server.http.get(f"/api/games/{made.json()['id']}").json() | {"id": None}


def export(game):
    return game.server.http.get(f"{game.path}/export", headers={"Authorization": f"Bearer {game.seat_tokens[1]}"})


def test_a_running_game_is_exported_without_secrets_and_both_copies_are_marked(server):
    made = server.http.post("/api/games", json={"players": ["A", "B"], "scenario": "5", "modules": ["airport"]}).json()
    path, token = f"/api/games/{made['id']}", {"Authorization": f"Bearer {made['token']}"}
    for version in range(8):
        move = server.http.get(f"{path}/options").json()["moves"][0]
        server.http.post(f"{path}/moves", json={"version": version, "move": move}, headers=token).raise_for_status()
    assert (server.http.get(f"{path}/export").status_code, server.http.get(path).json()["known_deal"]) == (401, False)
    file = server.http.get(f"{path}/export", headers=token).text
    assert not any(secret in file for secret in (made["id"], made["token"], *made["seat_tokens"]))
    view = server.http.get(path).json()
    assert view["known_deal"]
    assert view_of(server, file.replace('"known_deal": true', '"known_deal": false')) == view | {"id": None}


def test_a_stored_export_opens_whole_and_its_result_is_worked_out_afresh(server):
    stored = json.loads(SAMPLE)
    view = view_of(server, json.dumps(stored | {"result": stored["result"] | {"score": 999}}))
    assert view["result"] == stored["result"] | {"stars": None}
    assert (view["city"], view["version"], view["land"]) == ("Zürich 台北", len(stored["moves"]), "boxed")


def test_an_abandoned_and_rewound_game_keeps_its_marks(server):
    party = Party(server, ("Ann",))
    party.until(lambda public: len(public.city.tiles) == 2)
    party.host.do("/rewind", version=party.version, before=2)
    party.host.do("/abandon", version=party.version + 1)
    view = view_of(server, party.host.do("/export").content)
    assert (view["rewound"], view["result"]["reason"], view["tiles"], view["version"]) == (True, "abandoned", [], 2)


def test_an_export_as_people_save_it_gives_the_same_game(server):
    clean = view_of(server, SAMPLE)
    shouted = SAMPLE.replace('"type":"build"', '"Type":" BUILD"').replace("Zürich", "Zu\u0308rich")
    for data in (SAMPLE.encode("utf-8-sig"), SAMPLE.replace("\n", "\r\n").encode("utf-16"), shouted):
        assert view_of(server, data) == clean


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 3}, "format: it was written by a newer Skyline Table"),
        ({"rules_version": 99}, "newer Skyline Table"),
        (
            {"moves": [{"move": {"type": "end_milestone"}}]},
            "move 1 is against the rules: A choice has to be made first",
        ),
        ({"moves": [{"move": {"type": "bild"}}]}, "moves 1: move: “bild” is not known here. Did you mean “build”?"),
        ({"moves": [{"move": {"type": "pass"}}] * (MOST_MOVES + 1)}, "moves: it is too long"),
        ({"abandoned_by": 0}, "The game is over"),
        ({"abandoned_by": 3}, "abandoned_by: 3 is a seat that the game does not have"),
        ({"pack": "format = 1"}, "pack: name: it is missing"),
        ({"players": [{"name": "A", "bot": True}]}, "at least one person"),
        ({"city": "\ud800"}, "a control character"),
        ({"city": ""}, "city: A name cannot be empty"),
        ({"players": [{"name": "A"}, {"name": "x" * 41}]}, "players 2: name: A name has at most 40"),
        ({"money": 9}, "money: A game starts with"),
        ({"money": "10"}, 'money: write 10 without quotes, not "10"'),
        ({"deal": "x" * 101}, "deal: A deal has at most"),
        ({"modules": ["port"]}, "modules: There is no module"),
        ({"specials": []}, "specials: This scenario leaves no choice"),
        ({"scenario": "5", "layout": [{"board": "A", "x": x, "y": 0} for x in range(4)]}, "layout: Board A is laid"),
        ({"moves": [{"move": {"type": "build", "card": "a"}}]}, 'moves 1: move: cells: it is missing. For example: "c'),
        (SAMPLE.replace('"Ann"', '"Ann”'), 'a curly quote, ”, where a straight one (") belongs (line 5)'),
        (
            SAMPLE.replace('"board":"A"', '"board":"Z"'),
            "move 4 is against the rules: This game has no board “Z” (line 19)",
        ),
        (SAMPLE.replace('"board":"A"', '"board":"A","board":"B"'), "takes each key once (line 19)"),
        (standard_text(), "it is not an exported game"),
        ({"scenario": "9"}, "scenario: There is no scenario “9”"),
        ({"layout": [{"board": "A", "x": 0, "y": 0}]}, "layout: This scenario leaves no choice of layout"),
        ("[" * 50_000, "nests deeper"),
        ('{"format": 1, "format": 1}', "given twice"),
        ("[]", "not an exported game"),
        (SAMPLE[:900], "not the JSON of an exported game"),
    ],
    ids=lambda each: str(each)[:30],
)
def test_a_faulty_export_is_refused_with_its_cause_and_makes_no_game(server, change, message):
    games = server.sql("select count(*) from game")
    reply = server.http.post(
        "/api/games/import", content=change if isinstance(change, str) else json.dumps(json.loads(SAMPLE) | change)
    )
    assert (reply.status_code, server.sql("select count(*) from game")) == (422, games)
    assert message in reply.json()["message"]


def test_the_import_page_names_a_picture_and_a_bad_field(server):
    for data, words in [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "mine cannot be used: its format is PNG"),
        (SAMPLE.replace("Zürich 台北", "").encode(), "mine cannot be used: city: A name cannot be empty (line 4)"),
    ]:
        reply = server.http.post("/import", files={"file": ("mine", data)})
        assert (reply.status_code, words in text_of(reply.text)) == (422, True)


def test_the_limit_on_an_import_is_two_megabytes(server):
    padded = SAMPLE.encode().ljust(FILE_BYTES)
    assert [server.http.post("/api/games/import", content=data).status_code for data in (padded, padded + b" ")] == [
        201,
        413,
    ]


def test_the_largest_game_that_can_be_stored_fits_that_limit():
    table = begin(with_option(new_table(["𠀀" * 40] * 4, "𠀀" * 40, deal="𠀀" * 100), "money", 12))
    longest = Line(
        1, 0, LineKind.MOVE, 0, 1, 2.0**35, BigTile("x" * LONGEST_NAME, ((71, 71),) * LARGEST_TILE), why="[]"
    )
    game = replace(table.game, in_force=(Entry(longest, ()),) * MOST_MOVES)
    assert len(export_of(Table(replace(table.stored, pack_text='"' * PACK_BYTES), game))) < FILE_BYTES


def upload(device, text):
    return device.http.post(
        f"{device.path}/packs/upload", files={"file": ("mine.toml", text)}, headers={"HX-Request": "true"}
    )


def test_a_pack_with_a_renamed_and_a_new_card_plays_a_whole_game_and_its_markup_stays_text(server):
    party = Party(server, start=False, deal="mine")
    text = Device(server).http.get("/standard-pack.toml").text
    assert text == standard_text()
    text = re.sub(r'(?m)^name = ".*"', f'name = "{MARKUP}"', text)
    text += f'[[card]]\nid = "new"\nname = "{MARKUP}2"\nstage = 2\nkind = "service"\nservice = "parks"\nshape = "#"\n'
    text += "effects = { happiness = 5 }\n"
    assert upload(party.host, text.encode("utf-16")).status_code == 204
    pages = [party.host.page(), party.host.page("/packs"), party.host.page("/cards")]
    party.host.do("/start")
    party.states = [new_game(read_pack(text), Setup(GameOptions(), 2, "mine"))]
    party.until()
    assert "new" in {tile["card"] for tile in party.view()["tiles"]}
    pages += [party.host.page(path) for path in ("", "/log", "/replay?at=999", "/postcard.svg")]
    assert all("<img src=x" not in page and "&lt;img src=x&gt; &amp; %(a)s" in page for page in pages)
    assert f"Skyline Table · {MARKUP}" in ElementTree.fromstring(pages[-1]).itertext()
    assert view_of(server, party.host.do("/export").content)["tiles"] == party.view()["tiles"]
    party.host.path = party.host.do("/rematch").headers["location"]
    assert f"Own pack: {MARKUP}" in text_of(party.host.page())


def test_a_pack_stays_on_offer_to_its_device_alone_and_a_faulty_one_changes_nothing(server):
    party, other = Party(server, start=False, scenario="5"), Party(server, start=False)
    mine = standard_text().replace('"Standard"', '"Mine"').replace('id = "5"', 'id = "own"')
    refused = upload(party.host, mine.replace('["health"] }', '["helth"] }', 1))
    assert "mine.toml cannot be used: card cottages: condition: services 1: “helth”" in text_of(refused.text)
    assert (refused.status_code, "Pack: Standard" in party.host.page()) == (422, True)
    upload(party.host, mine + "# An older try").raise_for_status()
    upload(party.host, mine).raise_for_status()
    party.host.path = party.host.http.post("/", data={"player": "Ann", "start": "lobby"}).headers["location"]
    (kept,) = re.findall(r"[0-9a-f]{64}", party.host.page("/packs"))
    assert (other.host.post("/packs", pack=kept).status_code, kept in other.host.page("/packs")) == (404, False)
    party.host.do("/packs", pack=kept)
    party.host.do("/scenario", scenario="own")
    party.host.do("/packs", pack="")
    party.host.do("/start")
    assert upload(party.host, mine).status_code == 409


def test_a_pack_with_a_warning_is_used_and_keeps_the_money_that_was_chosen(server):
    party = Party(server, start=False)
    party.host.do("/setup", city="Town", money=8)
    reply = upload(party.host, standard_text() + "## = 1\n")
    assert (reply.status_code, "The pack is in use, but look at this" in reply.text) == (200, True)
    party.host.do("/start")
    assert party.view()["treasury"] == 8


def test_a_game_goes_on_with_the_cards_that_it_began_with(own_server):
    game = ApiGame(own_server)
    own_server.kill()
    # To the server, the stored pack is now that of an earlier version.
    own_server.sql("update pack set text = replace(text, 'cost = 2\nface', 'cost = 1\nface'), hash = 'old'")
    own_server.sql("update game set pack_hash = 'old'")
    own_server.start()
    newer = ApiGame(own_server)
    assert [each.send({"type": "develop", "board": "A"}).json()["treasury"] for each in (game, newer)] == [11, 10]
    assert "cost = 1\\nface" in export(game).text


def test_a_refusal_can_quote_half_a_character(server):
    file = json.dumps(json.loads(SAMPLE) | {"scenario": "\ud800"})
    reply = server.http.post("/import", files={"file": file.encode()})
    assert (reply.status_code, "There is no scenario" in reply.text) == (422, True)
