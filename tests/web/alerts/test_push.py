"""Web Push: what is sent, subscriptions, and services that fail."""

import threading
from base64 import urlsafe_b64decode

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from app.rules.state import Phase
from tests.alert_receivers import Subscriber
from tests.players import another_device, removals
from tests.servers import Device, Party, eventually

pytestmark = pytest.mark.slow

JSON = {"Accept": "application/json"}


def until_turn_of(party, seat):
    party.until(lambda public: public.phase is Phase.TURN and public.active_seat == seat)


def visitor(server):
    device = Device(server)
    device.http.headers.update(JSON)
    device.http.get("/")
    return device


def is_on(device):
    return device.http.get("/alerts/subscription").json()["is_on"]


def claims_of(request, key, audience):
    token, sent_key = request.headers["Authorization"].removeprefix("vapid t=").split(", k=")
    assert sent_key == key
    public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(key + "="))
    return jwt.decode(token, public, ["ES256"], audience=audience)


def test_a_push_is_encrypted_signed_and_links_by_the_base_url(stand_in, tmp_path):
    base = "https://example.org/games/skyline"
    with stand_in.server(tmp_path / "data", SKYLINE_BASE_URL=base, SKYLINE_RATE_LIMIT="on") as server:
        bob = Device(server)
        bob.http.base_url = f"{server.url}/games/skyline"
        made = bob.http.post("/api/games", json={"players": ["<b>Zoë</b>", "Bob"]}).json()
        phone = Subscriber(stand_in, "web.push.apple.com")
        bob.http.get("/")
        phone.at(bob)
        bob.follow_link(f"/seat/{made['seat_tokens'][0]}", "<b>Zoë</b>")
        path, city = f"/g/{made['id']}", bob.http.get(f"/api/games/{made['id']}").json()["city"]
        assert phone.messages(1) == [
            {
                "web_push": 8030,
                "notification": {
                    "title": "Your turn",
                    "body": f"<b>Zoë</b>, it is your turn in {city}.",
                    "navigate": base + path,
                    "tag": path,
                    "data": {"path": path},
                },
            }
        ]
        (request,), key = phone.requests, bob.http.get("/alerts/subscription").json()["key"]
        assert claims_of(request, key, "https://web.push.apple.com")["sub"] == base
        assert (request.headers["TTL"], request.headers["Content-Encoding"]) == ("86400", "aes128gcm")
        assert len(request.headers["Topic"]) == 32
        assert made["id"] not in str(request.headers)

        manifest = bob.http.get("/manifest.webmanifest").json()
        assert manifest["start_url"] == manifest["scope"] == "/games/skyline/"
        for icon in manifest["icons"]:
            picture = server.http.get(icon["src"]).content
            assert f"{int.from_bytes(picture[16:20])}x{int.from_bytes(picture[20:24])}" == icon["sizes"]

        statuses = [bob.http.post("/alerts/test").status_code for _ in range(32)]
        assert (statuses[:29], statuses[-1]) == ([204] * 29, 429)


def test_a_test_is_sent_at_once_and_says_why_it_failed(alerting, stand_in):
    device = visitor(alerting)
    assert device.http.post("/alerts/test").json()["code"] == "not_subscribed"
    phone = Subscriber(stand_in).at(device)
    assert device.http.post("/alerts/test").status_code == 204
    (message,) = phone.messages()
    assert message["notification"]["body"].startswith("This is a test.")
    # The link comes neither from the request's Host, nor is it declarative without a base URL.
    assert (message["notification"]["navigate"], "web_push" in message) == (f"{alerting.url}/", False)

    stand_in.answers[phone.endpoint] += [(307, {"Location": f"{stand_in.webhook}/elsewhere"}), (410, {})]
    assert device.http.post("/alerts/test").json()["message"].endswith("answered with status 307.")
    assert stand_in.sent_to(f"{stand_in.webhook}/elsewhere") == []
    assert is_on(device)
    assert device.http.post("/alerts/test").json()["code"] == "not_subscribed"
    assert not is_on(device)


def test_a_bad_subscription_is_refused_and_changes_nothing(alerting, stand_in):
    device = visitor(alerting)
    phone = Subscriber(stand_in).at(device)
    for bad, code in (
        ({"endpoint": stand_in.webhook}, "unknown_push_service"),
        ({"p256dh": "B" + "A" * 86}, "bad_push_keys"),
        ({"auth": "ü"}, "bad_push_keys"),
        ({"auth": "AAAA"}, "bad_push_keys"),
        ({"auth": "A" * 9000}, "too_large"),
    ):
        assert device.http.post("/alerts/subscribe", data=Subscriber(stand_in).form | bad).json()["code"] == code
    device.http.post("/alerts/test")
    assert len(phone.texts()) == 1


def test_a_device_has_one_subscription_which_only_it_can_end(alerting, stand_in):
    first, second = visitor(alerting), visitor(alerting)
    old, new = Subscriber(stand_in).at(first), Subscriber(stand_in).at(first)
    second.http.post("/alerts/unsubscribe")
    first.http.post("/alerts/test")
    assert (len(old.texts()), len(new.texts())) == (0, 1)
    # The same browser comes back with a new cookie.
    new.at(second)
    assert (is_on(first), is_on(second)) == (False, True)
    second.http.post("/alerts/unsubscribe")
    assert not is_on(second)


def test_a_push_is_tried_again_after_the_wait_that_its_service_asks_for(alerting, stand_in):
    party = Party(alerting)
    phone = Subscriber(stand_in).at(party.devices[1])
    stand_in.answers[phone.endpoint] += [(503, {}), (429, {"Retry-After": "1"})]
    until_turn_of(party, 1)
    assert len(set(phone.texts(3))) == 1
    assert phone.requests[2].at - phone.requests[1].at > 0.9
    failures = alerting.sql("select status, is_final from alert_failure where game = ? order by id", party.id[:6])
    assert failures == [(503, False), (429, False)]


def test_a_receiver_that_hangs_holds_up_nobody_and_gets_no_alert_that_is_out_of_date(alerting, stand_in):
    party, answer = Party(alerting), threading.Event()
    stand_in.told(party)
    anns, bobs = (Subscriber(stand_in).at(device) for device in party.devices)
    for url in (bobs.endpoint, stand_in.webhook):
        stand_in.answers[url].append(answer)
    until_turn_of(party, 1)
    bobs.texts(1)
    eventually(lambda: len(stand_in.posts(party)) == 2)
    for seat in (0, 1, 0):
        told = len(anns.texts())
        until_turn_of(party, seat)
        anns.texts(told + (seat == 0))
    answer.set()
    assert stand_in.told(party) == [("turn", "Ann"), ("turn", "Bob"), ("turn", "Ann")]
    assert len(bobs.texts()) == 1


def test_each_device_of_a_player_is_alerted_until_it_is_removed(alerting, stand_in):
    party = Party(alerting)
    laptop = party.devices[1]
    party.devices[1] = phone = another_device(laptop)
    on_laptop, on_phone = Subscriber(stand_in).at(laptop), Subscriber(stand_in).at(phone)
    until_turn_of(party, 1)
    assert on_laptop.texts(1) == on_phone.texts(1)
    phone.http.post(removals(phone)[0])
    until_turn_of(party, 0)
    until_turn_of(party, 1)
    on_phone.texts(2)
    assert len(on_laptop.texts()) == 1
    assert alerting.sql("select 1 from push_subscription where endpoint = ?", on_laptop.endpoint) == []
