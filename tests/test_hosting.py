"""Where a server runs: behind real nginx, in a container, on IPv6, on volumes that root owns or nobody may write."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from app.packs.cleanup import FILE_BYTES
from app.settings import Settings
from app.store.database import open_database
from tests.servers import KEY, SKYLINE, Server, clean_environment, eventually

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    access_log off;
    server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem; {example} }}
}}
"""


def needs(*programs):
    if missing := [each for each in programs if not shutil.which(each)]:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"Install {missing[0]}")


def port_of_our_own():
    """Below those that the system hands out, or another test's connection could take it before nginx does."""
    for port in range(20_000, 21_000):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("no port is free")


def test_behind_nginx_under_a_path_with_https(tmp_path):
    needs("nginx", "openssl")
    port = port_of_our_own()
    certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=skyline.test -keyout key.pem -out cert.pem"
    subprocess.run(certificate.split(), cwd=tmp_path, check=True, capture_output=True)
    example = re.search(r"(?s)```nginx\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8"))[1]
    origin, tls = f"https://skyline.test:{port}", ssl._create_unverified_context()
    headers = {"Host": f"skyline.test:{port}", "Origin": origin}
    with (
        Server(tmp_path / "data", SKYLINE_BASE_URL=f"{origin}/games/skyline") as server,
        httpx.Client(
            base_url=f"https://127.0.0.1:{port}", verify=tls, trust_env=False, headers=headers, timeout=30
        ) as browser,
    ):
        (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, example=example.replace("8000", str(server.port))))
        command = ["nginx", "-e", "stderr", "-p", tmp_path, "-c", tmp_path / "nginx.conf"]
        nginx = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)

        def answers():
            with suppress(httpx.TransportError):
                return browser.get("/games/skyline/healthz").is_success

        try:
            eventually(answers)
            made = browser.post("/games/skyline/", data={"player": "Ann"})
            assert all(part in made.headers["set-cookie"] for part in ("Secure", "HttpOnly", "Path=/games/skyline;"))
            page = browser.get(table := made.headers["location"]).text
            assert re.search(f"{origin}/games/skyline/join/{KEY}", page)
            assert all(browser.get(asset).is_success for asset in re.findall(r'"(/[^"]*static/[^"]+)"', page))
            with connect(
                f"wss://skyline.test:{port}{table}/live",
                sock=socket.create_connection(("127.0.0.1", port)),
                ssl=tls,
                origin=origin,
                additional_headers={"Cookie": made.headers["set-cookie"].split(";")[0]},
            ) as live:
                assert 'data-mine="0"' in live.recv(10)
                browser.post(f"{table}/moves", data={"version": 0, "move": '{"type":"develop","board":"A"}'})
                eventually(lambda: 'data-version="1"' in live.recv(10))
            largest = browser.post(f"{table}/export").content.ljust(FILE_BYTES)
            assert browser.post("/games/skyline/import", files={"file": largest}).status_code == 303
            server.stop()
            assert browser.get("/games/skyline/seat/secret").status_code == 502
        finally:
            nginx.terminate()
            _, log = nginx.communicate()
        assert "secret" not in log


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="It needs IPv6")
@pytest.mark.parametrize(("proxies", "is_trusted"), [("127.0.0.0/8", True), ("10.0.0.0/8", False)])
def test_listening_on_every_ipv6_address_takes_ipv4_too_and_knows_its_proxies(tmp_path, proxies, is_trusted):
    with Server(tmp_path / "data", SKYLINE_HOST="::", SKYLINE_TRUSTED_PROXIES=proxies) as server:
        reply = server.http.get("/", headers={"X-Forwarded-Proto": "https"})
        assert ("Secure" in reply.headers["set-cookie"]) == is_trusted


@pytest.mark.parametrize(("value", "port"), [("tcp://10.0.0.11:80", 8000), ("udp://[fd00::1]:80", 8000), ("81", 81)])
def test_the_address_of_a_service_called_skyline_is_not_taken_for_the_port(monkeypatch, value, port):
    monkeypatch.setenv("SKYLINE_PORT", value)
    assert Settings().port == port


def test_the_health_check_of_the_image_finds_the_server(server):
    _, *arguments = json.loads(re.search(r'CMD (\["python3".*)', (ROOT / "Dockerfile").read_text())[1])
    done = subprocess.run([sys.executable, *arguments], env=clean_environment(SKYLINE_PORT=str(server.port)))
    assert done.returncode == 0


@pytest.mark.parametrize("expect", ["", "Expect: 100-continue\r\n"])
@pytest.mark.parametrize("path", ["/api/games", "/api/games/import", "/import"])
def test_a_body_that_is_announced_as_too_large_is_refused_before_it_is_sent(server, path, expect):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as client:
        client.sendall(f"POST {path} HTTP/1.1\r\nHost: here\r\n{expect}Content-Length: {2**31}\r\n\r\n".encode())
        assert client.recv(12) == b"HTTP/1.1 413"


def test_the_image_takes_over_a_volume_that_root_owns_and_leaves_root():
    if not hasattr(os, "getuid") or os.getuid():
        pytest.skip("Only root can try this")
    needs("setpriv")
    script = (ROOT / "scripts" / "as-skyline").read_text().replace("/opt/skyline/bin/skyline", "/bin/sh -c")
    script = script.replace("skyline:skyline", "10001:10001").replace("id skyline", "id 10001")
    with tempfile.TemporaryDirectory() as volume:
        for name in ("skyline.sqlite3", "anothers"):
            Path(volume, name).touch(0o600)
        command = 'id -u; cd "$SKYLINE_DATA_DIR"; touch new skyline.sqlite3 && ! touch anothers'
        done = subprocess.run(
            ["sh", "-c", script, "skyline", command], env=os.environ | {"SKYLINE_DATA_DIR": volume}, capture_output=True
        )
    assert (done.stdout, done.returncode) == (b"10001\n", 0)


@pytest.mark.skipif(os.name != "posix", reason="It needs POSIX permissions")
@pytest.mark.parametrize("has_games", [False, True])
def test_a_volume_that_cannot_be_written_is_named_with_what_to_change(has_games):
    with tempfile.TemporaryDirectory() as volume:
        if has_games:
            with open_database(Path(volume)):
                pass
        before = {file: file.read_bytes() for file in Path(volume).glob("skyline.*")}
        for path in (*before, Path(volume)):
            path.chmod(0o555)
        # Root writes anywhere, unless it gives that right up.
        bound = ["setpriv", "--bounding-set=-dac_override"] if os.getuid() == 0 else []
        command = [*bound, *SKYLINE, "serve", "--port", "0", "--data-dir", volume]
        done = subprocess.run(command, capture_output=True, text=True, env=clean_environment(), timeout=60)
        assert (done.returncode, "mount it without :ro" in done.stderr) == (1, True)
        assert {file: file.read_bytes() for file in Path(volume).glob("skyline.*")} == before
