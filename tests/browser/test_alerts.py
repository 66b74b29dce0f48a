"""Alerts in a browser. It never reaches a push service: the test makes its subscription, and hands it each push."""

import json
import os
import shutil
import subprocess

import pytest
from playwright.sync_api import expect
from xvfbwrapper import Xvfb

from app.rules.state import Phase
from tests.alert_receivers import StandIn, Subscriber
from tests.browser.screens import PATIENCE, PHONE
from tests.servers import Party, eventually

PREFIX = "/games/skyline"
SCREEN = 1000, 700
# The headless shell has no notifications, so this takes the place of the player's answer too.
ALLOWING = """
    let permission = sessionStorage.permission ?? "default";
    Object.defineProperty(Notification, "permission", { get: () => permission });
    Notification.requestPermission = async () => (permission = sessionStorage.permission = "granted");
"""


def subscribing_as(subscriber):
    return f"""
        const sent = {json.dumps({"endpoint": subscriber.endpoint, "keys": subscriber.keys})};
        const subscription = {{ ...sent, toJSON: () => sent, unsubscribe: async () => delete localStorage.subscribed }};
        PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? subscription : null);
        PushManager.prototype.subscribe = async () => (localStorage.subscribed = "yes") && subscription;
    """


@pytest.fixture(scope="module")
def stand_in():
    with StandIn() as running:
        yield running


@pytest.fixture(scope="module")
def alerting(stand_in, tmp_path_factory):
    """It serves under a prefix, as behind a proxy that strips it or not."""
    with stand_in.server(tmp_path_factory.mktemp("data"), SKYLINE_BASE_URL=f"https://example.org{PREFIX}") as server:
        client = server.client
        server.url += PREFIX
        server.client = lambda **options: client(**options, event_hooks={"response": [_without_prefix]})
        yield server


def _without_prefix(reply):
    """A device adds the prefix itself, because it is part of its base URL."""
    if "location" in reply.headers:
        reply.headers["location"] = reply.headers["location"].removeprefix(PREFIX)


@pytest.fixture
def desktop(browser, tmp_path):
    """A whole Chromium on a screen of its own, which draws its notifications there. It can look up no host."""
    if missing := [name for name in ("chromium", "Xvfb", "xdotool") if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"This test needs {', '.join(missing)}.")
    flags = [
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
        "--ozone-platform=x11",
        "--disable-features=NativeNotifications,SystemNotifications",
    ]
    with Xvfb(*SCREEN):
        context = browser.browser_type.launch_persistent_context(
            tmp_path,
            executable_path=shutil.which("chromium"),
            headless=False,
            args=flags,
            env=dict(os.environ),
            permissions=["notifications"],
            reduced_motion="reduce",
        )
        context.set_default_timeout(PATIENCE)
        yield context
        context.close()


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout.split()


def windows():
    return set(xdotool("search", "--onlyvisible", "--maxdepth", "1", "--name", ""))


def test_a_notification_is_shown_with_the_tab_closed_and_a_click_opens_the_game(desktop, alerting, stand_in):
    party, bob = Party(alerting), Subscriber(stand_in)
    cookie = party.devices[1].http.cookies["skyline_device"]
    desktop.add_cookies([{"name": "skyline_device", "value": cookie, "domain": "127.0.0.1", "path": PREFIX}])
    desktop.add_init_script(subscribing_as(bob))
    page, complaints, registrations = desktop.pages[0], [], []
    page.on("console", lambda message: complaints.append(message.text))
    devtools = desktop.new_cdp_session(page)
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda it: registrations.extend(it["registrations"]))
    devtools.send("ServiceWorker.enable")

    page.goto(f"{alerting.url}/me")
    page.click("#notify")
    expect(page.locator("#alerts")).to_contain_text("Alerts are on for this device")
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    assert registrations[-1]["scopeURL"] == f"{alerting.url}/"
    page.goto("about:blank")

    party.until(lambda public: public.active_seat == 1)
    bob.messages(1)
    push = {"registrationId": registrations[-1]["registrationId"], "data": bob.decrypted(bob.requests[0].body)}

    def pushed():
        before = windows()
        devtools.send("ServiceWorker.deliverPushMessage", push | {"origin": alerting.url.removesuffix(PREFIX)})
        (window,) = eventually(lambda: windows() - before)
        return window

    popup = pushed()
    shown = "async () => (await registration.getNotifications()).map((it) => [it.title, it.body])"
    (worker,) = desktop.service_workers
    assert worker.evaluate(shown) == [["Your turn", f"Bob, it is your turn in {party.view()['city']}."]]

    with desktop.expect_page() as opened:
        xdotool("mousemove", "--window", popup, "100", "50", "click", "1")
    expect(opened.value.locator("#status .pill")).to_contain_text("Your turn")
    assert opened.value.url == f"{alerting.url}/g/{party.id}"
    assert (worker.evaluate(shown), worker.evaluate("() => caches.keys()"), complaints) == ([], [], [])

    # With the game open, a click goes to its tab.
    eventually(lambda: popup not in windows())
    worker.evaluate("""() => {
        const focus = WindowClient.prototype.focus;
        WindowClient.prototype.focus = function () { return focus.call(this).then(() => (self.focused = this.url)) };
    }""")
    xdotool("mousemove", "--window", pushed(), "100", "50", "click", "1")
    assert eventually(lambda: worker.evaluate("() => self.focused")) == opened.value.url
    assert len(desktop.pages) == 2


def seated(screen, server, device, *scripts, **options):
    """The loopback address counts as secure, as HTTPS does."""
    made = screen(server, **options)
    made.origin = server.url
    for script in scripts:
        made.page.add_init_script(script)
    return made.sit(device)


def test_a_game_over_days_offers_alerts_once_and_an_ended_subscription_is_renewed(screen, alerting, stand_in):
    party, phone = Party(alerting), Subscriber(stand_in)
    party.host.do("/over-days", on=True)
    ann = seated(screen, alerting, party.host, ALLOWING, subscribing_as(phone), **PHONE)
    expect(ann("#alerts-offer")).to_be_visible()
    assert ann.accessibility_faults() == []
    ann.press("#accept-alerts")
    expect(ann("#alerts-offer")).to_contain_text("Alerts are on")

    alerting.sql("delete from push_subscription")
    ann.page.reload()
    ann.press(ann.button("Menu"))
    ann.press("#test-alert")
    expect(ann("#alerts")).to_contain_text("The test is on its way")
    assert phone.texts()[-1].startswith("This is a test.")
    assert ann.accessibility_faults() == []

    ann.press("#notify")
    expect(ann("#notify")).not_to_be_checked()
    assert alerting.sql("select * from push_subscription") == []
    ann.page.reload()
    ann.press(ann.button("Menu"))
    expect(ann("#notify")).to_be_enabled()
    expect(ann("#alerts-offer")).to_be_hidden()


def test_a_tab_that_nobody_touches_stops_holding_the_alert_back(screen, alerting, stand_in):
    party = Party(alerting)
    phone = Subscriber(stand_in).at(party.devices[1])
    later = "const now = performance.now.bind(performance); performance.now = () => now() + (window.later ?? 0)"
    bob = seated(screen, alerting, party.devices[1], later)
    party.until(lambda public: public.phase is Phase.TURN and public.active_seat == 1)
    bob.shows(party.version)
    assert ("turn", "Bob") not in stand_in.told(party)
    bob.page.evaluate("window.later = 181_000")
    assert "it is your turn" in phone.texts(1)[0]
    with bob.page.expect_websocket() as opened:
        bob.page.reload()
    bob.shows(party.version)
    bob.page.evaluate("window.later = 181_000")
    opened.value.wait_for_event("framesent", lambda frame: '"idle":true' in frame)
    with opened.value.expect_event("framesent", lambda frame: '"idle":false' in frame):
        bob.page.keyboard.press("Shift")


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (None, "only over HTTPS"),
        ('Object.defineProperty(Notification, "permission", { value: "denied" })', "Notifications are blocked"),
        ("delete window.PushManager; navigator.standalone = false", "Add to Home Screen"),
    ],
    ids=["plain HTTP", "denied", "an iPhone"],
)
def test_a_player_is_told_why_alerts_cannot_be_switched_on(screen, server, script, words):
    ann = screen()
    if script:
        ann.origin = server.url
        ann.page.add_init_script(script)
    expect(ann.go("/me")("#alerts")).to_contain_text(words)
    expect(ann("#notify")).to_be_disabled()
