"""What the pages say is true, and in a player's words."""

import re
from urllib.parse import unquote

import pytest

from app.rules.moves import EndMilestone, Exchange
from app.web.views.own_games import GAMES_ON_A_PAGE
from tests.servers import KEY, ApiGame, Device, Party, text_of


def test_a_branch_keeps_the_hints_and_the_rewinds_that_led_to_its_position(server):
    party = Party(server, ("Ann",))
    for _ in range(3):
        party.host.do("/hint")
        party.make(party.good_move())
    party.host.do("/rewind", version=3, before=2)

    def marks(device, at):
        device.path = device.do("/branch", at=at).headers["location"]
        view = server.http.get(f"/api/games/{device.path[3:]}").json()
        return view["hints_used"], view["rewound"]

    assert marks(party.host, 1) == (3, True)
    assert marks(party.host, 0) == (1, True)
    party.host.path = f"/g/{party.id}"
    assert marks(party.host, 0) == (1, False)


@pytest.mark.parametrize(
    ("help_had", "counts"),
    [
        ("update game set hints_used = 0 where id = ?", True),
        ("update game set hints_used = 79 where id = ?", False),
        ("update game set rewound_before = 1 where id = ?", False),
        ("update log set why = '[]' where game_id = ? and version = 1", False),
        (
            "insert into log select game_id, 999, 0, 'rewind', 0, 0, 1, null, 0, null, null, null from log"
            " where game_id = ? and version = 1",
            False,
        ),
    ],
)
def test_only_a_game_without_help_is_ones_best(server, help_had, counts):
    party = Party(server, ("Ann",))
    party.until()
    server.sql("update game set known_deal = 0 where id = ?", party.id)
    server.sql(help_had, party.id)
    assert (f"Your best: {party.public.result.score}" in party.host.http.get("/").text) == counts


def test_the_home_page_lists_the_latest_cities_and_leads_to_the_older_ones(server):
    device = Device(server)
    games = [device.http.post("/", data={"player": ["A", "B"]}).headers["location"] for _ in range(GAMES_ON_A_PAGE + 2)]
    device.path = games[0]
    device.do("/moves", version=0, move='{"type":"develop","board":"A"}')
    first = device.http.get("/").text
    second = device.http.get(re.search(r'href="([^"]*)">Older cities', first)[1]).text
    assert re.findall(f'<a href="(/g/{KEY})"', first + second) == [games[0], *games[:0:-1]]
    assert (first.partition('id="cities"')[2].count("A and B"), "Newer cities" in first, "Older cities" in second) == (
        GAMES_ON_A_PAGE,
        False,
        False,
    )


def test_a_refusal_names_the_districts_and_no_id_or_version(server):
    party = Party(server)
    party.until(lambda public: public.city.tiles and public.phase == "turn")
    bob, numbers = (
        party.devices[1],
        [str(at + 1) for at, each in enumerate(party.public.city.districts) if not each.kinds],
    )
    assert re.findall(r"\d", text_of(party.send(bob, EndMilestone()).text)) == numbers
    anns = party.public.hands[0][0].id
    assert text_of(party.send(bob, Exchange(anns)).text).startswith(
        "The player whose turn it is does not hold that card"
    )
    assert text_of(bob.post("/undo", version=99).text) == "The game has moved on, so nothing was done. Look again. OK"


@pytest.mark.parametrize("at", ["1.", "1),", "1 and then"])
def test_a_link_to_a_position_survives_what_a_chat_app_adds(server, at):
    party = Party(server)
    party.until(lambda public: public.city.tiles)
    assert "Move 1 of 2" in party.host.page(f"/replay?at={at}")


def test_a_player_is_spared_the_validators_english_and_a_script_is_told_the_field(server):
    party = Party(server)
    party.host.http.headers["Accept-Language"] = "de"
    address, form = party.host.http.get(f"{party.host.path}/replay?at=vierzig"), party.host.post("/moves", version="x")
    assert (address.status_code, form.status_code, "vierzig" in address.text) == (422, 422, True)
    assert not re.search("Input|valid|version", text_of(address.text + form.text))
    assert "players" in server.http.post("/api/games", json={}).json()["message"]


@pytest.mark.parametrize(("language", "script"), [("en", "[A-Za-z]+"), ("zh-TW", "[\u4e00-\u9fff]+")])
def test_a_citys_default_name_follows_the_language(server, language, script):
    page = server.http.get("/", headers={"Accept-Language": language}).text
    assert re.fullmatch(script, re.search(r'name="city"[^>]*value="([^"]*)"', page)[1])


@pytest.mark.parametrize(
    ("city", "file"),
    [
        ("दिल्ली", "दिल्ली"),
        ("علی\u200cپور", "علی\u200cپور"),
        ("👩🏽\u200d🚒 Town", "👩🏽\u200d🚒-Town"),
        ('../"a"', "a"),
    ],
)
def test_a_download_is_called_after_its_city(server, city, file):
    device = Device(server)
    device.path = device.http.post("/", data={"player": "Ann", "city": city}).headers["location"]
    assert unquote(device.do("/export").headers["content-disposition"]).endswith(f"''{file}.json")


def test_the_api_keeps_names_as_they_were_typed_and_the_page_tells_them_apart(server):
    game = ApiGame(server, players=("Ann", "An\u200bn", "\u3164", "שרה"))
    assert game.view()["players"] == ["Ann", "An\u200bn", "\u3164", "שרה"]
    page = server.http.get(f"/g/{game.id}").text
    assert re.findall(r'<h2 id="name-\d">(.*?)</h2>', page) == [
        "Ann #1",
        "An\u200bn #2",
        "#3",
        "\u2068שרה\u2069",
    ]


def test_a_switch_that_a_guest_may_not_use_is_disabled_and_says_why(server):
    party = Party(server)

    def is_disabled():
        return " disabled" in re.search('<button[^>]*id="absent-switch"[^>]*>', party.devices[1].page())[0]

    assert not is_disabled()
    with party.host.socket() as socket:
        socket.recv(15)
        assert (is_disabled(), "is for the host, Ann, to change" in party.devices[1].page()) == (True, True)
