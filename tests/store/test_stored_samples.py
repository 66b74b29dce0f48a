"""A database as each format left it, with a finished game, a running one and a lobby. It must open in every version."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from app.store.files import FILE_NAME
from tests.players import another_device, seats_of
from tests.servers import Device, Server, text_of

pytestmark = pytest.mark.slow


def seats_and_links(connection):
    queries = (
        "id, game_id, name, secret_hash from seat",
        "* from seat_grant",
        "id, invite, token_hash, score from game",
    )
    return [connection.execute(f"select {query} order by 1, 2").fetchall() for query in queries]


@pytest.mark.parametrize("sample", sorted(Path(__file__).parent.glob("database-*.sql")), ids=lambda path: path.stem)
def test_a_stored_database_opens_whole_and_plays_on(tmp_path, sample):
    expected = json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as connection:
        connection.executescript(sample.read_text(encoding="utf-8"))
        before = seats_and_links(connection)
    with Server(tmp_path / "data") as server:
        with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as connection:
            assert seats_and_links(connection) == before
        for stored in expected["views"]:
            view = server.http.get(f"/api/games/{stored['id']}").json()
            # A result has had `stars` since format 8.
            result = stored["result"] and {"stars": None} | stored["result"]
            assert {key: view[key] for key in stored} == stored | {"result": result}
        assert "Sit down" in server.http.get(expected["invite"]).text
        path, cookie = f"/api/games/{expected['running']['id']}", f"skyline_device={expected['running']['cookie']}"
        assert "Noch einmal?" in server.http.get(f"/g/{expected['running']['id']}").text
        for page, words in expected.get("pages", {}).items():
            assert words in text_of(server.http.get(page, headers={"Cookie": cookie}).text)
        # The browser has become a player, who has the name of one of its seats and can give them all to a new device.
        laptop = Device(server, f"/g/{expected['running']['id']}")
        laptop.http.headers["Cookie"] = cookie
        name = re.search("<h1>(.*?)</h1>", laptop.http.get("/me").text)[1]
        assert name in [seat[2] for seat in before[0]]
        assert seats_of(another_device(laptop)) == seats_of(laptop) != ""
        move = {
            "version": server.http.get(path).json()["version"],
            "move": server.http.get(f"{path}/options").json()["moves"][0],
        }
        assert server.http.post(f"{path}/moves", json=move, headers={"Cookie": cookie}).status_code == 200
