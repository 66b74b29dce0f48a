"""Adding a device by a link, and removing one."""

import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from app.store.database import open_database
from app.store.games import Outdated, Store
from app.store.players import Visit
from app.tables.players.devices import DEVICES_OF_A_PLAYER, LINK_SECONDS
from app.tables.setup.create import new_table
from app.tables.tokens import digest
from app.web.pages.websocket import TABLE_GONE
from tests.groups import Friends
from tests.players import another_device, confirm, device_link, effect_on, removals, seats_of, words_on
from tests.servers import Device, Party, Server

FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0"


def closing_code(socket):
    try:
        while True:
            socket.recv(10)
    except ConnectionClosed as closed:
        return closed.rcvd.code


def test_a_link_gives_all_seats_but_only_after_a_tap_and_only_once(server):
    party, phone = Party(server), Device(server)
    second = party.host.http.post("/", data={"player": "Ann"}).headers["location"]
    link, phone.http.headers["User-Agent"] = device_link(party.host), FIREFOX
    assert "yours already" in words_on(party.host, link)
    assert party.host.http.post(link).status_code == 303
    assert "Play as Ann on this device?" in words_on(phone, f"{link}).")
    assert (seats_of(phone, second), party.host.http.get("/me/link/state").json()) == ("", {"open": True})
    assert [phone.http.post(link).status_code for _ in range(2)] == [303, 303]
    assert (seats_of(phone, party.host.path), seats_of(phone, second)) == ("0", "0")
    assert party.host.http.get("/me/link/state").json() == {"open": False}
    assert "Firefox on Android this device" in words_on(phone, "/me")
    assert party.stranger().http.post(link).status_code == 404
    phone.path = party.host.path
    party.make(party.good_move(), phone)


def test_two_devices_that_tap_at_once_use_a_link_once(server):
    party = Party(server)
    link, rivals = device_link(party.host), [party.stranger() for _ in range(4)]
    with ThreadPoolExecutor(4) as threads:
        statuses = list(threads.map(lambda rival: rival.http.post(link).status_code, rivals))
    assert sorted(statuses) == [303, 404, 404, 404]
    assert [seats_of(rival) for rival in rivals] == ["0" if status == 303 else "" for status in statuses]


def test_a_link_is_stored_as_a_hash_and_ends_after_ten_minutes_or_with_the_next(server):
    party = Party(server)
    old, link, phone = device_link(party.host), device_link(party.host), party.stranger()
    secret_hash = digest(link.removeprefix("/device/"))
    [(expires_at,)] = server.sql("select expires_at from device_link where secret_hash = ?", secret_hash)
    assert LINK_SECONDS - 60 < expires_at - time.time() <= LINK_SECONDS == 600
    assert server.http.post(link).status_code == 401
    assert [phone.http.get(each).status_code for each in (old, link)] == [404, 200]
    server.sql("update device_link set expires_at = expires_at - 600 where secret_hash = ?", secret_hash)
    assert (phone.http.post(link).status_code, seats_of(phone)) == (404, "")


def test_a_player_has_only_so_many_devices(server):
    ann = Party(server).host
    for _ in range(DEVICES_OF_A_PLAYER - 1):
        another_device(ann)
    reply = ann.http.post("/me/link")
    assert (reply.status_code, "at most 10 devices" in reply.text) == (409, True)


def test_a_players_only_device_brings_its_games_along_once_it_has_been_told_so(server):
    ours, theirs = Party(server), Party(server, ("Cy", "Di"))
    link, cys_link = device_link(ours.host), device_link(theirs.host)
    refused = theirs.host.http.post(link, data={"effect": "joins"})
    assert (refused.status_code, seats_of(ours.host, theirs.host.path)) == (409, "")
    assert "Cy plays on this device. 1 game All of this comes along" in words_on(theirs.host, link)
    with theirs.host.socket() as socket:
        confirm(theirs.host, link)
        assert closing_code(socket) == TABLE_GONE
    assert {seats_of(one.host, other.host.path) for one in (ours, theirs) for other in (ours, theirs)} == {"0"}
    assert ours.stranger().http.get(cys_link).status_code == 404
    theirs.make(theirs.good_move())
    ours.make(ours.good_move())


@pytest.mark.parametrize("has_lost_the_seat", [False, True])
def test_a_voice_in_an_open_vote_comes_along(server, has_lost_the_seat):
    party, laptop = Party(server), Device(server)
    (ann, bob), laptop.path = party.devices, party.host.path
    ann.do("/abandon", version=0)
    if has_lost_the_seat:
        ann.link_to(party.seat_ids()[1], reissue=True)
    confirm(bob, device_link(laptop))
    laptop.do("/vote", vote=ann.vote_id(), agree=True)
    assert party.view()["result"]


def test_two_players_of_one_game_become_one_with_both_seats_and_both_voices(server):
    party = Party(server, ("Ann", "Bob", "Cy"), deal="")
    ann, bob, cy = party.devices
    bob.do(f"/seats/{party.seat_ids()[0]}/take")
    cy.do("/abandon", version=0)
    link = device_link(ann)
    assert "Both have a seat in 1 game" in words_on(bob, link)
    confirm(bob, link)
    assert [seats_of(each) for each in party.devices] == ["0 1", "0 1", "2"]
    assert not party.view()["result"]
    ann.do("/vote", vote=ann.vote_id(), agree=True)
    assert party.view()["result"]


def test_a_founder_who_becomes_one_with_a_member_stays_the_founder_and_keeps_their_other_group(server):
    friends = Friends(server, ("Ann", "Bob", "Cy"))
    ann, bob, _cy = friends.devices
    assert set(re.findall(r"avatar colour-(\w+)", friends.page())) == {"violet", "teal", "pink"}
    other, link = Friends(server, ("Ann",), "Sunday Builders", ann), device_link(bob)
    assert "2 groups All of this comes along" in words_on(ann, link)
    confirm(ann, link)
    founders = "select distinct player from player_group where id in (?, ?)"
    assert server.sql(founders, friends.id, other.id) == [(digest(bob.http.cookies["skyline_device"]),)]
    assert (len(friends.member_ids()), other.link(bob)) == (2, other.link(ann))
    bob.http.post(removals(bob)[1])
    assert [each.http.get(other.path).status_code for each in (ann, bob)] == [404, 200]


def test_a_device_of_a_player_with_others_leaves_their_games_behind(server):
    ours, theirs = Party(server), Party(server, ("Cy", "Di"))
    cys_phone, link = another_device(theirs.host), device_link(ours.host)
    assert effect_on(theirs.host, link) == "switches"
    assert "This device loses them" in words_on(theirs.host, link)
    confirm(theirs.host, link)
    assert (seats_of(theirs.host), seats_of(theirs.host, ours.host.path)) == ("", "0")
    assert (seats_of(cys_phone), seats_of(cys_phone, ours.host.path), seats_of(ours.host, cys_phone.path)) == (
        "0",
        "",
        "",
    )


@pytest.mark.parametrize(("removed", "by"), [(0, 1), (1, 0), (0, 0)], ids=["the first", "a later one", "itself"])
def test_a_removed_device_is_a_stranger_at_once_whatever_cookie_it_keeps(server, removed, by):
    party = Party(server)
    devices, bob = [party.host, another_device(party.host)], party.devices[1]
    gone, kept = devices[removed], devices[1 - removed]
    cookies, link, removal = dict(gone.http.cookies), device_link(kept), removals(kept)[removed]
    assert "Your other devices keep everything" in words_on(devices[by], removal)
    with gone.socket() as socket:
        socket.recv(10)
        assert "attendance here" in bob.page()
        assert devices[by].http.post(removal).status_code == 303
        assert "attendance here" not in bob.page()
        assert closing_code(socket) == TABLE_GONE
    thief = server.client(headers={"Cookie": f"skyline_device={cookies['skyline_device']}"})
    assert 'data-mine=""' in thief.get(kept.path).text
    assert thief.post(f"{kept.path}/chat", data={"text": "Hi"}).status_code == 401
    assert (thief.post("/me/link").status_code, thief.get(link).status_code) == (401, 404)
    thief.post(removals(kept)[0])
    assert (seats_of(gone), seats_of(kept), len(removals(kept))) == ("", "0", 1)
    # Its next page has given it a new cookie, with which it can be added again.
    confirm(gone, device_link(kept))
    assert seats_of(gone) == "0"


def test_nobody_removes_another_players_device_and_the_last_one_is_warned(server):
    ann, bob = Party(server).devices
    [removal] = removals(ann)
    assert bob.http.get(removal).status_code == bob.http.post(removal).status_code == 303
    assert server.http.post(removal).status_code == 303
    assert (seats_of(ann), "your only device" in words_on(ann, removal)) == ("0", True)
    assert digest(ann.http.cookies["skyline_device"]) not in ann.http.get("/me").text
    ann.http.post(removal)
    assert seats_of(ann) == ""
    assert not re.search("/me/devices/", ann.http.get("/me").text)


@pytest.mark.slow
def test_links_and_removals_work_under_a_path_and_outlast_a_restart(tmp_path):
    with Server(tmp_path / "data", SKYLINE_BASE_URL="http://games.test/skyline") as server:
        laptop, phone, tablet = (Device(server).http for _ in range(3))
        table = laptop.post("/skyline/", data={"player": "Ann"}).headers["location"]

        def opened_on(device):
            link = re.search('value="(http://games.test/skyline/device/.*?)"', laptop.post("/skyline/me/link").text)[1]
            path = device.post("/skyline/me/open", data={"link": link}).headers["location"]
            assert f'action="{path}"' in device.get(path).text
            return path

        assert phone.post(opened_on(phone)).headers["location"] == "/skyline/me?done=added"
        laptop.post(re.findall(r"/skyline/me/devices/\w+", laptop.get("/skyline/me").text)[1])
        pending = opened_on(tablet)
        server.kill()
        server.start()
        tablet.post(pending)
        assert ['data-mine="0"' in each.get(table).text for each in (laptop, phone, tablet)] == [True, False, True]


@pytest.fixture
def store(tmp_path):
    with open_database(tmp_path) as engine:
        yield Store(engine)


def visit(device):
    return Visit(device, "", "en", at=0)


def add_device(store, to, device, effect):
    store.players.remember(visit(to), None, "teal")
    store.devices.make_link(to, f"{to} {device}", expires_at=1, most_devices=9)
    assert store.devices.accept(f"{to} {device}", visit(device), effect).effect == effect


def test_a_table_that_was_read_before_a_merge_cannot_write_the_old_player_back(store):
    table = new_table(["Bob"], "City", player_id="bob")
    store.save(None, table.stored)
    data_version = store.data_version()
    add_device(store, "ann", "bob", "merges")
    with pytest.raises(Outdated):
        store.save(table.stored, table.with_seats([]).stored, data_version)
    assert store.load(table.details.id).seats[0].holders == {"ann"}


def test_only_players_without_anything_expire_and_no_old_cookie_comes_back_to_life(store):
    for player in ("ann", "bob"):
        store.save(None, new_table([player], "City", player_id=player).stored)
        add_device(store, player, f"{player}s phone", "joins")
    add_device(store, "idle", "bob", "switches")
    add_device(store, "idle", "idles phone", "joins")
    handles = {each.hash: each.handle for player in ("ann", "idle") for each in store.devices.of_player(player)}
    store.devices.remove("anns phone", handles["ann"], now=0)
    store.devices.remove("idle", handles["idles phone"], now=0)
    store.players.expire(now=5, players_before=5, removals_before=5)
    assert [id for id, player in store.players.get_all(["ann", "bob", "idle"]).items() if player.is_stored] == [
        "ann",
        "bob",
    ]
    assert {each: store.players.identity_of(each).player for each in ("ann", "anns phone", "bob", "idles phone")} == {
        "ann": None,
        "anns phone": "ann",
        "bob": None,
        "idles phone": "idles phone",
    }
