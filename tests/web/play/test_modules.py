"""The modules through the API, at a table of bots, and from one game to the next."""

from random import Random

from tests.servers import Party, eventually


def created(server, **options):
    return server.http.post("/api/games", json={"players": ["Ann", "Bob"]} | options)


def test_an_unknown_module_is_refused_with_those_that_there_are(server):
    reply = created(server, modules=["casino"])
    assert reply.status_code == 422
    assert "There is no module called “casino”. There are: promises, palaces" in reply.json()["message"]


def test_a_game_without_modules_shows_nothing_of_them(server):
    party = Party(server)
    view = party.view()
    assert (view["modules"], view["votes"], view["big_tiles"], view["promises"]) == ([], 0, [], [])
    assert not any(mark in party.host.page() for mark in ("show-tray", "force-votes", "big-palace", "modules.css"))


def test_a_program_plays_all_modules_from_the_view_and_the_options_alone(server):
    modules = ["palaces", "leisure", "gardens", "airport", "recycling", "expansion_victory"]
    made = created(server, modules=modules, deal="program").json()
    path, token = f"/api/games/{made['id']}", {"Authorization": f"Bearer {made['token']}"}
    view, seen, dice = server.http.get(path).json(), set(), Random(1)
    assert {"promises", "residence"} < set(view["modules"])
    assert [card["kind"] for card in view["offer"]] == ["promise"] * 3
    while view["status"] == "playing":
        seen.add(view["choosing"] or view["phase"])
        if view["phase"] == "place":
            assert [(tile["cost"], tile["actions"]) for tile in view["big_tiles"]] == [(0, 0)]
        move = server.http.get(f"{path}/hint", headers=token).json()["move"]
        if view["choosing"] == "staff" or view["milestone"] > 1:
            move = dice.choice(server.http.get(f"{path}/options").json()["moves"])
        reply = server.http.post(f"{path}/moves", json={"version": view["version"], "move": move}, headers=token)
        view = reply.raise_for_status().json()
    assert seen >= {"promise", "place", "staff"}
    assert view["promises"][0]["text"].startswith("At the end: ")


def test_a_bot_makes_the_promise_and_places_the_city_hall(server):
    party = Party(server, names=("Ann",), start=False, deal="bot", modules=("airport",))
    party.host.do("/bots")
    party.host.do(f"/seats/{party.seat_ids()[1]}/position", position=0)
    party.host.do("/start")
    view = eventually(lambda: (view := party.view())["active_seat"] == 1 and view)
    assert (len(view["promises"]), view["tiles"][0]["card"]) == (1, "city-hall")


def test_playing_again_keeps_the_modules(server):
    party = Party(server, modules=("expansion_victory",))
    party.until()
    assert party.view()["status"] == "won"
    path = party.host.http.post(f"{party.host.path}/rematch").headers["location"]
    party.host.http.post(f"{path}/start").raise_for_status()
    assert "expansion_victory" in server.http.get(path.replace("/g/", "/api/games/")).json()["modules"]
