"""Getting into the operator's page, and being put out again."""

import re

import pytest

from app.store.files import FILE_NAME, files_of
from app.web.rate_limits import Rate
from tests.operators import Operator, operator_link, skyline
from tests.servers import KEY, Device, Party, Server, text_of

PASSWORD, BASE_URL = "the password", "https://skyline.test/games/skyline"


def test_a_preview_does_not_spend_a_link_and_a_tap_does(server):
    link, operator, other = operator_link(server.data_dir), Device(server), Device(server)
    for preview in (other.http.head(link), other.http.get(link), operator.http.get(f"{link}).")):
        assert (preview.status_code, "set-cookie" in preview.headers) == (200, False)
    assert operator.http.post(link, headers={"Sec-Fetch-Site": "same-site"}).status_code == 403
    assert operator.http.post(link).headers["location"] == "/operator"
    assert operator.http.get("/operator").status_code == 200
    # A second tap, or the Back button, leads the same browser on. Any other is told that the link is spent.
    for again in (operator.http.post(link), operator.http.get(link)):
        assert again.headers["location"] == "/operator"
    for refused in (other.http.get(link), other.http.post(link)):
        assert (refused.status_code, "This link has expired" in refused.text) == (404, True)
    assert other.http.get("/operator").status_code == 401


def test_without_a_session_the_page_says_only_how_to_get_one(server):
    before = text_of(server.http.get("/operator").text)
    host = Party(server).host
    assert text_of(host.http.get("/operator?q=Ann&page=no").text) == before
    assert "skyline operator link" in before
    assert not re.search(r"\d|Ann|Storage", before)


def test_neither_the_disk_nor_the_log_holds_a_key(server):
    operator, unused = Operator(server), operator_link(server.data_dir)
    kept = b"".join(file.read_bytes() for file in files_of(server.data_dir / FILE_NAME)[:2]) + server.log.encode()
    assert [key for key in (operator.link, operator.cookie(), unused) if key[-26:].encode() in kept] == []
    assert "The operator signed in from 127.0.0.1" in server.log


def test_signing_out_ends_one_session_and_the_command_ends_all_with_the_unused_links(server):
    here = ("--data-dir", server.data_dir)
    skyline("operator", "off", *here)
    first, second, third, unused = Operator(server), Operator(server), Operator(server), operator_link(server.data_dir)
    cookie = first.cookie()
    first.do("/sign-out")
    assert first.http.get("/operator", headers={"Cookie": cookie}).status_code == 401
    assert (second.is_signed_in(), third.is_signed_in()) == (True, True)
    assert "Sessions ended: 2. Unused links ended: 1." in skyline("operator", "off", *here)
    assert (second.is_signed_in(), third.is_signed_in()) == (False, False)
    assert list(second.http.cookies) == []
    assert second.http.post(unused).status_code == 404


def test_a_session_and_a_link_expire(server):
    operator, unused = Operator(server), operator_link(server.data_dir)
    server.sql("update operator_key set expires_at = expires_at - 600")
    assert (operator.is_signed_in(), Device(server).http.post(unused).status_code) == (True, 404)
    server.sql("update operator_key set expires_at = expires_at - 3000")
    assert not operator.is_signed_in()


@pytest.mark.parametrize("command", ["link", "off"])
def test_without_a_database_the_commands_say_so_and_make_none(tmp_path, command):
    said = skyline("operator", command, "--data-dir", tmp_path, fails=True)
    assert (f"There is no database in {tmp_path}" in said, list(tmp_path.iterdir())) == (True, [])


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    settings = {"SKYLINE_PASSWORD": PASSWORD, "SKYLINE_RATE_LIMIT": "on", "SKYLINE_BASE_URL": BASE_URL}
    with Server(tmp_path_factory.mktemp("guarded"), **settings) as server:
        yield server


def test_under_a_prefix_the_cookie_goes_to_the_operators_pages_alone(guarded):
    link = skyline("operator", "link", "--data-dir", guarded.data_dir, env={"SKYLINE_BASE_URL": BASE_URL}).strip()
    assert re.fullmatch(f"{BASE_URL}/operator/link/{KEY}", link)
    browser = Device(guarded).http
    reply = browser.post(link.removeprefix("https://skyline.test"))
    cookie, *attributes = reply.headers["set-cookie"].split("; ")
    assert set(attributes) == {"HttpOnly", "Max-Age=3600", "Path=/games/skyline/operator", "SameSite=strict", "Secure"}
    page = browser.get(reply.headers["location"], headers={"Cookie": cookie}).raise_for_status().text
    assert re.findall(r'(?:href|action|src)="(?!#|/games/skyline/).*', page) == []


def test_two_servers_on_one_host_each_keep_their_own_session(server, guarded):
    """A browser sends both cookies to both ports."""
    replies = [each.http.post(operator_link(each.data_dir)) for each in (server, guarded)]
    cookies = dict(reply.headers["set-cookie"].split(";")[0].split("=") for reply in replies)
    both = {"Cookie": "; ".join(map("=".join, cookies.items()))}
    assert [each.http.get("/operator", headers=both).status_code for each in (server, guarded)] == [200, 200]


def test_the_password_does_not_open_it(guarded):
    with guarded.client(headers={"Authorization": f"Bearer {PASSWORD}"}) as browser:
        assert browser.post("/unlock", data={"password": PASSWORD}).status_code == 303
        assert browser.get("/games/skyline/operator").status_code == 401
        assert browser.post("/games/skyline/operator/backup").status_code == 401


def test_wrong_tries_are_slowed_for_that_address_but_put_no_operator_out(guarded):
    def ask(path, address="192.0.2.1", cookie=""):
        return guarded.http.get(path, headers={"X-Forwarded-For": address, "Cookie": cookie}).status_code

    cookie = guarded.http.post(operator_link(guarded.data_dir)).headers["set-cookie"].split(";")[0]
    link, burst = operator_link(guarded.data_dir), Rate.WRONG_OPERATOR_KEYS.value[0]
    assert [ask(f"/operator/link/{'a' * 26}") for _ in range(burst + 1)] == [404] * burst + [429]
    assert (ask(link), ask(link, "192.0.2.2"), ask("/operator", cookie=cookie)) == (429, 200, 200)
    assert [ask("/operator", "192.0.2.3", f"{cookie}a") for _ in range(burst + 1)] == [401] * burst + [429]
