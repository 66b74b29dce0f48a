"""Sleeping tabs, cut networks and restarts."""

import time

from playwright.sync_api import expect

from app.rules.moves import Develop
from app.store.backups import back_up, restore
from app.store.files import FILE_NAME
from tests.servers import Party, eventually

NETWORK_ERRORS = ("net::ERR_", "WebSocket connection", "htmx:ws:error")


def freeze_socket(screen):
    """From then on the socket stays open and carries nothing, as after a phone has slept."""
    asleep = []

    def relay(socket):
        upstream = socket.connect_to_server()
        upstream.on_message(lambda message: asleep or socket.send(message))

    screen.page.route_web_socket("**/live*", relay)
    return lambda: asleep.append(True)


def test_acting_in_a_tab_that_slept_applies_nothing_and_the_message_stays(screen, server):
    party = Party(server)
    ann = screen(expecting=["409"])
    ann.page.clock.install()
    sleep = freeze_socket(ann)
    ann.sit(party.host)
    sleep()
    ann.page.clock.pause_at(ann.page.evaluate("() => Date.now() / 1000 + 3"))
    party.until(lambda public: public.active_seat == 1)
    ann.press("#develop-B")
    ann.page.clock.resume()
    expect(ann("#notice")).to_contain_text("The game has moved on, so nothing was done")
    ann.shows(party.version)
    assert party.view()["version"] == party.version
    party.make(party.good_move())
    ann.hide(False)
    ann.shows(party.version)
    expect(ann("#notice")).to_contain_text("The game has moved on")
    ann.press(ann.button("OK"))
    expect(ann("#notice")).to_be_empty()


def test_a_phone_that_wakes_catches_up_at_once_and_sees_what_happened(screen, server):
    party = Party(server)
    bob = screen()
    sleep = freeze_socket(bob)
    bob.sit(party.devices[1])
    bob.hide()
    sleep()
    party.until(lambda public: public.active_seat == 1)
    # With its timers stopped, only the waking itself can make the page ask.
    bob.page.evaluate("() => { for (let timer = 0; timer < 999; timer++) clearInterval(timer) }")
    bob.hide(False)
    bob.shows(party.version)
    # The absence was short, so the replay is only offered.
    bob.press("#catch-up-again")
    expect(bob("#catch-up li.line")).to_have_count(3)
    expect(bob("#catch-up")).to_contain_text("Ann developed board A")


def test_a_restart_shows_as_offline_and_the_page_catches_up_by_itself(screen, own_server):
    party = Party(own_server)
    bob = screen(own_server, expecting=NETWORK_ERRORS).sit(party.devices[1])
    own_server.kill()
    expect(bob("#offline")).to_be_visible()
    own_server.start()
    party.make(Develop("A"))
    bob.shows(1)
    expect(bob("#offline")).to_be_hidden()


def test_an_open_page_goes_back_with_a_restored_backup(screen, own_server, tmp_path):
    party = Party(own_server)
    back_up(own_server.data_dir / FILE_NAME, tmp_path / "backup")
    party.make(Develop("A"))
    bob = screen(own_server, expecting=NETWORK_ERRORS).sit(party.devices[1])
    bob.shows(1)
    own_server.kill()
    restore(tmp_path / "backup", own_server.data_dir)
    own_server.start()
    bob.shows(0)


def test_a_line_that_comes_by_poll_and_by_push_shows_once(screen, server):
    party = Party(server)
    ann = screen().sit(party.host)
    with party.host.socket() as other:
        other.recv(10)
        party.host.do("/chat", text="Once")
        push = eventually(lambda: "Once" in (text := other.recv(10)) and text)
    expect(ann("#feed .chat")).to_have_count(1)
    ann.page.evaluate("text => htmx.swap({text, sourceElement: socket, target: socket, swap: 'none'})", push)
    party.host.do("/chat", text="Twice")
    expect(ann("#feed .chat bdi")).to_have_text(["Once", "Twice"])


def test_a_cut_network_shows_as_offline_too(screen, server):
    party = Party(server)
    bob = screen(expecting=NETWORK_ERRORS)
    sleep = freeze_socket(bob)
    bob.sit(party.devices[1])
    sleep()
    bob.context.set_offline(True)
    expect(bob("#offline")).to_be_visible()
    party.make(Develop("A"))
    bob.context.set_offline(False)
    bob.shows(1)
    expect(bob("#offline")).to_be_hidden()


def test_where_a_proxy_drops_the_socket_the_page_polls(screen, server):
    party = Party(server)
    ann = screen()
    ann.page.route_web_socket("**/live*", lambda socket: socket.close(code=1008))
    ann.context.add_cookies(
        [{"name": "skyline_device", "value": party.host.http.cookies["skyline_device"], "url": ann.origin}]
    )
    ann.go(party.host.path).press("#develop-A")
    ann.shows(1)
    party.devices[1].do("/chat", text="Still with us?")
    expect(ann("#feed")).to_contain_text("Still with us?")
    expect(ann("#member-0")).to_contain_text("online")
    expect(ann("#offline")).to_be_hidden()


def test_an_older_push_is_ignored(screen, server):
    party = Party(server)
    ann = screen().sit(party.host)
    old = party.host.page("/parts")
    party.make(Develop("A"))
    ann.shows(1)
    ann.page.evaluate("text => htmx.swap({text, sourceElement: socket, target: socket, swap: 'none'})", old)
    ann.shows(1)
    expect(ann("#board-A-up")).to_be_visible()


def test_a_page_goes_on_saying_that_it_is_there_after_the_clock_is_set_back(screen, party):
    ann = screen()
    ann.page.clock.install()
    ann.sit(party.host)
    ann.page.clock.set_system_time(time.time() - 3600)
    with ann.socket.expect_event("framesent", lambda frame: "alive" in frame) as sent:
        ann.page.clock.run_for(15_000)
    assert '"visible":true' in sent.value
