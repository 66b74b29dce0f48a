"""The last backup on the operator's page, and downloading a new one."""

import asyncio
import os
import socket
import time
from contextlib import contextmanager
from datetime import date

import httpx
import pytest

from app.settings import Settings
from app.store.backups import back_up_daily
from app.store.database import open_database
from app.tables.scheduled_jobs import do_hourly_tasks
from app.web import backup_download
from app.web.application import create_app
from app.web.views.operator import OLD_BACKUP_SECONDS
from tests.operators import Operator, operator_link, skyline
from tests.servers import FRIENDLY_HOST, ApiGame, Server, eventually, text_of, with_constant

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    """A server whose backup is more than a socket buffers, so a download lasts until its client reads it."""
    command = with_constant("app.tables.operator.backups.QUEUE_SECONDS", 0.2)
    with Server(tmp_path_factory.mktemp("large"), command) as server:
        server.sql("insert into pack values ('padding', zeroblob(?))", 12 * 2**20)
        yield server


def drafts(server):
    # The server may be making its daily backup meanwhile.
    folders = (server.data_dir / "backups").glob(".skyline-*.partial")
    return [folder for folder in folders if not any(folder.glob("daily-*"))]


@contextmanager
def download_that_is_not_read(server, operator):
    with socket.socket() as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.settimeout(30)
        client.connect(("127.0.0.1", server.port))
        client.sendall(
            f"POST /operator/backup HTTP/1.1\r\nHost: {FRIENDLY_HOST}\r\nCookie: {operator.cookie()}\r\n\r\n".encode()
        )
        eventually(lambda: drafts(server))
        yield client


def test_a_download_is_logged_and_restores_every_game_but_no_session(large, tmp_path):
    game, operator = ApiGame(large), Operator(large)
    game.until(lambda public: public.city.tiles)
    assert operator.http.get("/operator/backup").status_code == 405
    reply = operator.do("/backup")
    assert reply.headers["content-disposition"].startswith('attachment; filename="skyline-')
    assert f"downloads a backup of {len(reply.content)} bytes from 127.0.0.1" in large.log
    eventually(lambda: not drafts(large))
    (tmp_path / "download").write_bytes(reply.content)
    skyline("restore", tmp_path / "download", "--data-dir", tmp_path / "restored")
    with Server(tmp_path / "restored") as restored:
        assert restored.http.get(game.path).json() == game.view()
        headers = {"Host": FRIENDLY_HOST, "Cookie": operator.cookie()}
        assert [each.http.get("/operator", headers=headers).status_code for each in (large, restored)] == [200, 401]


def test_moves_go_on_during_a_download_and_a_second_one_is_refused_until_the_first_hangs_up(large):
    game, operator = ApiGame(large), Operator(large)
    with download_that_is_not_read(large, operator) as client:
        game.make(game.good_move())
        assert client.recv(12) == b"HTTP/1.1 200"
        game.make(game.good_move())
        refused = operator.http.post("/operator/backup")
        assert (refused.status_code, "being downloaded already" in refused.text) == (409, True)
    eventually(lambda: not drafts(large))
    assert "The download of the backup was broken off" in large.log
    assert operator.do("/backup").content.startswith(b"SQLite format 3")


def test_hanging_up_before_the_backup_is_made_leaves_no_file(large):
    with download_that_is_not_read(large, Operator(large)):
        pass
    eventually(lambda: not drafts(large))


def test_ending_the_sessions_stops_a_download(large):
    with download_that_is_not_read(large, Operator(large)) as client:
        assert client.recv(12) == b"HTTP/1.1 200"
        skyline("operator", "off", "--data-dir", large.data_dir)
        eventually(lambda: not drafts(large))
        assert len(client.makefile("rb").read()) < 12 * 2**20


def test_a_server_that_was_killed_during_a_download_deletes_the_file_when_it_starts(large):
    with download_that_is_not_read(large, Operator(large)) as client:
        client.recv(12)
        large.kill()
    assert drafts(large)
    large.start()
    assert drafts(large) == []


def in_process(data_dir, visit, **settings):
    """Runs `visit` with a browser that has a session, and the application."""

    async def run(engine):
        app = create_app(Settings(data_dir=data_dir, base_url=None, **settings), engine)
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://skyline.test") as browser:
            await browser.post(operator_link(data_dir))
            await visit(browser, app)
        app.state.registry.close()

    with open_database(data_dir) as engine:
        asyncio.run(run(engine))


def test_a_client_that_stops_reading_is_dropped(tmp_path, monkeypatch):
    async def visit(browser, app):
        async def never_read(scope, receive, _send):
            await app(scope, receive, lambda _message: asyncio.Event().wait())

        stalled = httpx.AsyncClient(transport=httpx.ASGITransport(never_read), cookies=browser.cookies)
        monkeypatch.setattr(backup_download, "STALL_SECONDS", 0.01)
        # The transport asserts that the answer was complete.
        with pytest.raises(AssertionError):
            await stalled.post("http://skyline.test/operator/backup")
        monkeypatch.undo()
        assert list((tmp_path / "backups").iterdir()) == []
        assert (await browser.post("/operator/backup")).status_code == 200

    in_process(tmp_path, visit)


def test_the_page_warns_of_a_backup_that_is_old_or_failed_until_one_is_made(tmp_path):
    async def visit(browser, app):
        async def page():
            return text_of((await browser.get("/operator")).raise_for_status().text)

        assert "There is no backup yet" in await page()
        made = back_up_daily(tmp_path, date(2020, 1, 1))
        assert ("Daily backups kept 1" in await page(), "more than a day old" in await page()) == (True, False)
        os.utime(made, (0, time.time() - OLD_BACKUP_SECONDS - 1))
        assert "more than a day old" in await page()

        (tmp_path / "backups").rename(tmp_path / "moved")
        (tmp_path / "backups").touch()
        await do_hourly_tasks(app.state.registry, time.time())
        assert f"failed. It is tried again every hour. · Cannot use {tmp_path}/backups" in await page()
        refused = await browser.post("/operator/backup")
        assert (refused.status_code, "No backup could be made. Cannot use" in refused.text) == (503, True)

        (tmp_path / "backups").unlink()
        (tmp_path / "moved").rename(tmp_path / "backups")
        await do_hourly_tasks(app.state.registry, time.time())
        assert [words in await page() for words in ("kept 2", "backup failed", "day old")] == [True, False, False]

    in_process(tmp_path, visit)


@pytest.mark.parametrize(("games", "warning"), [(8, None), (9, "nearly reached"), (10, "no new game can be made")])
def test_the_page_warns_before_and_at_a_limit(tmp_path, games, warning):
    async def visit(browser, _app):
        for _ in range(games):
            (await browser.post("/api/games", json={"players": ["Ann"]})).raise_for_status()
        page = text_of((await browser.get("/operator")).text)
        assert f"Games {games} of 10" in page
        assert ("SKYLINE_MAX_GAMES" in page and warning in page) if warning else "SKYLINE_MAX" not in page

    in_process(tmp_path, visit, max_games=10)
