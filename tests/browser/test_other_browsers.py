from urllib.parse import urlsplit

import pytest
from selenium.webdriver import Keys

from app.rules.turn import apply
from app.store.moves_json import write_move
from app.web.wording.names import verdict
from tests.browser.webdrivers import Window, firefox, server_that_keeps_errors, webkit
from tests.servers import Device, Shadow, deal_that_greedy_wins

pytestmark = pytest.mark.slow


def device_of(window, server):
    device = Device(server, urlsplit(window.driver.current_url).path)
    device.http.cookies.update({each["name"]: each["value"] for each in window.driver.get_cookies()})
    return device


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_wide_and_a_narrow_window_play_from_the_invite_to_the_rating(engine, tmp_path):
    deal = deal_that_greedy_wins(2)
    game = Shadow(2, deal)

    def click(move):
        window = windows[game.public.active_seat]
        window.make(game.public, move)
        game.follow(move)
        for each in windows:
            each.shows(game.version)

    def post(move):
        devices[game.public.active_seat].do("/moves", version=game.version, move=write_move(move))
        game.follow(move)

    with engine() as first, engine() as second, server_that_keeps_errors(tmp_path) as server:
        ann, bob = windows = Window(first, server, width=1280), Window(second, server, width=500)
        ann.go("/")('[name="player"]').send_keys("Ann")
        ann.press("summary")
        ann('[name="deal"]').send_keys(deal)
        ann.press('[name="start"][value="lobby"]')
        ann.has_loaded("#lobby-seats")
        # A page on the loopback address shows no invite, so it is read under the tests' host name.
        bob.go(device_of(ann, server).invite())('[name="name"]').send_keys("Bob", Keys.ENTER)
        bob.has_loaded("#lobby-seats")
        ann.reads("#lobby-seats", "Bob")
        ann.press('[hx-post$="/start"]')
        for each in windows:
            each.has_loaded("#map")
        ann("#chat input").send_keys("Good luck", Keys.ENTER)
        bob.gets("#unread:not([hidden])")
        game.play_until(lambda public: len(public.city.tiles) == 2 and public.phase == "turn", click)

        # Drawing every move would take minutes, so both read the rules until the last one.
        devices = [device_of(each, server) for each in windows]
        for each in windows:
            each.go("/rules")
        game.play_until(lambda _: apply(game.states[-1], game.good_move())[0].public.result, post)
        for each in windows:
            each.go(devices[0].path)
        click(game.good_move())
        for each in windows:
            each.reads(".ending h2", verdict(game.public.result.rating, game.public.result.reason))
            assert each.errors() == []
