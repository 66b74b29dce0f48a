"""A server with a password, as its host, a guest and a challenged friend meet it."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.servers import Device, Server


def unlock(screen, password):
    screen.page.get_by_label("Password").fill(password)
    screen.press(screen.button("Unlock"))


def test_the_password_is_asked_before_anything_is_typed_and_is_no_dead_end(screen, tmp_path):
    with Server(tmp_path / "data", SKYLINE_PASSWORD="sesame") as server:
        host, guest, friend = (screen(server, expecting=["401"], **PHONE) for _ in range(3))
        host.go("/")
        expect(host('[name="player"]')).to_have_count(0)
        assert host.accessibility_faults() == []
        unlock(host, "barley")
        expect(host("main")).to_contain_text("not this server’s password")
        unlock(host, "sesame")
        host.page.get_by_label("Player 1").fill("Ann")
        host.press(host.button("Invite friends"))
        expect(host.button("Copy link")).to_be_visible()
        assert host("#invite").bounding_box()["y"] < host("#variants").bounding_box()["y"]

        bob = Device(server)
        bob.follow_link(host.page.get_by_label("Invite link").input_value().removeprefix(host.origin), "Bob")
        host.press("#start")
        host.shows(0)
        expect(host("#stage")).to_have_attribute("data-stage", "table")
        guest.sit(bob)
        bob.do("/abandon", version=0)
        host.press("#agree")
        host.shows(1)
        host.page.goto("about:blank")
        guest.press("#again")
        expect(guest("main")).to_contain_text("One player with the password is enough")
        guest.press(guest.page.get_by_role("link", name="Cancel"))
        guest.press("#look-back")
        expect(guest("main")).to_contain_text("they need this server’s password")

        friend.page.goto(guest.page.get_by_label("Challenge link").input_value())
        expect(friend('[name="player"]')).to_have_count(0)
        unlock(friend, "sesame")
        friend.page.get_by_label("Your name").fill("Cy")
        friend.press(friend.button("Take the challenge"))
        expect(friend("#lobby-seats")).to_contain_text("The score to beat")
        expect(friend("#lobby-setup")).to_contain_text("This deal has been played before")
        for each in (guest, friend):
            each.page.goto("about:blank")
