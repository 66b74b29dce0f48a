"""What a host does on the command line."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from app.packs.reading import standard_text
from app.store.files import FILE_NAME
from tests.operators import skyline
from tests.servers import ApiGame, Device, Party, eventually


def test_a_level_is_simulated_and_one_that_the_pack_lacks_is_refused():
    assert "level 10" in skyline("simulate", "--level", 10, "--games", 1, "--bot", "random")
    assert "There is no level 11. The pack has the levels 0 to 10." in skyline("simulate", "--level", 11, fails=True)


def test_a_pack_is_exported_edited_checked_and_simulated(tmp_path):
    file = tmp_path / "mine.toml"
    skyline("pack", "export", file)
    assert file.read_text(encoding="utf-8") == standard_text()
    file.write_text(standard_text().replace("clinic", "surgery"), encoding="utf-16")
    assert "can be played. Cards: 75" in skyline("pack", "check", file)
    assert (
        "surgery" in json.loads(skyline("simulate", "--pack", file, "--games", 1, "--bot", "random", "--json"))["cards"]
    )
    assert "exists already" in skyline("pack", "export", file, fails=True)
    file.write_text(standard_text().replace('["health"] }', '["helth"] }', 1), encoding="utf-8")
    assert skyline("pack", "check", file, fails=True).startswith(
        f"{file}: card cottages: condition: services 1: “helth”"
    )
    assert "No such file" in skyline("pack", "check", tmp_path / "none", fails=True)


def test_a_backup_taken_while_serving_is_restored_and_what_was_there_is_kept(own_server, tmp_path):
    game, file, here = ApiGame(own_server), tmp_path / "backup.db", ("--data-dir", own_server.data_dir)
    game.until(lambda public: len(public.city.tiles) == 2)
    skyline("backup", file, *here)
    game.until(lambda public: len(public.city.tiles) == 3)
    skyline("backup", file, *here)
    saved, later = game.view(), ApiGame(own_server)
    assert "Another Skyline Table is using" in skyline("restore", file, *here, fails=True)
    assert "part of the database" in skyline("backup", own_server.data_dir / FILE_NAME, *here, fails=True)
    own_server.kill()

    (notes := tmp_path / "notes.txt").write_text("my notes " * 100)
    (torn := tmp_path / "torn.db").write_bytes(file.read_bytes()[:9000])
    assert "exists already" in skyline("backup", notes, *here, fails=True)
    assert "There is no database" in skyline("backup", file, "--data-dir", tmp_path / "nowhere", fails=True)
    (export := tmp_path / "game.json").write_text('{"format": 1}')
    causes = {
        notes: "not a backup",
        torn: "damaged",
        export: "imported",
        tmp_path / "none": "no file",
        tmp_path: "no file",
    }
    for bad, cause in causes.items():
        said = skyline("restore", bad, *here, fails=True)
        assert (str(bad) in said, cause in said) == (True, True), said

    aside = skyline("restore", file, *here).split()[-1]
    own_server.start()
    assert (game.view(), own_server.http.get(later.path).status_code) == (saved, 404)
    game.until(lambda public: len(public.city.tiles) == 4)
    assert sorted(path.name for path in tmp_path.glob("*backup*")) == ["backup.db"]

    own_server.kill()
    skyline("restore", aside, *here)
    own_server.start()
    assert (game.view(), later.view()["version"]) == (saved, 0)


def test_a_host_lists_exports_relinks_and_deletes_games_while_the_server_runs(own_server, tmp_path):
    party, other, here = (
        Party(own_server, ("[red]Ann", "Bob")),
        ApiGame(own_server),
        ("--data-dir", own_server.data_dir),
    )
    party.until(lambda public: public.city.tiles)
    assert [game["id"] for game in json.loads(skyline("games", "list", "--json", *here))] == [party.id, other.id]
    assert "[red]Ann, Bob" in skyline("games", "list", *here)
    assert (party.id[:6] in own_server.log, party.id in own_server.log) == (True, False)

    skyline("games", "export", party.id[:6], tmp_path / "game.json", *here)
    copy = own_server.http.post("/api/games/import", content=(tmp_path / "game.json").read_bytes()).json()
    assert own_server.http.get(f"/api/games/{copy['id']}").json()["tiles"] == party.view()["tiles"]

    link = skyline("games", "link", party.id, *here).strip().removeprefix("http://127.0.0.1:8000")
    # This rewrites the seats, from a memory that knows nothing of the link.
    party.host.do("/hints", allowed=False)
    newcomer = Device(own_server)
    newcomer.follow_link(link, "[red]Ann")
    party.make(party.good_move(), newcomer)

    assert "no game" in skyline("games", "delete", "%", *here, fails=True)
    skyline("games", "delete", party.id, *here, input="n\n", fails=True)
    with party.host.socket() as socket:
        skyline("games", "delete", party.id, "--yes", *here)
        with pytest.raises(ConnectionClosed):
            eventually(lambda: not socket.recv(20))
    assert party.host.post("/chat", text="Hello?").status_code == 404
    assert own_server.sql("select count(*) from log where game_id = ?", party.id) == [(0,)]
    other.until(lambda public: public.city.tiles)
