"""Founding, joining and leaving a group, and who learns of it."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from app.store.database import open_database
from app.store.drafts import DraftSummary
from app.store.games import Store
from app.tables.groups.directory import GROUPS_OF_A_PLAYER
from app.tables.groups.membership import MOST_MEMBERS, answer_invitation, new_group
from app.tables.setup.create import new_table
from tests.big_screens import BigScreen, screen_link
from tests.groups import Friends, section, visiting
from tests.players import confirm, device_link
from tests.servers import KEY, Device, Party, eventually, text_of


def test_the_link_shows_the_name_alone_and_opening_it_joins_nobody(server):
    friends, visitor = Friends(server, name="<i>Bricks & Co</i>"), Device(server)
    game_id = friends.start()
    page = visitor.http.get(friends.link() + ").").text
    assert "&lt;i&gt;Bricks &amp; Co" in page
    assert [secret for secret in ("Ann", "Bob", friends.id, game_id, "<i>") if secret in page] == []
    assert len(friends.member_ids()) == 2
    refused = visitor.http.post(friends.link(), data={"name": " "})
    assert (refused.status_code, "A name cannot be empty." in refused.text) == (422, True)
    for _tap in range(2):
        friends.joined("Cy", visitor)
    assert len(friends.member_ids()) == 3
    assert visitor.http.get(friends.link()).headers["location"] == friends.path
    assert f'href="{friends.path}"' in visitor.http.get("/").text


def test_nothing_that_an_outsider_can_open_tells_of_the_group(server):
    friends, guest = Friends(server, name="Secret Society"), Device(server)
    game_id, ann = friends.start(path=""), friends.founder
    guest.follow_link(ann.invite(), "Guest")
    spectator = Device(server, ann.path)
    pages = [guest.page(), spectator.page(), spectator.http.get(ann.invite()).text]
    ann.do("/start")
    screen = BigScreen(server, screen_link(ann))
    pages += [guest.page(), screen.get().text]
    friends.abandon(*friends.devices, guest)
    challenge = re.search(f"/challenge/{KEY}", ann.page("/look-back"))[0]
    pages += [
        each.page(path) for each in (guest, spectator) for path in ("", "/parts", "/log", "/replay", "/look-back")
    ]
    pages += [
        spectator.http.get(path).text for path in (f"/api/games/{game_id}", challenge, f"{ann.path}/postcard.svg")
    ]
    pages += [ann.do("/export").text, screen.get().text, guest.http.get("/").text, guest.page("/group")]
    secrets = ("Secret Society", friends.id, friends.link())
    assert [secret for secret in secrets for page in pages if secret in page] == []
    assert ("Make this table a group" in guest.page(), "Make this table a group" in spectator.page()) == (True, False)
    assert f'href="{friends.path}"' in ann.page()
    elsewhere = Party(server).host
    assert guest.post("/group/answer", agree=True).text == elsewhere.post("/group/answer", agree=True).text
    assert len(friends.member_ids()) == 2


def test_a_table_becomes_a_group_and_its_players_are_asked(server):
    party = Party(server, ("Ann", "Bob", "Cy"))
    ann, bob, cy = party.devices
    with bob.socket() as socket:
        friends = Friends(server, ["Ann"], "Old Hands", ann, f"{ann.path}/group")
        eventually(lambda: "become the group “Old Hands”" in socket.recv(10))
    assert (friends.game_ids(), len(friends.member_ids())) == ([party.id], 1)
    assert bob.http.get(friends.path).status_code == 404
    assert "Old Hands" not in party.stranger().page()
    assert bob.post("/group", group_name="Another").headers["location"] == friends.link()
    bob.do("/group/answer", agree=True)
    cy.do("/group/answer", agree=False)
    assert section(friends.page(bob), "group-members").count("Bob") == 1
    assert (f'href="{friends.path}"' in bob.page(), "Old Hands" in cy.page()) == (True, False)
    assert cy.post("/group/answer", agree=True).status_code == 404


def test_a_form_sent_twice_makes_one_group_and_a_player_has_only_so_many(server):
    device = visiting(server)

    def found(name):
        return device.http.post("/groups", data={"group_name": name, "name": "Ann"})

    with ThreadPoolExecutor() as pool:
        assert len({reply.headers["location"] for reply in pool.map(found, ["Twice"] * 3)}) == 1
    assert "at most 40 characters" in found("x" * 41).text
    assert {found(f"Group {number}").status_code for number in range(GROUPS_OF_A_PLAYER - 1)} == {303}
    for refused in (found("One more"), device.http.post(Friends(server, ["Bob"]).link())):
        assert (refused.status_code, f"at most {GROUPS_OF_A_PLAYER} groups" in refused.text) == (409, True)


def test_a_full_group_takes_nobody(server):
    friends = Friends(server, ["Ann"])
    numbers = f"with recursive n(i) as (select 2 union all select i + 1 from n where i < {MOST_MEMBERS})"
    server.sql(f"{numbers} insert into group_member select ?, 'p' || i, 'm' || i, 2e9 from n", friends.id)
    refused = visiting(server).http.post(friends.link(), data={"name": "Late"})
    assert (refused.status_code, len(friends.member_ids())) == (409, MOST_MEMBERS)


def test_the_founder_renames_renews_and_hands_the_role_on(server):
    friends = Friends(server)
    (ann, bob), old_link = friends.devices, friends.link()
    assert friends.post(ann, "/name", group_name=" ").status_code == 422
    friends.post(ann, "/name", group_name="Night Shift")
    friends.post(ann, "/link")
    assert "<h1>Night Shift</h1>" in friends.page(bob)
    assert visiting(server).http.post(old_link, data={"name": "Eve"}).status_code == 404
    friends.post(ann, "/founder", member=friends.member_ids()[1])
    assert [friends.post(device, "/link").status_code for device in (ann, bob)] == [403, 303]


def test_a_removed_member_loses_the_group_and_its_lobbies_but_stays_in_a_running_game(server):
    friends = Friends(server)
    (ann, bob), old_link = friends.devices, friends.link()
    alone, lobby = friends.start(bob, "/levels/intro", member=[]), friends.start(bob, "", member=friends.member_ids())
    running = friends.start()
    with bob.socket() as socket:
        eventually(lambda: friends.id in socket.recv(10))
        friends.post(ann, "/remove", member=friends.member_ids()[1])
        eventually(lambda: "Make this table a group" in socket.recv(10))
    assert [bob.http.get(path).status_code for path in (friends.path, old_link)] == [404, 404]
    assert server.sql("select name, host from seat where game_id = ?", lobby) == [("Ann", 1)]
    assert friends.game_ids() == [lobby, running]
    assert bob.post("/chat", text="Still here").status_code == 204
    assert bob.http.get(f"/g/{alone}").status_code == 200


def test_the_founder_and_then_the_last_member_leave(server):
    friends = Friends(server, ("Ann", "Bob", "Cy"))
    (ann, bob, cy), link, game_id = friends.devices, friends.link(), friends.start()
    assert "Bob becomes the founder." in text_of(friends.page(ann, "/settings"))
    assert friends.post(ann, "/leave").headers["location"] == "/"
    assert [friends.post(device, "/name", group_name="Two").status_code for device in (ann, cy, bob)] == [404, 403, 303]
    for device in (cy, bob):
        friends.post(device, "/leave")
    assert bob.http.get(link).status_code == 404
    assert server.sql("select group_id from game where id = ?", game_id) == [(None,)]
    assert Friends(server, ["Bob"], founder=bob, at=f"{bob.path}/group").game_ids() == [game_id]


def test_the_page_learns_who_is_here_and_hears_nothing_while_nothing_changes(server):
    friends = Friends(server)
    ann, bob = friends.devices
    game_id = friends.start()
    [(city,)] = server.sql("select city from game where id = ?", game_id)
    changes = re.search('data-changes="([^"]+)"', page := friends.page())[1].replace("&amp;", "&")
    assert "Bob offline" in section(page, "group-members")
    assert "Your turn" in section(page, "group-games")
    assert ann.http.get(changes).status_code == 204
    assert "Ann’s turn" in section(friends.page(bob), "group-games")
    assert "Bob on this page" in section(ann.http.get(changes).text, "group-members")
    bob.page("/parts")
    assert f"Bob at {city[:10]}" in section(ann.http.get(changes).text, "group-members")


@pytest.fixture
def store(tmp_path):
    with open_database(tmp_path) as engine:
        yield Store(engine)


def test_two_players_share_a_group_only_once_both_have_joined(store):
    def sees_anns_draft(player):
        return store.drafts.get("d", player) is not None

    store.drafts.add("d", "ann", "", DraftSummary("hash", "Mine", 0, 0, 0), most=1)
    group = new_group("Ours", "ann", frozenset(["bob"]), None)
    store.groups.save(group)
    store.groups.save(new_group("Theirs", "cy", frozenset(), None))
    assert (sees_anns_draft("bob"), store.groups.of_player("bob")) == (False, [])
    store.groups.save(joined := answer_invitation(group, "bob", joins=True))
    assert (sees_anns_draft("bob"), store.groups.of_player("bob")) == (True, [joined])
    assert not sees_anns_draft("cy")


def test_only_an_empty_group_expires(store):
    empty, playing = (new_group(name, "ann", frozenset(), None) for name in ("Empty", "Playing"))
    table = new_table(["Ann"], "Town", player_id="ann")
    store.save(None, table.with_details(replace(table.details, group_id=playing.id)).stored)
    for group in (empty, playing):
        store.groups.save(group)
    store.groups.expire(time.time() - 60)
    assert store.groups.count() == 2
    store.groups.expire(time.time() + 60)
    assert store.groups.of_player("ann") == [playing]


def test_a_device_that_was_invited_and_is_added_to_a_member_is_a_member(server):
    ann, other = Party(server).devices
    friends = Friends(server, ["Ann"], founder=ann, at=f"{ann.path}/group")
    assert 'id="join-group"' in other.page()
    confirm(other, device_link(ann))
    assert ('id="join-group"' in other.page(), f'href="{friends.path}"' in other.page()) == (False, True)
    assert friends.post(other, "/link").status_code == 303


def test_a_host_who_has_left_is_not_told_of_the_group_when_deleting_a_win(server):
    friends = Friends(server)
    friends.record_a_win(friends.start(), stars=1)
    assert "keeps its stars" in friends.founder.page("/delete")
    friends.post(friends.founder, "/leave")
    assert "keeps its stars" not in friends.founder.page("/delete")
