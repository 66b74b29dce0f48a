"""Who may use each route, the password, and the limits."""

import hmac
import re
import socket
import sqlite3
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode

from app.packs.cleanup import FILE_BYTES
from app.store.files import FILE_NAME
from app.web.api import routes
from app.web.application import PAGES
from app.web.rate_limits import BODY_BYTES_OF_AN_ADDRESS, SOCKETS_FOR_WATCHING, Rate, sender_of
from app.web.routing import GuardedRoute
from tests.big_screens import BigScreen, screen_link
from tests.groups import Friends, visiting
from tests.operators import Operator
from tests.players import another_device, device_link, removals
from tests.servers import KEY, ApiGame, Device, Party, Server, eventually

PASSWORD = "öffne dich"
DEVELOP = '{"type":"develop","board":"A"}'

# Every route, by who may use it. One that is missing here fails the first test.
ANYONE = """/ /healthz /rules /rules/big-tiles /rules/cards /docs /standard-pack.toml /workshop /import POST:/language
    /groups POST:/unlock /api/commissions /commissions/{commission} /levels/{scenario}
    /next /next/count /hidden POST:/deleted/dismiss POST:/group-notices/dismiss
    /manifest.webmanifest /service-worker.js /icons/{icon}.png"""
WITH_ITS_LINK = """/join/{text:path} POST:/join/{invite} /seat/{text:path} POST:/seat/{secret} /challenge/{text:path}
    /group/{text:path} POST:/group/{key}
    /challenge/{key}/postcard.svg /tv/{key} /tv/{key}/ /tv/{key}/parts /tv/{key}/live
    /device/{text:path} POST:/device/{secret}"""
WITH_THE_GAMES_ID = """/api/games/{id} /api/games/{id}/options ~ ~/ ~/live ~/log ~/parts ~/sheets/{name}
    ~/placements ~/payoffs ~/district ~/plan ~/quote ~/cards ~/packs ~/replay ~/replay/moment ~/call
    ~/look-back ~/studies/{kind} ~/postcard.svg ~/big-screen ~/manage ~/missed"""
WITH_THE_PASSWORD = """POST:/ POST:/tutorial POST:/import POST:/api/games POST:/api/games/import POST:/challenge/{key}
    POST:/groups POST:~/group
    POST:/commissions/{commission} POST:/levels/{scenario} POST:/workshop POST:/workshop/upload
    POST:~/branch POST:~/rematch POST:~/packs/upload"""
SEATED = """/api/games/{id}/hint /api/games/{id}/export POST:/api/games/{id}/moves POST:~/moves POST:~/swap POST:~/undo
    POST:~/rewind POST:~/abandon POST:~/vote POST:~/vote/go-on
    POST:~/seen POST:~/hide
    ~/group POST:~/group POST:~/group/answer
    POST:~/suggest POST:~/hint POST:~/bots/pause POST:~/chat POST:~/rematch
    POST:~/tutorial/leave POST:~/export POST:~/branch POST:~/studies/review POST:~/bots POST:~/seats
    POST:~/boards/shuffle POST:~/boards/turn POST:~/boards/move POST:~/big-screen POST:~/big-screen/revoke"""
THE_HOST = """POST:~/invite POST:~/play-for-absent POST:~/hints POST:~/seats/{seat}/position POST:~/seats/{seat}/name
    POST:~/seats/{seat}/link POST:~/seats/{seat}/{action} POST:~/setup POST:~/start POST:~/scenario POST:~/specials
    POST:~/options POST:~/modules POST:~/mild-news POST:~/boards/draw POST:~/boards/other-land POST:~/packs
    POST:~/over-days POST:~/packs/upload ~/delete POST:~/delete"""
# These act on the visitor's own player. The tests in `players/` show that they reach nobody else's.
A_PLAYER = "/me POST:/me POST:/me/open POST:/me/link /me/link/state /me/devices/{handle} POST:/me/devices/{handle}"
# These act on the visitor's own device. The tests in `alerts/` show that they reach no other.
A_DEVICE = "/alerts/subscription POST:/alerts/subscribe POST:/alerts/unsubscribe POST:/alerts/test"
A_MEMBER = """^ ^/changes ^/cities/{id}.svg ^/commissions/{commission} ^/levels/{scenario} ^/settings
    POST:^ POST:^/commissions/{commission} POST:^/levels/{scenario} POST:^/leave"""
THE_FOUNDER = "POST:^/name POST:^/link POST:^/founder POST:^/remove"
THE_OPERATOR = """/operator /operator/ /operator/delete POST:/operator/delete POST:/operator/backup
    POST:/operator/test-alert POST:/operator/sign-out"""
WITH_AN_OPERATORS_LINK = "/operator/link/{text:path} POST:/operator/link/{key}"
# It fills any form.
VALUES = {
    **dict.fromkeys(["version", "seat", "before", "position", "at", "x", "y"], 0),
    **dict.fromkeys(["agree", "paused", "open", "allowed", "on", "mild", "hidden"], True),
    **dict.fromkeys(["vote", "text", "value", "city", "board", "player", "card"], "A"),
    **{"move": DEVELOP, "moves": "[]", "money": 12, "scenario": "1", "name": "scenario", "count": 2},
}


def listed(*groups):
    return [
        route.replace("~", "/g/{id}").replace("^", "/groups/{group}") for group in groups for route in group.split()
    ]


def ask(device, route, **names):
    path = (
        route.removeprefix("POST:")
        .replace(":path", "")
        .format(
            **{"action": "leave", "name": "stock", "kind": "par", "commission": "mill-town", "scenario": "1"}
            | {"icon": "icon-192"}
            | names
        )
    )
    if not route.startswith("POST:"):
        return device.http.get(path, params=VALUES)
    if path.startswith("/api/"):
        return device.http.post(path, json={"players": ["A"]})
    files = {"file": ("a", "a")} if path.endswith(("upload", "import")) else None
    return device.http.post(path, data=VALUES, files=files)


def test_every_route_is_listed_here():
    served = [route for router in (routes.router, *PAGES) for route in router.routes]
    found = {"POST:" * ("POST" in getattr(route, "methods", ())) + route.path for route in served}
    # Those of a draft all follow one rule, which `workshop/test_owners.py` tries on each of them.
    found = {route for route in found if "/workshop/{draft_id}" not in route}
    assert found == set(
        listed(ANYONE, A_PLAYER, A_DEVICE, WITH_ITS_LINK, WITH_THE_GAMES_ID, WITH_THE_PASSWORD, SEATED, THE_HOST)
        + listed(A_MEMBER, THE_FOUNDER)
        + listed(THE_OPERATOR, WITH_AN_OPERATORS_LINK)
    )
    sockets = ["/g/{id}/live", "/tv/{key}/live"]
    assert [route.path for route in served if not isinstance(route, GuardedRoute)] == sockets


def test_a_stranger_may_look_and_change_nothing_and_a_guest_is_no_host(server):
    lobby, running = Party(server, start=False), Party(server)
    stranger, stored = running.stranger(), "select * from game join seat on game.id = game_id where game_id in (?, ?)"
    before = server.sql(stored, lobby.id, running.id), running.view()

    def statuses(device, group, **names):
        return {route: ask(device, route, **names).status_code for route in listed(group) if not route.endswith("live")}

    assert set(statuses(stranger, ANYONE).values()) == {200, 303}
    assert set(statuses(stranger, WITH_THE_GAMES_ID, id=running.id).values()) == {200, 409, 422}
    unknown = dict.fromkeys(["id", "text", "invite", "secret", "key", "seat"], running.id[::-1])
    assert set(statuses(stranger, f"{WITH_ITS_LINK} {WITH_THE_GAMES_ID} {SEATED} {THE_HOST}", **unknown).values()) == {
        404
    }
    assert {ask(Device(server), route).status_code for route in listed(A_DEVICE)} == {401}
    for device, status in ((stranger, 403), (Device(server), 401)):
        for party, group in ((running, SEATED), (lobby, THE_HOST)):
            found = statuses(device, group, id=party.id, seat=party.seat_ids()[0])
            assert {route: each for route, each in found.items() if each != status} == {}
    with lobby.host.socket() as host_is_here:
        host_is_here.recv(5)
        assert set(statuses(lobby.devices[1], THE_HOST, id=lobby.id, seat=lobby.seat_ids()[0]).values()) == {403}
    assert (server.sql(stored, lobby.id, running.id), running.view()) == before


def test_a_group_is_to_a_stranger_as_if_it_were_not_there_and_a_member_is_no_founder(server):
    friends = Friends(server)
    game_id, member = friends.start(), friends.devices[1]
    friends.abandon()
    before = server.sql("select * from player_group where id = ?", friends.id), friends.member_ids(), friends.game_ids()

    def answers(device, routes, group):
        replies = [ask(device, route, group=group, id=game_id) for route in listed(routes)]
        return [(reply.status_code, reply.text) for reply in replies]

    for stranger in (Device(server), visiting(server), Friends(server, ["Eve"]).founder):
        found = answers(stranger, f"{A_MEMBER} {THE_FOUNDER}", friends.id)
        assert found == answers(stranger, f"{A_MEMBER} {THE_FOUNDER}", friends.id[::-1])
        assert {status for status, _text in found} == {404}
    eves = Friends(server, ["Eve"])
    assert eves.founder.http.get(f"{eves.path}/cities/{game_id}.svg").status_code == 404
    assert {status for status, _text in answers(member, THE_FOUNDER, friends.id)} == {403}
    after = server.sql("select * from player_group where id = ?", friends.id), friends.member_ids(), friends.game_ids()
    assert after == before
    assert {status for status, _text in answers(member, A_MEMBER, friends.id)} == {200, 303}


def test_the_operators_routes_refuse_a_host_and_another_site(server):
    party, operator = Party(server), Operator(server)
    operator.http.headers["Sec-Fetch-Site"] = "same-site"
    for route in listed(THE_OPERATOR):
        assert ask(party.host, route).status_code == 401
        assert ask(operator, route).status_code in ((403,) if route.startswith("POST:") else (200, 303))
    # A session's key is no link.
    key = operator.cookie().partition("=")[2]
    assert {ask(party.host, route, text=key, key=key).status_code for route in listed(WITH_AN_OPERATORS_LINK)} == {404}


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    settings = {"SKYLINE_PASSWORD": PASSWORD, "SKYLINE_RATE_LIMIT": "on", "SKYLINE_TRUSTED_PROXIES": "127.0.0.1"}
    with Server(tmp_path_factory.mktemp("guarded"), **settings) as server:
        yield server
    assert PASSWORD not in server.log


def unlocked(server, address):
    device = Device(server)
    device.http.headers["X-Forwarded-For"] = address
    device.http.post("/unlock", data={"password": PASSWORD})
    return device


def test_the_password_guards_every_way_to_make_a_game_or_upload_and_a_guest_needs_none(guarded):
    host, guest = unlocked(guarded, "192.0.2.1"), Device(guarded)
    host.path = lobby = host.http.post("/", data={"player": "Ann", "start": "lobby"}).headers["location"]
    guest.follow_link(host.invite(), "Bob")
    assert ask(guest, "POST:/g/{id}/packs/upload", id=lobby[3:]).status_code == 401
    host.do("/start")
    guest.do("/abandon", version=0)
    host.do("/vote", vote=host.vote_id(), agree=True)
    names = {"id": lobby[3:], "key": re.search(f"/challenge/({KEY})", guest.page("/look-back"))[1]}
    games = guarded.sql("select count(*) from game")
    assert {ask(guest, route, **names).status_code for route in listed(WITH_THE_PASSWORD)[:-1]} == {401}
    assert guarded.sql("select count(*) from game") == games
    assert host.do("/rematch").headers["location"] == guest.do("/rematch").headers["location"]
    guest.http.cookies.update({name: value for name, value in host.http.cookies.items() if "pass" in name})
    assert guest.http.post("/tutorial").status_code == 401


def test_a_script_sends_the_password_and_guessing_is_slowed_for_that_address_alone(guarded):
    def create(password, address):
        headers = {"Authorization": f"Bearer {password}".encode(), "X-Forwarded-For": address}
        return guarded.http.post("/api/games", json={"players": ["A"]}, headers=headers)

    assert [create("guess", "192.0.2.2").status_code for _ in range(11)] == [401] * 10 + [429]
    assert int(create(PASSWORD, "192.0.2.2").headers["retry-after"]) > 0
    assert create(PASSWORD, "192.0.2.3").status_code == 201


def test_guessing_a_big_screens_key_is_slowed_for_that_address_alone(guarded):
    host, burst = unlocked(guarded, "192.0.2.8"), Rate.WRONG_SCREEN_KEYS.value[0]
    host.path = host.http.post("/", data={"player": "Ann"}).headers["location"]
    wrong, right, other = (
        BigScreen(guarded, path, **{"X-Forwarded-For": f"192.0.2.{address}"})
        for path, address in (("/tv/bbbb-bbbb-bbbb", 9), (screen_link(host), 9), (screen_link(host), 10))
    )
    assert {right.get("/parts").status_code for _ in range(burst + 1)} == {200}
    with pytest.raises(InvalidStatus):
        wrong.socket()
    assert [wrong.get("/parts" * (at % 2)).status_code for at in range(burst)] == [404] * (burst - 1) + [429]
    assert (right.get().status_code, "refresh" in right.get().headers, other.get().status_code) == (429, True, 200)
    with pytest.raises(InvalidStatus):
        right.socket()


def test_guessing_a_devices_link_is_slowed_for_that_address_alone(guarded):
    link, burst = device_link(unlocked(guarded, "192.0.2.30")), Rate.WRONG_DEVICE_LINKS.value[0]
    guesser = guarded.client(headers={"X-Forwarded-For": "192.0.2.31"})
    statuses = [guesser.request(("GET", "POST")[at % 2], f"/device/{'a' * 26}").status_code for at in range(burst + 1)]
    assert statuses == [404] * burst + [429]
    assert (guesser.get(link).status_code, guarded.http.get(link).status_code) == (429, 200)


def test_the_password_does_not_come_with_a_devices_link_and_goes_when_a_device_is_removed(guarded):
    laptop = unlocked(guarded, "192.0.2.32")
    phone = another_device(laptop)
    assert [each.http.post("/tutorial").status_code for each in (laptop, phone)] == [303, 401]
    phone.http.post(removals(phone)[0])
    assert laptop.http.post("/tutorial").status_code == 401


def test_guessing_a_groups_link_is_slowed_for_that_address_alone(guarded):
    link, burst = (
        Friends(guarded, ["Ann"], founder=unlocked(guarded, "192.0.2.31")).link(),
        Rate.WRONG_GROUP_LINKS.value[0],
    )

    def status(path, address):
        return guarded.http.get(path, headers={"X-Forwarded-For": f"192.0.2.{address}"}).status_code

    assert [status("/group/" + "a" * 26, 32) for _ in range(burst + 1)] == [404] * burst + [429]
    assert (status(link, 32), status(link, 33)) == (429, 200)


def test_a_pass_cannot_be_made_from_the_password_alone_and_outlasts_a_restart(guarded):
    device = unlocked(guarded, "192.0.2.5")
    guarded.kill()
    guarded.start()
    assert device.http.post("/tutorial").status_code == 303
    key = device.http.cookies["skyline_device"]
    made = hmac.new(PASSWORD.encode(), key.encode(), "sha256").hexdigest()
    assert (
        guarded.http.post("/tutorial", headers={"Cookie": f"skyline_device={key}; skyline_pass={made}"}).status_code
        == 401
    )


@pytest.mark.parametrize(
    ("back", "path"),
    [("/unlock", "/"), ("/g/abc/rematch", "/g/abc/"), ("//a℀b/", "/"), ("http://[", "/"), ("/rules", "/rules")],
)
def test_a_form_leads_back_only_to_a_page_that_can_be_opened(server, back, path):
    assert server.http.post("/unlock", data={"back": back}).headers["location"] == path


def test_an_address_can_have_only_so_many_files_on_their_way(server):
    head = f"POST /import HTTP/1.1\r\nHost: here\r\nX-Forwarded-For: 192.0.2.6\r\nContent-Length: {FILE_BYTES}\r\n\r\nx"

    def status(address):
        return server.http.post("/language", headers={"X-Forwarded-For": address}).status_code

    with ExitStack() as slow:
        for _ in range(BODY_BYTES_OF_AN_ADDRESS // FILE_BYTES):
            slow.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(head.encode())
        eventually(lambda: status("192.0.2.6") == 429)
        assert status("192.0.2.7") == 303
    eventually(lambda: status("192.0.2.6") == 303)


def test_an_address_makes_only_so_many_games(guarded):
    device, burst = unlocked(guarded, "192.0.2.4"), Rate.GAMES.value[0]
    statuses = [device.http.post("/api/games", json={"players": []}).status_code for _ in range(burst + 5)]
    assert (statuses[burst - 1], statuses[-1]) == (422, 429)


def test_forwarded_headers_count_only_from_a_trusted_proxy_and_a_full_server_takes_no_game(guarded, tmp_path):
    def is_secure(server):
        with server.client() as browser:
            return "Secure" in browser.get("/", headers={"X-Forwarded-Proto": "https"}).headers["set-cookie"]

    with Server(tmp_path / "data", SKYLINE_TRUSTED_PROXIES="none", SKYLINE_MAX_GAMES="1") as direct:
        assert (is_secure(guarded), is_secure(direct)) == (True, False)
        game = ApiGame(direct)
        assert direct.http.post("/api/games", json={"players": ["A"]}).json()["code"] == "server_full"
        game.until(lambda public: public.city.tiles)


def test_all_of_an_ipv6_network_is_one_sender():
    hosts = ("2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1", "::ffff:192.0.2.1")
    assert [sender_of({"client": (host, 0)}) for host in hosts] == [
        *["2001:db8::/64"] * 2,
        "2001:db8:0:1::/64",
        "192.0.2.1",
    ]


def test_watchers_cannot_take_the_sockets_that_players_need(server):
    party = Party(server)
    with ExitStack() as sockets:
        for _ in range(SOCKETS_FOR_WATCHING):
            sockets.enter_context(server.socket(party.id))
        with pytest.raises(InvalidStatus):
            sockets.enter_context(server.socket(party.id))
        assert 'data-version="0"' in sockets.enter_context(party.host.socket()).recv(10)


def handshake(game_id):
    return (
        f"GET /g/{game_id}/live HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    ).encode()


def test_a_client_that_hangs_up_at_any_moment_leaves_no_error_in_the_log(own_server):
    game, alive = ApiGame(own_server), b'{"type":"alive","visible":true}'
    for game_id in (game.id, "nowhere"):
        with socket.create_connection(("127.0.0.1", own_server.port)) as hasty:
            hasty.sendall(handshake(game_id))
    with socket.create_connection(("127.0.0.1", own_server.port)) as hasty:
        hasty.sendall(handshake(game.id))
        hasty.recv(1)
        hasty.sendall(
            Frame(Opcode.TEXT, alive).serialize(mask=True) * 4 + Frame(Opcode.CLOSE, b"").serialize(mask=True)
        )
    # Signals are read at a fixed pace, so these take longer than those.
    with own_server.socket(game.id) as patient:
        for _ in range(10):
            patient.send(alive.decode())
            eventually(lambda: patient.recv(10) == '{"type":"alive"}')
    assert "ERROR" not in own_server.log


def test_a_client_that_stops_reading_holds_up_nobody_and_the_server_stops_cleanly(own_server):
    game = ApiGame(own_server)
    with socket.socket() as stalled, own_server.socket(game.id) as reading:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", own_server.port))
        stalled.sendall(handshake(game.id))
        game.until()
        eventually(lambda: f'data-version="{game.version}"' in reading.recv(10))
        assert own_server.stop() == 0
    assert not (own_server.data_dir / f"{FILE_NAME}-wal").exists()
    own_server.start()


def test_another_site_cannot_have_a_players_browser_ask_for_a_hint_or_an_export(server):
    party = Party(server)
    for path in ("hint", "export"):
        reply = party.host.http.get(f"/api/games/{party.id}/{path}", headers={"Sec-Fetch-Site": "cross-site"})
        assert reply.status_code == 403


def test_a_locked_database_is_named_and_harms_nothing(server):
    game = ApiGame(server)
    with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert game.send(game.good_move()).json()["code"] == "database_locked"
    game.until(lambda public: public.city.tiles)
