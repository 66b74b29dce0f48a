import subprocess

from app.rules.moves import Develop, Swap
from app.store.moves_json import write_move
from app.tables.tokens import short
from tests.servers import SKYLINE, ApiGame, Party, clean_environment, text_of


def serve_fails(*arguments, **settings):
    run = subprocess.run(
        [*SKYLINE, "serve", *arguments], capture_output=True, text=True, env=clean_environment(**settings), timeout=60
    )
    assert (run.returncode, "Traceback" in run.stderr) == (1, False)
    return run.stderr


def test_killed_in_the_middle_of_a_game_the_server_shows_the_same_game(own_server):
    party = Party(own_server)
    for reached in (lambda public: public.phase == "draw", lambda public: public.phase == "swap"):
        party.until(reached)
        party.host.do("/chat", text=f"Said at {party.version}")
        before = party.view()
        own_server.kill()
        own_server.start()
        assert party.view() == before
        assert f"Said at {party.version}" in party.devices[1].page()
    party.until()
    assert party.view()["status"] == "won"


def test_a_move_that_cannot_be_saved_is_not_made(own_server):
    game = ApiGame(own_server)
    own_server.sql("create trigger full before insert on log begin select raise(abort, 'disk full'); end")
    reply = game.send(Develop("A"))
    assert (reply.status_code, reply.json()["code"], game.view()["version"]) == (503, "not_saved", 0)
    assert "disk full" in own_server.log
    own_server.sql("drop trigger full")
    game.make(Develop("B"))
    assert game.view()["treasury"] == 8


def test_a_swap_that_was_chosen_ahead_outlasts_a_failed_write(server):
    party = Party(server)
    party.until(lambda public: public.phase == "swap")
    later = 1 - party.public.active_seat
    party.devices[later].do("/swap", seat=later, move=write_move(Swap(())))
    server.sql("create trigger full before insert on log begin select raise(abort, 'disk full'); end")
    assert party.send(party.devices[1 - later], Swap(())).status_code == 503
    server.sql("drop trigger full")
    party.make(Swap(()))
    assert party.view()["phase"] == "turn"


def test_a_game_that_does_not_replay_is_read_only_and_stops_no_other(own_server):
    broken, unreadable, sound = games = [ApiGame(own_server) for _ in range(3)]
    for game in games:
        game.until(lambda public: len(public.city.tiles) == 2)
    own_server.kill()
    own_server.sql("""update log set move = '{"type":"end_milestone"}' where game_id = ? and version = 3""", broken.id)
    own_server.sql("update log set move = 'nonsense' where game_id = ? and version = 3", unreadable.id)
    own_server.start()
    for game in (broken, unreadable):
        assert game.view()["version"] == 2
        assert game.send({"type": "draw", "pile": 1}, 2).json()["code"] == "damaged"
        assert "cannot be played on" in text_of(own_server.http.get(f"/g/{game.id}").text)
        assert f"Game {short(game.id)} is read-only" in own_server.log
    sound.until(lambda public: len(public.city.tiles) == 3)


def test_no_secret_is_stored_as_it_is(server):
    game, party = ApiGame(server), Party(server)
    link = party.host.link_to(party.seat_ids()[0])
    stored = b"".join(path.read_bytes() for path in server.data_dir.glob("*.sqlite3*"))
    assert game.id.encode() in stored
    for secret in (
        game.token,
        *game.seat_tokens,
        party.host.http.cookies["skyline_device"],
        link.removeprefix("/seat/"),
    ):
        assert secret.encode() not in stored


def test_the_greeting_names_the_address_the_data_and_how_to_let_friends_in(server):
    assert all(words in server.greeting for words in (server.url, str(server.data_dir), "--host 0.0.0.0"))


def test_what_stops_a_server_from_starting_is_said_plainly(server, tmp_path):
    assert "Another Skyline Table is using" in serve_fails("--port", "0", "--data-dir", str(server.data_dir))
    assert f"Port {server.port} is in use" in serve_fails("--port", str(server.port), "--data-dir", str(tmp_path))
    assert "SKYLINE_BASE_URL" in serve_fails("--data-dir", str(tmp_path), SKYLINE_BASE_URL="example.org")
    assert "more than spaces" in serve_fails("--data-dir", str(tmp_path), SKYLINE_PASSWORD=" ")
