"""The lobby, invites, and seats changing hands."""

import pytest

from app.rules.moves import Develop
from tests.servers import Device, Party, text_of


def everything_stored(server):
    return [server.sql(f"select * from {table}") for table in ("game", "seat", "seat_grant", "log", "message")]


def test_the_host_orders_the_seats_and_sets_the_game_up(server):
    party = Party(server, ("Ann", "Bob", "Cy"), start=False)
    assert server.http.get(f"/api/games/{party.id}").json()["code"] == "not_started"
    party.host.do(f"/seats/{party.seat_ids()[2]}/position", position=0)
    party.host.do("/setup", city="Newtown", money=8)
    party.devices[1].do("/seats", name="Di")
    party.host.do("/start")
    view = party.view()
    assert (view["players"], view["city"], view["treasury"]) == (["Cy", "Ann", "Bob", "Di"], "Newtown", 8)
    assert 'data-mine="2 3"' in party.devices[1].page()
    assert party.host.post(f"/seats/{party.seat_ids()[0]}/leave").status_code == 409


def test_a_guest_stands_in_for_the_host_only_when_the_host_has_gone(server):
    party = Party(server, start=False)
    with party.host.socket() as socket:
        socket.recv(5)
        for path, values in [
            ("/start", {}),
            ("/invite", {"open": False}),
            ("/setup", {"city": "X", "money": 8}),
            (f"/seats/{party.seat_ids()[0]}/leave", {}),
        ]:
            assert party.devices[1].post(path, **values).status_code == 403
    assert Party(server, start=False).devices[1].post("/start").status_code == 204


def test_a_table_seats_four_with_different_names(server):
    party = Party(server, ("Ann", "Bob", "Cy"), start=False)
    late, later = Device(server), Device(server)
    assert "called ann already" in late.follow_link(party.host.invite(), " ann ").text
    assert [late.follow_link(party.host.invite(), "Di").status_code for _ in range(2)] == [303, 303]
    assert "All seats are taken" in later.follow_link(party.host.invite(), "Ed").text
    assert len(party.seat_ids()) == 4


def test_when_the_host_leaves_the_lobby_the_next_player_is_host(server):
    party = Party(server, start=False)
    party.host.do(f"/seats/{party.seat_ids()[0]}/leave")
    assert server.sql("select name, host from seat where game_id = ?", party.id) == [("Bob", 1)]
    assert "at least one person" in party.devices[1].post(f"/seats/{party.seat_ids()[0]}/leave").text


def test_an_invite_can_be_revoked_and_renewed(server):
    party = Party(server, start=False)
    old = party.host.invite()
    party.host.do("/invite", open=False)
    assert Device(server).follow_link(old, "Cy").status_code == 404
    party.host.do("/invite", open=True)
    assert Device(server).follow_link(old, "Cy").status_code == 404
    assert Device(server).follow_link(party.host.invite(), "Cy").status_code == 303


@pytest.mark.parametrize("addition", ["", ".", ").", "/", "?fbclid=123&utm_source=chat", "%20see%20you", "%E2%80%8B"])
def test_opening_a_link_changes_nothing_and_survives_what_chat_apps_add(server, addition):
    party = Party(server, start=False)
    links = [party.host.invite(), party.host.link_to(party.seat_ids()[1]), party.host.path]
    before = everything_stored(server)
    for link in links:
        with server.client(follow_redirects=True) as preview:
            assert [preview.request(method, link + addition).status_code for method in ("HEAD", "GET")] == [200, 200]
    assert everything_stored(server) == before


def test_a_seat_comes_to_another_device_by_its_own_link_or_from_the_host(server):
    party = Party(server)
    phone, cleared = Device(server), Device(server)
    phone.follow_link(party.host.link_to(party.seat_ids()[0]), "Ann")
    party.make(Develop("A"), phone)
    party.make(party.good_move(), party.host)
    party.until(lambda public: public.active_seat == 1)
    cleared.follow_link(party.host.link_to(party.seat_ids()[1]), "Bob")
    party.make(party.good_move(), cleared)
    assert party.view()["version"] == party.version


def test_a_latecomer_only_watches(server):
    party = Party(server)
    late, seat = party.stranger(), party.seat_ids()[0]
    assert "The game has started" in late.follow_link(party.host.invite(), "Cy").text
    assert "You are watching" in late.page()
    before = everything_stored(server)
    attempts = {
        "/moves": {"version": 0, "move": '{"type": "develop", "board": "A"}'},
        "/swap": {"seat": 0},
        "/undo": {"version": 0},
        "/rewind": {"version": 0, "before": 1},
        "/abandon": {"version": 0},
        "/vote": {"vote": "x", "agree": True},
        "/suggest": {"moves": "[]"},
        "/chat": {"text": "Hello"},
        "/rematch": {},
        "/setup": {"money": 8, "city": "X"},
        "/start": {},
        "/invite": {"open": False},
        "/play-for-absent": {"allowed": True},
        "/seats": {"name": "Cy"},
        **{
            f"/seats/{seat}/{action}": {"name": "Cy", "position": 0}
            for action in ("position", "name", "link", "leave", "take", "release")
        },
    }
    assert {path: late.post(path, **values).status_code for path, values in attempts.items()} == dict.fromkeys(
        attempts, 403
    )
    assert everything_stored(server) == before


def test_the_host_leaves_on_their_turn_and_the_others_hand_the_seat_on(server):
    party = Party(server)
    newcomer = Device(server)
    newcomer.follow_link(party.devices[1].link_to(party.seat_ids()[0]), "Cy")
    party.make(Develop("A"), newcomer)
    assert party.view()["players"] == ["Cy", "Bob"]
    assert "Cy now plays the seat that was Ann’s" in text_of(party.devices[1].page())


def test_a_seat_can_be_played_from_another_players_device_and_taken_back(server):
    party = Party(server)
    seat, bob = party.seat_ids()[0], party.devices[1]
    bob.do(f"/seats/{seat}/take")
    link = bob.link_to(seat)
    party.make(Develop("A"), bob)
    party.host.link_to(seat, reissue=True)
    assert party.send(bob, party.good_move()).status_code == 403
    assert Device(server).follow_link(link, "Ann").status_code == 404
    party.make(party.good_move())


def test_reissuing_a_seat_locks_its_devices_out(server):
    party = Party(server)
    party.host.link_to(party.seat_ids()[1], reissue=True)
    assert party.devices[1].post("/chat", text="Still here?").status_code == 403


def test_a_guest_cannot_take_the_seat_of_someone_who_is_here(server):
    party = Party(server)
    with party.host.socket() as socket:
        socket.recv(5)
        for action in ("take", "link", "name"):
            assert (
                "Ann is at the table" in party.devices[1].post(f"/seats/{party.seat_ids()[0]}/{action}", name="X").text
            )


def test_an_absent_players_turn_may_be_played_if_the_table_allows_it_and_is_logged_under_both_names(server):
    party = Party(server)
    bob = party.devices[1]
    assert party.send(bob, Develop("A")).status_code == 403
    party.host.do("/play-for-absent", allowed=True)
    assert "let anyone play an absent player’s turn" in party.host.page()
    party.make(Develop("A"), bob)
    assert "Bob , for Ann, developed board A" in text_of(bob.page())
    with party.host.socket() as socket:
        socket.recv(5)
        assert party.send(bob, party.good_move()).status_code == 403


def test_the_home_page_lists_this_devices_games_and_no_others(server):
    party = Party(server)
    assert party.host.path in party.devices[1].http.get("/").text
    assert party.host.path not in party.stranger().http.get("/").text


def test_a_rematch_has_the_same_seats_and_everyone_gets_the_same_one(server):
    party = Party(server)
    assert party.host.post("/rematch").status_code == 409
    party.until()
    (path,) = {device.do("/rematch").headers["location"] for device in party.devices}
    party.host.http.post(f"{path}/start").raise_for_status()
    view = server.http.get(path.replace("/g/", "/api/games/")).json()
    assert (view["players"], view["version"], view["known_deal"]) == (["Ann", "Bob"], 0, False)
    assert 'data-mine="1"' in party.devices[1].http.get(path).text
