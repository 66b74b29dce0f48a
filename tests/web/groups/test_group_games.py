"""Starting a group's games, what it earns in them, and the server's password."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

from app.tables.groups.next_game import MOST_GAMES_ON
from app.web.pages.groups.group_page import CITIES_ON_A_PAGE
from tests.big_screens import screen_link
from tests.game_lists import offers
from tests.groups import FIRST, SECOND, Friends, section, visiting
from tests.servers import SKYLINE, Device, Party, Server, clean_environment


def test_members_find_their_seats_waiting_and_the_line_up_is_offered_again(server):
    friends = Friends(server, ("Ann", "Bob", "Cy", "Di", "Ed"))
    ids, (ann, bob, cy, di, _ed) = friends.member_ids(), friends.devices
    assert friends.form()["member"] == ids[:4]
    for members, words in ((ids, "1 to 4 players, not 5"), (["nobody"], "no longer in the group")):
        assert words in friends.post(ann, member=members).text
    assert friends.game_ids() == []
    game_id = friends.start(cy, member=[ids[1]], over_days=True)
    view = server.http.get(f"/api/games/{game_id}").json()
    assert (view["commission"], view["status"]) == (FIRST.id, "playing")
    assert server.sql("select name, host from seat where game_id = ? order by position", game_id) == [
        ("Cy", 1),
        ("Bob", 0),
    ]
    assert [device.post("/chat", text="Hi").status_code for device in (bob, ann)] == [204, 403]
    assert (friends.form(bob)["member"], friends.form(bob)["over_days"]) == (ids[1:3], True)
    assert friends.form(di)["member"] == ids[1:4]


def test_second_taps_and_members_who_ask_at_once_get_one_game(server):
    friends = Friends(server)
    (ann, bob), form = friends.devices, friends.form()
    asked = [(ann, f"/commissions/{FIRST.id}"), (ann, f"/commissions/{FIRST.id}"), (bob, ""), (bob, "/levels/intro")]
    with ThreadPoolExecutor() as pool:
        tables = set(pool.map(lambda each: friends.post(*each, **form).headers["location"], asked))
    assert tables == {f"/g/{game_id}" for game_id in friends.game_ids()}
    assert len(tables) == 1
    # A page that shows the first game can start another, but not the same one twice.
    second = friends.start(path=f"/commissions/{SECOND.id}")
    assert friends.start(bob, f"/commissions/{SECOND.id}") == second
    assert len(friends.game_ids()) == 2


@pytest.mark.parametrize("sequel", ["again", "onward", "next_level"])
def test_the_ending_leads_to_the_game_that_was_started_on_the_groups_page(server, sequel):
    friends = Friends(server)
    bob, ending = friends.devices[1], f"/g/{friends.start()}"
    friends.abandon()
    friends.joined("Cy")
    second = friends.start(path="/levels/intro", level=1)
    assert "Join the next game" in bob.http.get(ending).text
    assert bob.http.post(f"{ending}/rematch", data={"sequel": sequel}).headers["location"] == f"/g/{second}"
    assert len(friends.game_ids()) == 2


@pytest.mark.parametrize("path", [f"/commissions/{SECOND.id}", "/levels/intro", ""])
def test_the_groups_page_leads_to_the_lobby_that_was_opened_at_the_ending(server, path):
    friends = Friends(server)
    friends.start()
    friends.abandon()
    lobby = friends.devices[1].do("/rematch").headers["location"]
    assert f"/g/{friends.start(path=path)}" == lobby


def test_the_ending_joins_a_game_that_was_on_before_it_but_none_that_leaves_a_player_out(server):
    friends = Friends(server)
    ann, bob = friends.devices
    second, first = friends.start(path=f"/commissions/{SECOND.id}"), friends.start()
    friends.abandon()
    friends.start(path="/levels/intro", member=[])
    ann.path = bob.path = f"/g/{first}"
    assert "Join the next game" not in ann.page()
    assert bob.do("/rematch", sequel="onward").headers["location"] == f"/g/{second}"


def test_the_ending_and_the_groups_page_at_once_make_one_game(server):
    friends = Friends(server)
    friends.start()
    friends.abandon()
    (ann, bob), form = friends.devices, friends.form()
    with ThreadPoolExecutor() as pool:
        asked = [pool.submit(friends.post, ann, "/levels/intro", **form), pool.submit(bob.post, "/rematch")]
    assert {each.result().headers["location"] for each in asked} == {f"/g/{friends.game_ids()[1]}"}


def test_the_home_page_offers_a_member_the_groups_next_game_unless_it_is_on(server):
    friends = Friends(server)
    bob = friends.devices[1]
    assert offers(bob)["next-commission"] == f"{friends.path}/commissions/{FIRST.id}"
    first = friends.start()
    assert "next-commission" not in offers(bob)
    friends.record_a_win(first, stars=3)
    friends.record_a_win(friends.start(path="/levels/intro", member=[]))
    assert offers(bob)["next-commission"] == f"{friends.path}/commissions/{SECOND.id}"
    assert offers(bob)["next-level"] == f"{friends.path}/levels/intro"
    friends.start(path="/levels/intro", level=1, member=friends.member_ids())
    assert "next-level" not in offers(bob)


def test_a_group_has_only_so_many_games_on(server):
    friends = Friends(server, ["Ann"])
    options = [{"level": level, "land": land} for level in range(8) for land in ("boxed", "new")]
    replies = [friends.post(friends.founder, "/levels/intro", **each) for each in options[: MOST_GAMES_ON + 1]]
    assert [reply.status_code for reply in replies] == [303] * MOST_GAMES_ON + [409]


def test_only_a_win_without_help_is_a_record_and_all_outlives_its_game(server):
    friends = Friends(server)
    friends.record_a_win(plain := friends.start(), stars=1, score=33)
    friends.record_a_win(helped := friends.start(), stars=3, score=77, hints=1)
    friends.record_a_win(level := friends.start(path="/levels/intro", level=2), score=44)
    friends.record_a_win(lost := friends.start(path=f"/commissions/{SECOND.id}"), stars=0, score=55)

    def earned():
        page = friends.page()
        return friends.stars(), [section(page, id) for id in ("group-records", "group-levels", "next-game")]

    stars, (records, levels, offers) = before = earned()
    assert (stars, re.findall(r"Score (\d+)", records)) == (3, ["44", "33"])
    assert ("Level 2 won" in levels, SECOND.name in offers, "Level 3" in offers) == (True, True, True)
    assert "Your record" not in visiting(server).http.get(f"/commissions/{FIRST.id}").text
    assert "The group’s record" in friends.page(path=f"/commissions/{FIRST.id}")
    command = [*SKYLINE, "games", "delete", plain, "--yes", "--data-dir", server.data_dir]
    subprocess.run(command, check=True, capture_output=True, env=clean_environment())
    for game_id in (helped, level, lost):
        friends.founder.http.post(f"/g/{game_id}/delete")
    assert (friends.game_ids(), earned()) == ([], before)


def test_a_played_win_comes_along_with_its_table_but_its_branch_and_import_earn_nothing(server):
    party = Party(server, ["Ann"])
    party.until()
    ann = party.host
    copies = [
        ann.do("/branch", at=party.version - 1).headers["location"],
        ann.http.post("/import", files={"file": ann.do("/export").content}).headers["location"],
        ann.http.post("/tutorial").headers["location"],
    ]
    for number, table in enumerate(copies):
        friends = Friends(server, ["Ann"], f"Copy {number}", ann, f"{table}/group")
        friends.record_a_win(*friends.game_ids())
        assert "on with help" not in section(friends.page(), "group-levels")
    friends = Friends(server, ["Ann"], founder=ann, at=f"{ann.path}/group")
    page = friends.page()
    assert "Won with help" in section(page, "group-levels")
    picture = ann.http.get(re.search(r'<img src="([^"]+)"', page)[1])
    assert len(ElementTree.fromstring(picture.text).findall("{*}g/{*}title")) == len(party.public.city.tiles)
    assert picture.headers["cache-control"].startswith("private, max-age=")
    ann.do("/branch", at=3)
    assert friends.game_ids() == [party.id]
    # The second request needs no replay, which a game of a later version would not survive.
    server.sql("update game set rules_version = 99 where id = ?", party.id)
    assert ann.http.get(picture.url.path).text == picture.text


def test_sequels_stay_in_the_group_and_a_game_taken_up_again_leaves_the_gallery(server):
    friends = Friends(server)
    ann, bob = friends.devices
    first = friends.start()
    friends.abandon()
    assert f"/cities/{first}.svg" in friends.page()
    ann.path = bob.path = bob.do("/rematch", sequel="resume").headers["location"]
    assert (f"/cities/{first}.svg" in friends.page(), ann.path in friends.page()) == (False, True)
    friends.abandon()
    ann.path = ann.do("/rematch", sequel="onward").headers["location"]
    assert len(friends.game_ids()) == 3
    assert f'href="{friends.path}"' in ann.page()


def test_a_game_without_a_member_leaves_the_group(server):
    friends, guest = Friends(server, ["Ann"]), Device(server)
    game_id = friends.start(path="")
    guest.follow_link(friends.founder.invite(), "Guest")
    [(seat,)] = server.sql("select id from seat where game_id = ? and host", game_id)
    friends.founder.do(f"/seats/{seat}/leave")
    assert friends.game_ids() == []


def test_the_gallery_is_paged(server):
    friends = Friends(server, ["Ann"])
    for _game in range(CITIES_ON_A_PAGE + 1):
        friends.record_a_win(friends.post(friends.founder, "/levels/intro").headers["location"].removeprefix("/g/"))
    pages = [re.findall(r"/cities/(\w+)\.svg", friends.page(path=f"?page={number}")) for number in (1, 2, 9)]
    oldest, *others = friends.game_ids()
    assert pages == [others[::-1], [oldest], [oldest]]


@pytest.mark.slow
def test_members_need_no_password_until_it_changes_and_it_opens_nothing_else(tmp_path):
    with Server(tmp_path / "data", SKYLINE_PASSWORD="first") as server:
        ann = visiting(server)
        assert ann.http.post("/groups", data={"group_name": "Ours", "name": "Ann"}).status_code == 401
        ann.http.post("/unlock", data={"password": "first"})
        friends, guest = Friends(server, ("Ann", "Bob", "Cy"), founder=ann), Device(server)
        _ann, bob, cy = friends.devices
        assert offers(cy) == {"next-commission": f"{friends.path}/commissions/{FIRST.id}"}
        friends.start(bob, "", member=[])
        guest.follow_link(bob.invite(), "Guest")
        assert (offers(guest), "Start a game of your own" in guest.http.get("/").text) == ({}, True)
        assert bob.http.post(f"{bob.path}/packs/upload", files={"file": "a"}).status_code == 401
        bob.do("/start")
        friends.abandon(bob, guest)
        fields = {"player": "Bob", "group_name": "Mine", "at": 0}
        others = ("/", "/tutorial", "/groups", f"/commissions/{FIRST.id}", f"{bob.path}/branch")
        assert {bob.http.post(path, data=fields).status_code for path in others} == {401}
        assert [device.post("/rematch").status_code for device in (guest, bob)] == [401, 303]

        def restart(password):
            server.kill()
            server._environment["SKYLINE_PASSWORD"] = password
            server.start()

        def may_start():
            return friends.post(cy, "/levels/intro").status_code == 303

        restart("second")
        assert (may_start(), bob.post("/rematch", sequel="resume").status_code) == (False, 401)
        assert 'type="password"' in friends.page(cy)
        guest.http.post("/unlock", data={"password": "second"})
        assert not may_start()
        bob.http.post("/unlock", data={"password": "second"})
        assert may_start()
        # What is stored is worth nothing without the server's key, which is not in the database.
        (server.data_dir / "skyline.key").unlink()
        restart("second")
        assert not may_start()


@pytest.mark.parametrize("is_over", [True, False])
def test_a_big_screen_follows_to_the_groups_next_game_once_its_own_is_over(server, is_over):
    friends = Friends(server)
    friends.start()
    path = screen_link(friends.founder)
    if is_over:
        friends.abandon()
    friends.start(path=f"/commissions/{SECOND.id}")
    assert (path in friends.founder.page("/big-screen")) == is_over
