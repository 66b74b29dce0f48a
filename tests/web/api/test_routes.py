import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from app.bots.search.greedy import greedy_move
from app.rules.game_options import GameOptions
from app.rules.moves import Develop, Exchange
from app.store.records import LineKind
from app.tables.play.playing import log
from app.tables.setup.create import begin, new_table
from app.web.api.models import View
from app.web.api.view import view_of
from tests.servers import ApiGame


def is_error(reply, status, code=None):
    body = reply.json()
    return reply.status_code == status and set(body) == {"code", "message"} and code in (None, body["code"])


def test_health(server):
    assert server.http.get("/healthz").status_code == server.http.head("/healthz").status_code == 200


def test_only_the_players_are_required(server):
    reply = server.http.post("/api/games", json={"players": ["Ann", "Bob", "Cy"]})
    made = reply.json()
    assert (reply.status_code, len({made["id"], made["token"], *made["seat_tokens"]})) == (201, 5)
    view = server.http.get(f"/api/games/{made['id']}").json()
    expected = {
        "version": 0,
        "status": "playing",
        "phase": "develop",
        "players": ["Ann", "Bob", "Cy"],
        "start_seat": 0,
        "active_seat": 0,
        "milestone": 1,
        "treasury": 12,
        "skyline": 0,
        "piles": {"1": 13, "2": 25, "3": 25},
        "districts": [],
        "streets": [],
        "edge_streets": [],
        "tiles": [],
        "result": None,
        "known_deal": False,
        "deal": None,
    }
    assert {key: view[key] for key in expected} == expected
    assert view["limits"]["happiness"] == [-5, 25]
    assert view["boards"][1] | {"water": []} == {
        "id": "B",
        "cost": 4,
        "developed": False,
        "origin": [8, 0],
        "size": [8, 8],
        "water": [],
    }


def test_the_view_of_a_game_in_progress(server):
    game = ApiGame(server)
    game.until(lambda public: public.milestone == 2)
    view = game.view()
    land = [tuple(cell) for district in view["districts"] for cell in district]
    water = sum(len(board["water"]) for board in view["boards"] if board["developed"])
    assert len(land) == len(set(land)) == 128 - water
    assert all(
        tuple(a) in land and tuple(b) in land and abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in view["streets"]
    )
    assert [tile["card"] for tile in view["tiles"]] == [tile.card.id for tile in game.public.city.tiles]
    assert view["tracks"] == game.public.tracks._asdict()
    assert sum(stock["count"] for stock in view["supply"]["residential"]) == 24 - sum(
        tile["kind"] == "residential" for tile in view["tiles"]
    )


def test_a_card_in_the_view(server):
    games = (ApiGame(server, deal=f"card-{number}") for number in range(99))
    card = next(
        card for game in games for hand in game.view()["hands"] for card in hand if card["id"] == "garden-flats"
    )
    assert card == {
        "id": "garden-flats",
        "name": "Garden flats",
        "stage": 1,
        "kind": "residential",
        "service": None,
        "shape": None,
        "cost": 0,
        "effects": {"water": -1, "garbage": -1},
        "condition": {"services": [], "zones": {}, "tracks": {"happiness": {"min": 6}}},
        "reward": {"money": 1, "happiness": 1, "employment": 1},
        "text": "",
    }


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_from_the_options_alone(server, seed):
    game, dice = ApiGame(server, deal=f"options-{seed}"), Random(seed)
    view = game.view()
    while view["status"] == "playing":
        move = dice.choice(server.http.get(f"{game.path}/options").json()["moves"])
        version = view["version"]
        view = game.send(move, version, game.seat_tokens[view["active_seat"]]).raise_for_status().json()
        assert view["version"] == version + 1
    assert (view["phase"], view["deal"], view["known_deal"]) == ("over", f"options-{seed}", True)
    assert server.http.get(f"{game.path}/options").json() == {"moves": []}
    assert is_error(game.send({"type": "end_milestone"}, view["version"]), 422, "game_over")


def test_a_won_game(server):
    game = ApiGame(server)
    game.until()
    result = game.public.result
    assert (game.view()["status"], game.view()["result"]) == (
        "won",
        {"score": result.score, "rating": result.rating, "reason": result.reason, "stars": None},
    )


def test_who_may_move_and_the_order_of_errors(server):
    game, other = ApiGame(server), ApiGame(server)
    before, move = game.view(), Develop("A")
    with server.client() as stranger:
        assert is_error(
            stranger.post(f"{game.path}/moves", json={"version": 0, "move": {"type": "develop", "board": "A"}}), 401
        )
    assert is_error(game.send(move, token=other.token), 403, "not_seated")
    assert is_error(game.send(move, token=game.id), 403, "not_seated")
    assert is_error(game.send(move, token=game.seat_tokens[1]), 403, "not_your_turn")
    assert is_error(game.send(move, version=7, token=game.seat_tokens[1]), 409, "stale_version")
    assert is_error(server.http.get("/api/games/nothing"), 404, "no_such_game")
    assert is_error(server.http.get("/api/nothing"), 404)
    assert is_error(server.http.delete(game.path), 405)
    assert game.view() == before


@pytest.mark.parametrize(
    "move",
    [
        {},
        {"type": "fly"},
        {"type": "develop"},
        {"type": "develop", "board": 1},
        {"type": "develop", "board": "A", "free": True},
        {"type": "draw"},
        {"type": "draw", "pile": True},
        {"type": "draw", "pile": 1, "card": "x"},
        {"type": "build", "card": "x", "cells": [[1]]},
        {"type": "build", "card": "x", "cells": [["1", 2]]},
        {"type": "build", "card": "x", "cells": [[1.5, 2]]},
        {"type": "swap", "cards": "x"},
    ],
)
def test_a_malformed_move_changes_nothing(server, move):
    game = ApiGame(server)
    assert is_error(game.send(move), 422, "malformed")
    assert game.view()["version"] == 0


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe",
        b'{"players": ["\\ud800"]}',
        b'{"players": ["A"], "\\ud800": 1}',
        b'{"players": ["A"], "scenario": "\\ud800"}',
        b"[" * 20000,
    ],
)
def test_a_body_that_is_no_game(server, body):
    assert is_error(server.http.post("/api/games", content=body, headers={"Content-Type": "application/json"}), 422)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"players": []}, "1 to 4 players, not 0"),
        ({"players": list("ABCDE")}, "not 5"),
        ({"players": [" "]}, "cannot be empty"),
        ({"players": ["\u200b"]}, "cannot be empty"),
        ({"players": ["x" * 41]}, "at most 40 characters; this one has 41"),
        ({"players": ["a\x00b"]}, "control character"),
        ({"players": ["a\u202eb"]}, "control character"),
        ({"deal": "x" * 101}, "at most 100"),
        ({"money": 11}, "12, 10 or 8 money, not 11"),
        ({"money": "12"}, "at money"),
        ({"scenario": "9"}, "This server offers: intro"),
        ({"modules": ["casino"]}, "no module called"),
        ({"layout": [{"board": "A", "x": 0, "y": 0}]}, "no choice of layout"),
    ],
)
def test_a_bad_set_up_names_its_cause_and_makes_no_game(server, fields, words):
    before = server.sql("select count(*) from game")
    reply = server.http.post("/api/games", json={"players": ["Ann"]} | fields)
    assert is_error(reply, 422)
    assert words in reply.json()["message"]
    assert server.sql("select count(*) from game") == before


def test_a_refusal_names_the_rule_and_the_figures(server):
    game = ApiGame(server)
    game.make(Develop("E"))
    assert game.send({"type": "end_milestone"}).json() == {
        "code": "districts_need_tiles",
        "message": "Every district needs a tile first; Districts 1, 2 and 3 have none",
    }
    game.make(Exchange(game.public.hand[0].id))
    assert game.send({"type": "end_milestone"}).json()["message"] == "A card has to be drawn first"


def test_a_body_over_the_limit_is_refused_even_without_a_length(server):
    assert is_error(server.http.post("/api/games", content=b" " * 70_000), 413, "too_large")
    assert is_error(server.http.post("/api/games", content=iter([b" " * 10_000] * 7)), 413, "too_large")


def test_the_same_move_sent_many_times_at_once_is_made_once(server):
    game = ApiGame(server)
    for _ in range(10):
        move = game.good_move()
        with ThreadPoolExecutor(6) as senders:
            statuses = sorted(reply.status_code for reply in senders.map(game.send, [move] * 6))
        game.follow(move)
        assert statuses == [200, *[409] * 5]
    assert server.sql("select count(*) from log where game_id = ?", game.id) == [(10,)]


def test_the_socket_sends_the_state_and_then_each_move_to_seats_and_spectators(server):
    game = ApiGame(server)
    with (
        server.socket(game.id, Authorization=f"Bearer {game.seat_tokens[0]}") as seat,
        server.socket(game.id) as spectator,
    ):
        assert 'Your turn<span class="colon">' in seat.recv(5)
        assert "You are watching" in spectator.recv(5)
        game.make(Develop("A"))
        for socket in (seat, spectator):
            assert any('data-version="1"' in socket.recv(5) for _ in range(3))


def test_openapi_describes_the_api_and_nothing_else(server):
    spec = server.http.get("/openapi.json").json()
    assert sorted(spec["paths"]) == [
        "/api/commissions",
        "/api/games",
        "/api/games/import",
        "/api/games/{id}",
        "/api/games/{id}/export",
        "/api/games/{id}/hint",
        "/api/games/{id}/moves",
        "/api/games/{id}/options",
        "/healthz",
    ]
    assert {"View", "Build", "Error"} <= set(spec["components"]["schemas"])


@pytest.mark.parametrize(("scenario", "modules"), [("intro", ()), ("4", ("airport", "leisure", "palaces"))])
@pytest.mark.slow
def test_every_view_of_a_game_is_exactly_as_its_model_says(scenario, modules):
    table = begin(new_table(["A", "B"], "Town", GameOptions(scenario, modules=modules), deal="viewed"))
    while True:
        assert json.loads(View.model_validate_json(written := view_of(table)).model_dump_json()) == json.loads(written)
        if (public := table.started.public).result:
            break
        table = log(table, LineKind.MOVE, public.active_seat, move=greedy_move(public))
