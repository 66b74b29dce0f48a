"""The home page as the way in, and the pages of a commission and of the levels."""

import re

import pytest

from app.packs.reading import standard_pack
from tests.game_lists import offers
from tests.servers import Device, text_of

FIRST, SECOND, *_ = standard_pack().commissions.values()


def start(device, address, **fields):
    device.path = device.http.post(address, data={"player": ["Ann", "Bob"]} | fields).headers["location"]
    return device.http.get(device.path.replace("/g/", "/api/games/")).json()


def record_a_win(device, stars=None):
    """Progress is read from the stored result, so no game needs to be played."""
    result = "update game set score = 60, rating = 'grand', reason = 'finished', winning_score = 31, stars = ?"
    device.server.sql(f"{result} where id = ?", stars, device.path.removeprefix("/g/"))


def test_a_newcomer_meets_the_first_game_before_the_journey(server):
    home = Device(server).http.get("/").text
    assert 'class="offer"' not in home
    assert home.index('id="learn"') < home.index('id="new-city"') < home.index('id="journey"')
    assert home.index('href="/groups"') < home.index('id="new-city"')
    assert len(re.findall('href="/commissions/', home)) == 16


def test_a_commission_starts_from_its_page_and_its_win_leads_to_the_next(server):
    device, address = Device(server), f"/commissions/{FIRST.id}"
    assert FIRST.brief.split(".")[0] in text_of(device.http.get(address).text)
    assert start(device, address)["commission"] == FIRST.id
    assert offers(device) == {"continue": device.path, "to-new-city": "#new-city"}
    record_a_win(device, stars=2)
    assert offers(device) == {"next-commission": f"/commissions/{SECOND.id}", "to-new-city": "#new-city"}
    assert "2 of 48 stars" in text_of(device.http.get("/").text)
    page = device.http.get(address).text
    assert "Your record" in page
    assert re.findall(r'value="(Ann|Bob)"', page) == ["Ann"]
    assert "0 of 48 stars" in text_of(Device(server).http.get("/").text)


def test_a_win_on_a_known_deal_is_marked_and_opens_the_next_level(server):
    device = Device(server)
    view = start(device, "/levels/3", level=2, deal="known")
    assert (view["scenario"], view["level"]) == ("3", 2)
    record_a_win(device)
    home, ladder = device.http.get("/").text, device.http.get(offers(device)["next-level"]).text
    assert "Level 2 won with help" in home
    assert "Won with help: a known deal" in ladder
    assert "Your best" not in home + ladder
    assert re.search(r'name="level"\s+value="(\d+)"\s+checked', ladder)[1] == "3"
    start(device, "/levels/3", level=2)
    record_a_win(device)
    home = device.http.get("/").text
    assert ("Your best: 60 at level 2" in home, "won with help" in home) == (True, False)


def test_the_levels_give_the_score_that_wins_in_their_scenario(server):
    def scores(scenario):
        text = text_of(Device(server).http.get(f"/levels/{scenario}").text)
        return re.findall(r"In this scenario, (\d+) points win, or (\d+) for a lone player", text)

    assert scores("3") == [("47", "39"), ("57", "49"), ("69", "61")]
    assert (scores("intro")[-1], scores("free")) == (("50", "46"), [])


@pytest.mark.parametrize(
    ("address", "fields", "status", "cause"),
    [
        ("/levels/3", {"level": 11}, 422, "level 11"),
        ("/levels/3", {"land": "moon"}, 422, "moon"),
        (f"/commissions/{FIRST.id}", {"player": ["Ann", "ann"]}, 422, "called Ann already"),
        ("/commissions/atlantis", {}, 404, "nothing at this address"),
        ("/levels/atlantis", {}, 404, "nothing at this address"),
    ],
)
def test_a_wrong_form_is_refused_with_its_cause_and_makes_no_game(server, address, fields, status, cause):
    device = Device(server)
    reply = device.http.post(address, data={"player": ["Ann"]} | fields)
    assert (reply.status_code, cause in text_of(reply.text)) == (status, True)
    assert 'id="cities"' not in device.http.get("/").text
