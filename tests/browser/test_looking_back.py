import re
import struct

from playwright.sync_api import expect

from app.bots.search.greedy import greedy_move
from app.packs.reading import standard_text
from tests.browser.screens import PHONE
from tests.servers import KEY, Party


def saved(screen, what):
    with screen.page.expect_download() as download:
        screen.press(what)
    return download.value.path()


def test_a_finished_game_is_replayed_branched_and_looked_back_on(screen, server):
    party = Party(server)
    party.until()
    laptop = screen().sit(party.host)
    laptop.press("#look-back")
    laptop.page.wait_for_url("**/look-back")
    expect(laptop(".chart")).to_have_count(10)
    assert laptop.accessibility_faults() == []
    picture = saved(laptop, "#save-png").read_bytes()
    assert (picture[1:4], struct.unpack(">II", picture[16:24]), len(picture) > 200_000) == (b"PNG", (2400, 1600), True)

    laptop.press(laptop.page.get_by_role("link", name="Replay", exact=True))
    laptop.page.wait_for_url("**/replay")
    laptop("#at").fill("20")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        laptop.page.keyboard.press(key)
    laptop.page.wait_for_url("**/replay?at=21")
    friend, then = screen(**PHONE), party.states[21].public
    friend.page.goto(laptop("#position-link").input_value())
    expect(friend("#move-number")).to_have_text(f"Move 21 of {party.version}")
    expect(friend(".city-picture title")).to_have_count(len(then.city.tiles))
    friend.press("#branch")
    friend.page.wait_for_url(re.compile(f"/g/{KEY}$"))
    friend.shows(21)
    friend.make(then, greedy_move(then))
    friend.shows(22)
    assert server.http.get(f"/api/games/{friend.page.url.split('/')[-1]}").json()["known_deal"]


def test_a_game_with_its_own_pack_moves_between_two_servers(screen, server, own_server):
    party = Party(server, start=False)
    here, there = screen().sit(party.host), screen(on=own_server, **PHONE).go("/")
    here.press("#packs")
    pack = standard_text().replace('"Standard"', '"Mine"').encode()
    here("[type=file]").set_input_files({"name": "mine.toml", "mimeType": "text/plain", "buffer": pack})
    here.press(here.button("Upload"))
    expect(here("#packs")).to_contain_text("Own pack: Mine")
    party.host.do("/start")
    party.until(lambda public: len(public.city.tiles) == 4)
    here.shows(party.version)
    here.press(here.button("Menu"))
    here.press(here.button("Export the game"))
    file = saved(here, here.button("Download"))
    there.press(there.page.get_by_role("link", name="Import a game"))
    there("[type=file]").set_input_files(file)
    there.press(there.button("Import"))
    there.page.wait_for_url("**/g/*")
    expect(there("#tiles .tile")).to_have_count(4)
    there.make(party.public, party.good_move())
    there.shows(party.version + 1)
    assert "Pack: Mine" in own_server.http.get(f"/g/{there.page.url.split('/')[-1]}/cards").text
