"""Who may delete a game, and what the others then find."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from app.web.pages.websocket import TABLE_GONE
from tests.servers import Device, Party, eventually, text_of


def may_delete(device):
    """A refusal must come for the question and for the deed alike."""
    if device.http.get(f"{device.path}/delete").status_code == 200:
        return True
    assert device.post("/delete").status_code == 403
    return False


def home(device):
    return device.http.get("/").text


def claimed(server, link, name):
    device = Device(server)
    device.follow_link(link, name)
    return device


def test_the_host_is_asked_and_the_others_and_the_old_links_are_told(server):
    party = Party(server, ("Ann", "<Bob>"))
    ann, bob = party.devices
    ((city,),) = server.sql("select city from game where id = ?", party.id)
    links = [ann.path, f"{ann.path}/log", ann.invite(), bob.link_to(party.seat_ids()[1]), f"/api/games/{party.id}"]
    question = text_of(ann.page("/delete"))
    assert f"Delete {city} for good? <Bob> also plays in this game" in question
    with bob.socket() as socket:
        socket.recv(10)
        ann.do("/delete")
        with pytest.raises(ConnectionClosed) as closed:
            eventually(lambda: not socket.recv(10))
    assert closed.value.rcvd.code == TABLE_GONE
    told = f"Ann has deleted the game {city}."
    for reply in (*map(bob.http.get, links), ann.post("/delete"), bob.post("/chat", text="Hello?")):
        assert (reply.status_code, told in text_of(reply.text)) == (404, True)
    assert server.http.get(links[-1]).json()["code"] == "no_such_game"
    assert (told in text_of(home(bob)), told in text_of(home(ann))) == (True, False)
    notice = {"number": re.search(r'name="number"\s+value="(\d+)"', home(bob))[1]}
    ann.http.post("/deleted/dismiss", data=notice)
    assert told in text_of(home(bob))
    bob.http.post("/deleted/dismiss", data=notice)
    assert told not in text_of(home(bob))


def test_whoever_gets_at_the_seat_of_a_host_who_is_away_only_stands_in(server):
    party = Party(server)
    (ann, bob), seat = party.devices, party.seat_ids()[0]
    assert (may_delete(ann), may_delete(bob)) == (True, False)
    bob.do(f"/seats/{seat}/take")
    assert (may_delete(ann), may_delete(bob)) == (True, False)
    link = bob.link_to(seat, reissue=True)
    assert [may_delete(each) for each in (ann, bob, claimed(server, link, "Ann"))] == [False] * 3
    ann.follow_link(link, "Ann")
    assert may_delete(ann)
    ann.do("/abandon", version=0)
    if not party.view()["result"]:
        bob.do("/vote", vote=bob.vote_id(), agree=True)
    ann.path = bob.path = bob.do("/rematch").headers["location"]
    assert (may_delete(ann), may_delete(bob)) == (True, False)


def test_the_hosts_own_link_gives_the_role_to_their_other_device_and_not_to_a_friend(server):
    party = Party(server)
    ann, seat = party.host, party.seat_ids()[0]
    link = ann.link_to(seat)
    phone, friend = claimed(server, link, "Ann"), claimed(server, link, "Cy")
    assert [may_delete(each) for each in (ann, phone, friend)] == [True, True, False]
    for each in (ann, phone):
        each.do(f"/seats/{seat}/release")
    assert may_delete(friend)


def test_no_write_that_is_under_way_brings_a_deleted_game_back(server):
    party = Party(server)
    ann, bob = party.devices
    with ThreadPoolExecutor(8) as pool:
        for number in range(16):
            pool.submit(*((ann.post, "/delete") if number == 6 else (lambda: bob.post("/invite", open=True),)))
    assert server.sql("select id from game where id = ?", party.id) == []


def test_a_game_that_cannot_be_opened_can_be_hidden_and_deleted(own_server):
    party = Party(own_server)
    own_server.kill()
    own_server.sql("update game set rules_version = 999")
    own_server.start()
    assert party.host.http.get(party.host.path).status_code == 409
    assert "Hide the game" in party.host.page("/manage")
    party.host.do("/hide", hidden=True)
    party.host.do("/delete")
    assert own_server.sql("select id from game union all select game_id from hidden_game") == []
