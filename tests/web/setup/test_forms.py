"""A form that makes a game: sent twice, sent without its cookie, or interrupted by the password."""

import html
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.servers import FRIENDLY_HOST, KEY, Device, Party, Server, text_of

pytestmark = pytest.mark.slow

EXPORT = (Path(__file__).parents[2] / "store" / "export-1.json").read_bytes()


def hidden_fields(page):
    return {name: html.unescape(value) for name, value in re.findall(r'"hidden" name="(\w+)" value="([^"]*)"', page)}


@pytest.fixture(scope="module")
def forms(server):
    """For each form that makes a game: its page, its address, and what is filled in."""
    party = Party(server)
    party.abandon()
    challenge = re.search(f"/challenge/{KEY}", party.host.page("/look-back"))[0]
    return {
        "start": ("/", "/", {"data": {"player": "Ann"}}),
        "tutorial": ("/", "/tutorial", {"data": {}}),
        "import": ("/import", "/import", {"data": {}, "files": {"file": ("city.json", EXPORT)}}),
        "challenge": (challenge, challenge, {"data": {"player": "Ann"}}),
        "branch": (f"{party.host.path}/replay", f"{party.host.path}/branch", {"data": {"at": 0}}),
    }


@pytest.fixture(params=["start", "tutorial", "import", "challenge", "branch"])
def form(request, forms):
    page, action, sent = forms[request.param]

    def opened_by(device):
        fields = hidden_fields(device.http.get(page).text) | sent["data"]
        return lambda **options: device.http.post(action, **sent | {"data": fields}, **options)

    return opened_by


def test_a_form_that_is_sent_twice_makes_one_game_and_a_fresh_one_makes_another(server, form):
    send = form(device := Device(server))
    with ThreadPoolExecutor() as taps:
        games = {*taps.map(lambda _: send().headers["location"], range(2)), send().headers["location"]}
    assert len(games) == 1
    assert form(device)().headers["location"] not in games
    assert device.http.get("/").text.count('class="game-row"') == 2


def test_a_form_that_is_changed_and_sent_again_makes_another_game(server):
    device = Device(server)
    fields = hidden_fields(device.http.get("/").text)
    games = {device.http.post("/", data=fields | {"player": name}).headers["location"] for name in ("Ann", "Bob")}
    assert len(games) == 2


def test_a_browser_that_blocks_cookies_is_told_so_and_leaves_no_game_behind(server, form):
    send = form(device := Device(server))
    device.http.cookies.clear()
    games = server.sql("select count(*) from game")
    reply = send()
    assert (reply.status_code, "did not keep this site’s cookie" in reply.text) == (401, True)
    assert server.sql("select count(*) from game") == games


def test_plain_http_to_a_server_that_is_set_up_for_https_is_named_as_the_cause(tmp_path):
    with Server(tmp_path / "data", SKYLINE_BASE_URL=f"https://{FRIENDLY_HOST}") as server:
        device = Device(server)
        fields = hidden_fields(device.http.get("/").text) | {"player": "Ann"}
        reply = device.http.post("/", data=fields, headers={"Origin": f"http://{FRIENDLY_HOST}"})
        assert f"Open https://{FRIENDLY_HOST} instead" in text_of(reply.text)
        assert server.sql("select count(*) from game") == [(0,)]


def test_the_cookie_of_a_server_at_the_hosts_root_does_not_displace_that_of_one_under_a_path(server):
    party = Party(server)
    own = party.host.http.cookies["skyline_device"]
    page = server.http.get(party.host.path, headers={"Cookie": f"skyline_device={own}; skyline_device={own[::-1]}"})
    assert ('data-mine="0"' in page.text, page.cookies.get("skyline_device", own)) == (True, own)


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("guarded"), SKYLINE_PASSWORD="sesame") as server:
        yield server


def answer(device, prompt, password):
    return device.http.post("/unlock", data=hidden_fields(prompt.text) | {"password": password}, follow_redirects=True)


@pytest.mark.parametrize(
    ("action", "fields", "words"),
    [("/tutorial", {}, "Buy your first land"), ("/", {"player": "Zoë & <Co>"}, "Zoë & <Co>, choose the first board")],
)
def test_a_form_goes_on_after_the_password_even_after_a_wrong_one(guarded, action, fields, words):
    device = Device(guarded)
    prompt = device.http.post(action, data=hidden_fields(device.http.get("/").text) | fields)
    again = answer(device, prompt, "barley")
    assert (prompt.status_code, again.status_code, "barley" in again.text) == (401, 401, False)
    assert words in text_of(answer(device, again, "sesame").text)


def test_cancelling_the_password_does_not_ask_for_it_again(guarded):
    device = Device(guarded)
    prompt = device.http.get("/import")
    for page in (prompt, answer(device, prompt, "barley")):
        assert re.search(r'href="([^"]*)">Cancel', page.text)[1] == "/"
    assert "The exported file" in answer(device, prompt, "sesame").text


@pytest.mark.parametrize(
    "then", ["//elsewhere.test/", "http://elsewhere.test/tutorial", "/\\elsewhere.test", "/unlock"]
)
def test_the_password_is_never_sent_on_to_another_site(guarded, then):
    reply = Device(guarded).http.post("/unlock", data={"password": "sesame", "then": then})
    assert (reply.status_code, reply.headers["location"]) == (303, "/")


def test_two_servers_on_one_machine_each_keep_their_pass_and_a_pass_from_the_first_release_holds(guarded, tmp_path):
    device = Device(guarded)
    with Server(tmp_path / "data", SKYLINE_PASSWORD="barley") as other:
        device.http.post("/unlock", data={"password": "sesame"})
        (own_pass,) = (value for name, value in device.http.cookies.items() if name.startswith("skyline_pass"))
        device.http.post(f"{other.url}/unlock", data={"password": "barley"})
        assert [device.http.post(f"{each.url}/tutorial").status_code for each in (guarded, other)] == [303, 303]
    cookie = f"skyline_device={device.http.cookies['skyline_device']}; skyline_pass={own_pass}"
    assert guarded.http.post("/tutorial", headers={"Cookie": cookie}).status_code == 303
