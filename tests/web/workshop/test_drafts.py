"""Starting, changing, playing and deleting a draft."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.packs.reading import standard_text
from app.tables.tokens import digest
from tests.drafts import DraftPages, member_of_a_group_with, plain, with_replaced
from tests.groups import visiting
from tests.servers import Device, Party, Server


def pack_of(server, table):
    [(hash,)] = server.sql("select pack_hash from game where id = ?", table.removeprefix("/g/"))
    return hash


def test_a_change_is_undone_and_redone_and_the_buttons_say_what_they_do(server):
    draft = DraftPages(server, name="  =Mine <b>  ")
    first = draft.text
    assert first == standard_text().replace('"Standard"', '"=Mine <b>"')
    assert "=Mine <b>" not in draft.page() + draft.http.get("/workshop").text
    assert (draft.button("undo"), draft.post("/undo", version=0).status_code) == ("Undo", 409)
    draft.change("/rename", name="100% <i>")
    assert draft.button("undo") == "Undo Rename to 100% <i>"
    draft.change("/undo")
    assert (draft.text, draft.button("undo"), draft.button("redo")) == (first, "Undo", "Redo Rename to 100% <i>")
    draft.change("/redo")
    assert draft.tables["name"] == "100% <i>"
    for back, led_to in (
        ("/boards/5", "/boards/5"),
        ("/boards/6", "/boards"),
        ("?kind=role", "?kind=role"),
        ("@x", ""),
    ):
        assert draft.change("/rename", name="Same", back=draft.path + back).headers["location"] == draft.path + led_to
    assert (draft.version, draft.post("/rename", version=4, name=" ").status_code) == (4, 422)


def test_a_double_tap_counts_once_and_a_stale_tab_changes_nothing(server):
    draft = DraftPages(server, start="empty")
    draft.change("/rename", name="One")
    draft.change("/rename", name="Two")
    with ThreadPoolExecutor() as taps:
        assert [each.status_code for each in taps.map(lambda _: draft.post("/undo", version=2), range(3))] == [303] * 3
        assert (draft.tables["name"], draft.version) == ("One", 3)
        tabs = taps.map(lambda name: draft.post("/rename", version=3, name=name).status_code, ["Left", "Right"])
        assert sorted(tabs) == [303, 409]
    stale = draft.http.post(f"{draft.path}/delete", data={"version": 3})
    assert (stale.status_code, f'href="{draft.path}"' in stale.text, draft.version) == (409, True, 4)
    copies = {draft.post("/copy", form_key="same").headers["location"] for _ in range(2)}
    assert (len(copies), draft.change("/delete").headers["location"]) == (1, "/workshop")
    assert draft.http.get(draft.path).status_code == 404
    assert re.findall(r"(?:Left|Right)\S* ?\S*", plain(draft.http.get("/workshop").text))[0].endswith(" (copy)")


def test_an_upload_with_faults_is_listed_whole_and_each_fault_leads_to_its_field_or_is_mended(server):
    text = with_replaced(
        ('id = "opera-house"', 'id = "theatre"'),
        ("cost = 4", "cost = -4"),
        ("[[card]] # known\n", "[[card]]\ncolour = 1\n"),
        ('"###" = 3', '"###" = 0'),
    )
    draft = DraftPages(server, text)
    assert draft.text == text
    lines = draft.faults()
    assert [re.findall(f'href="{draft.path}([^"]*)', line) for line in lines] == [
        ["/tiles#field-tiles-residential-___"],
        ["/boards/1#field-cost"],
        ["/cards/0#field-colour"],
        [],
    ]
    assert "It starts with the card “opera-house”, and no card has that id" in plain(lines[3])
    assert plain(lines[1]) == "Riverside Boards / cost It must be 0 or more, not -4"
    assert len(re.findall(r'<li id="(?:card|special)-\d+"', draft.page())) == len(
        draft.tables["card"] + draft.tables["special"]
    )
    assert re.search(r'id="card-0"\s+class="card \w+ faulty"', draft.page())
    assert draft.post("/play", name="Ann").status_code == 409
    assert [draft.post("/mend", version=0, fault=index).status_code for index in (1, 4, -1)] == [404] * 3
    draft.change("/mend", fault=3)
    assert (len(draft.faults()), len(draft.tables["commission"])) == (3, 15)
    assert draft.button("undo").startswith("Undo Remove the commission ")
    refused = draft.http.post("/workshop/upload", files={"file": ("notes.txt", "Buy milk")})
    assert (refused.status_code, "notes.txt cannot be used" in plain(refused.text)) == (422, True)


def test_a_game_and_its_rematch_keep_their_pack_and_the_lobby_offers_the_playable_drafts(server):
    draft = DraftPages(server, with_replaced(('id = "intro"', 'id = "first"')))
    member, first = member_of_a_group_with(draft), digest(draft.text)
    id = draft.path.removeprefix("/workshop/")
    faulty = draft.http.post("/workshop", data={"start": "empty"}).headers["location"].removeprefix("/workshop/")
    member.path = member.do("/play").headers["location"]
    member.do("/start")
    draft.change("/rename", name="Later")
    member.do("/abandon", version=0)
    member.path = member.do("/rematch").headers["location"]
    assert pack_of(server, member.path) == first
    assert (id in member.page("/packs"), faulty in member.page("/packs")) == (True, False)
    assert member.post("/packs", draft=faulty).status_code == 409
    member.do("/packs", draft=id)
    assert pack_of(server, member.path) == digest(draft.text)
    stranger = Party(server, start=False, deal="").host
    assert (id in stranger.page("/packs"), stranger.post("/packs", draft=id).status_code) == (False, 404)
    draft.change("/delete")
    member.do("/start")


@pytest.mark.slow
def test_the_password_and_the_servers_size_guard_the_workshop(tmp_path):
    with Server(tmp_path / "data", SKYLINE_PASSWORD="open", SKYLINE_MAX_MEGABYTES="1") as server:
        owner = visiting(server)
        assert 'name="password"' in owner.http.get("/workshop").text
        owner.http.post("/unlock", data={"password": "open"})
        owner.path = owner.http.post("/workshop", data={"start": "empty"}).headers["location"]
        locked = Device(server, owner.path)
        locked.http.cookies["skyline_device"] = owner.http.cookies["skyline_device"]
        assert ('name="password"' in locked.page(), 'id="undo"' in locked.page()) == (True, False)
        for path in ("/rename", "/undo", "/copy", "/play", "/delete"):
            assert locked.post(path, version=0, name="Eve").status_code == 401
        assert locked.http.post(f"{locked.path}/spreadsheet", files={"file": "a"}).status_code == 401
        owner.do("/rename", version=0, name="Before")
        server.sql("insert into pack (hash, text) values ('filler', ?)", "x" * 2**20)
        assert [owner.post(path, version=1, name="After").status_code for path in ("/rename", "/copy")] == [507, 507]
        owner.do("/undo", version=1)
        owner.do("/delete", version=2)
