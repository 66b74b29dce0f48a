"""A player's name, colour and language, and the field that opens a pasted link."""

import re

import pytest

from tests.big_screens import BigScreen, screen_link
from tests.groups import Friends
from tests.players import another_device, device_link, seats_of, words_on
from tests.servers import FRIENDLY_HOST, Device, Party, eventually

SOME_KEY = "abcdefghijklmnopqrstuvwxyz"


def describe(device, name, colour):
    return device.http.post("/me", data={"name": name, "colour": colour})


def offered_name(device, path):
    return re.search(r'name="(?:name|player)"[^>]*value="([^"]*)"', device.http.get(path).text)[1]


def colours_in(page):
    return list(dict.fromkeys(re.findall(r'"avatar colour-(\w+)"', page)))


def test_the_name_of_the_first_seat_is_offered_at_every_later_one(server):
    bob, other = Party(server).devices[1], Party(server, ("Cy",), start=False, commission="mill-town", deal="")
    invite, link = other.host.invite(), other.host.link_to(other.seat_ids()[0])
    assert {offered_name(bob, path) for path in ("/", "/me", "/levels/1", invite, link)} == {"Bob"}
    assert "Commission: The mill town" in words_on(bob, invite)
    bob.follow_link(invite, "Bobby")
    assert offered_name(bob, "/") == "Bob"
    assert describe(bob, " <i>Rob</i> ", "teal").status_code == 303
    assert offered_name(bob, "/") == "&lt;i&gt;Rob&lt;/i&gt;"
    assert "<i>" not in bob.http.get("/me").text


def test_a_seat_link_offers_the_seats_name_to_a_player_who_sits_there_already(server):
    party = Party(server)
    assert offered_name(party.devices[1], party.host.link_to(party.seat_ids()[0])) == "Ann"


def test_a_tutorial_gives_no_name_and_looking_around_stores_nothing(server):
    device, count = Device(server), "select count(*) from player union all select count(*) from device"
    before = server.sql(count)
    assert [device.http.get(path).status_code for path in ("/", "/me", "/me/link/state")] == [200] * 3
    device.http.post("/language", data={"code": "en"})
    assert server.sql(count) == before
    device.http.post("/tutorial")
    assert offered_name(device, "/me") == ""


@pytest.mark.parametrize(
    ("name", "colour", "words"),
    [(" ", "teal", "cannot be empty"), ("x" * 41, "teal", "at most 40"), ("Rob", '"><b>', "one of the colours")],
)
def test_a_bad_name_or_colour_changes_nothing(server, name, colour, words):
    ann = Party(server, ("Ann",), start=False, deal="").host
    reply = describe(ann, name, colour)
    assert (reply.status_code, words in reply.text) == (422, True)
    assert (offered_name(ann, "/me"), colours_in(ann.page())) == ("Ann", ["violet"])


def test_a_colour_reaches_every_page_of_a_table_at_once(server):
    party = Party(server, start=False)
    (ann, bob), screen = party.devices, BigScreen(server, screen_link(party.host))
    describe(bob, "Bob", "green")
    assert colours_in(ann.page()) == colours_in(screen.get().text) == ["violet", "green"]
    ann.do("/start")
    with bob.socket() as socket:
        socket.recv(10)
        describe(ann, "Ann", "blue")
        eventually(lambda: colours_in(socket.recv(10)) == ["blue", "green"])
    assert colours_in(screen.get().text) == ["blue", "green"]
    bob.path = bob.http.post("/", data={"player": "Bob"}).headers["location"]
    assert colours_in(bob.page()) == ["green"]


def test_whoever_had_a_colour_first_keeps_it_and_the_page_says_who_has_which(server):
    friends = Friends(server)
    ann, bob = friends.devices
    friends.start(path="")
    assert "Violet Teal Bob Pink" in words_on(ann, "/me")
    describe(ann, "Ann", "teal")
    describe(bob, "Rob", "teal")
    assert colours_in(ann.page()) == colours_in(friends.page()) == ["violet", "teal"]


def test_a_seat_that_bears_the_players_name_follows_it_into_the_next_game(server):
    party = Party(server)
    ann, bob = party.devices
    alone = bob.http.post("/", data={"player": ["Bob", "ROB"]}).headers["location"]
    party.abandon()
    describe(bob, "Rob", "teal")
    describe(ann, "Anna", "violet")
    tables = (ann.path, ann.do("/rematch").headers["location"], alone)
    names = [server.sql("select name from seat where game_id = ? order by position", path[3:]) for path in tables]
    assert names == [[("Anna",), ("Rob",)], [("Anna",), ("Rob",)], [("Bob",), ("ROB",)]]


def test_the_language_comes_from_the_browser_and_then_follows_the_player(server):
    def stored():
        query = "select language from player join seat_grant on player = player.id where seat_id = ?"
        return server.sql(query, party.seat_ids()[1])[0][0]

    party, bob = Party(server, ("Ann",), start=False, deal=""), Device(server)
    bob.http.headers["Accept-Language"] = "de-AT"
    bob.follow_link(party.host.invite(), "Bob")
    assert stored() == "de"
    phone = another_device(bob, **{"Accept-Language": "en"})
    assert ('lang="de"' in phone.page()[:100], stored()) == (True, "de")
    phone.http.post("/language", data={"code": "zh_Hant"})
    assert ('lang="zh-Hant"' in bob.http.get("/rules").text[:100], stored()) == (True, "zh_Hant")


def test_sharing_taking_or_claiming_a_seat_gives_that_seat_only(server):
    party, cy = Party(server), Device(server)
    (ann, bob), seats = party.devices, party.seat_ids()
    others = [each.http.post("/", data={"player": "Alone"}).headers["location"] for each in (ann, bob, cy)]
    cy.follow_link(ann.link_to(seats[0]), "Ann")
    bob.do(f"/seats/{seats[0]}/take")
    ann.follow_link(bob.link_to(seats[1]), "Bob")
    assert [seats_of(each) for each in (ann, bob, cy)] == ["0 1", "0 1", "0"]
    assert [[seats_of(each, path) for path in others] for each in (ann, bob, cy)] == [
        ["0", "", ""],
        ["", "0", ""],
        ["", "", "0"],
    ]
    assert [offered_name(each, "/me") for each in (ann, bob, cy)] == ["Ann", "Bob", "Alone"]
    assert {each.http.get("/me").text.count("/me/devices/") for each in (ann, bob, cy)} == {1}


def test_taking_a_seat_back_keeps_it_on_all_of_ones_own_devices(server):
    party, cy = Party(server), Device(server)
    phone, seat = another_device(party.host), party.seat_ids()[0]
    cy.follow_link(party.host.link_to(seat), "Ann")
    assert "shared by 2 players" in words_on(phone, phone.path)
    party.host.link_to(seat, reissue=True)
    assert (seats_of(phone), seats_of(cy)) == ("0", "")


@pytest.mark.parametrize(
    ("pasted", "path"),
    [
        (f"http://{FRIENDLY_HOST}/join/{SOME_KEY}", f"/join/{SOME_KEY}"),
        (f" {FRIENDLY_HOST.upper()}/seat/{SOME_KEY}.\n", f"/seat/{SOME_KEY}"),
        (f"來玩吧https://{FRIENDLY_HOST}/g/{SOME_KEY}/log?x=1 (now)", f"/g/{SOME_KEY}"),
        (f"https://elsewhere.example/x http://{FRIENDLY_HOST}/group/{SOME_KEY}", f"/group/{SOME_KEY}"),
    ],
)
def test_a_pasted_link_of_this_server_is_opened(server, pasted, path):
    assert Device(server).http.post("/me/open", data={"link": pasted}).headers["location"] == path


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        (f"https://elsewhere.example/join/{SOME_KEY}", "leads to elsewhere.example"),
        (f"http://{FRIENDLY_HOST}@elsewhere.example/join/{SOME_KEY}", "leads to elsewhere.example"),
        (f"http://{FRIENDLY_HOST}//elsewhere.example/", "no link"),
        (f"http://{FRIENDLY_HOST}/join/abc", "no link"),
        ("javascript:alert(1)", "no link"),
        ("a" * 50_000, "no link"),
    ],
    ids=range(6),
)
def test_any_other_pasted_text_is_refused(server, pasted, words):
    reply = Device(server).http.post("/me/open", data={"link": pasted})
    assert (reply.status_code, words in reply.text) == (422, True)


def test_a_pasted_device_link_leads_to_its_question(server):
    link = device_link(Party(server).host)
    assert Device(server).http.post("/me/open", data={"link": FRIENDLY_HOST + link}).headers["location"] == link
