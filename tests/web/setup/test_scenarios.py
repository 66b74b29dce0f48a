"""Setting up a scenario or free play, through the API and the lobby's forms; and special cards in the view."""

import pytest

from app.rules.moves import Choose
from tests.servers import ApiGame, Party, text_of

ROW = [{"board": board, "x": x, "y": 0} for x, board in enumerate("CDFB")]


def create(server, **options):
    return server.http.post("/api/games", json={"players": ["Ann", "Bob"]} | options)


def view_of(server, **options):
    return server.http.get(f"/api/games/{create(server, **options).raise_for_status().json()['id']}").json()


def places(view):
    return {board["id"]: board["origin"] for board in view["boards"]}


def test_free_play_has_four_boards_twelve_money_and_roles_unless_it_is_told_otherwise(server):
    usual = view_of(server, scenario="free")
    assert (len(usual["boards"]), usual["treasury"], usual["specials"], usual["phase"]) == (4, 12, ["roles"], "choose")
    own = view_of(server, scenario="free", money=8, specials=["news", "unique"], layout=ROW[:2], mild_news=True)
    assert (places(own), own["treasury"], own["phase"]) == ({"C": [0, 0], "D": [8, 0]}, 8, "develop")
    assert (own["specials"], own["mild_news"], own["piles"]["2"]) == (["unique", "news"], True, 35)
    assert view_of(server, scenario="free", specials=[])["specials"] == []


def test_without_a_layout_the_deal_picks_one(server):
    one, same, other = (places(view_of(server, scenario="5", deal=deal)) for deal in ("one", "one", "other"))
    assert one == same != other


def test_a_layout_may_lie_anywhere(server):
    far = [at | {"x": at["x"] - 10**12, "y": 7} for at in ROW]
    assert places(view_of(server, scenario="5", layout=far)) == {"C": [0, 0], "D": [8, 0], "F": [16, 0], "B": [24, 0]}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"layout": [*ROW[:3], ROW[3] | {"turns": 1}]}, "Water on the left edge of board B meets land of board F"),
        ({"layout": [*ROW[:3], ROW[3] | {"x": 5}]}, "Board B is cut off from board C"),
        ({"layout": [*ROW[:3], ROW[3] | {"x": 0}]}, "Boards C and B lie in the same place"),
        ({"layout": [*ROW[:3], ROW[3] | {"board": "C"}]}, "Board C is laid out twice"),
        ({"layout": [*ROW[:3], ROW[3] | {"board": "Z"}]}, "There is no board “Z”"),
        ({"layout": ROW[:3]}, "takes 4 boards, not 3"),
        ({"scenario": "free", "layout": ROW[:1]}, "takes 2–6 boards, not 1"),
        ({"scenario": "free", "layout": []}, "takes 2–6 boards, not 0"),
        ({"scenario": "free", "specials": ["wizards"]}, "no specials called “wizards”"),
        ({"scenario": "4", "layout": ROW}, "no choice of layout"),
        ({"specials": ["roles"]}, "no choice of special cards"),
    ],
)
def test_a_set_up_against_the_rules_is_refused_with_its_cause(server, options, words):
    before = server.sql("select count(*) from game")
    reply = create(server, **{"scenario": "5"} | options)
    assert (reply.status_code, server.sql("select count(*) from game")) == (422, before)
    assert words in reply.json()["message"]


def test_the_view_and_the_options_tell_a_program_all_about_the_special_cards(server):
    game = ApiGame(server, scenario="4")
    offer = game.view()["offer"]
    assert all(role["kind"] == "role" and role["text"].endswith(".") for role in offer)
    assert server.http.get(f"{game.path}/options").json()["moves"] == [
        {"type": "choose", "option": role["id"]} for role in offer
    ]
    assert game.send(Choose(offer[0]["id"]), token=game.seat_tokens[1]).status_code == 403
    game.until(lambda public: public.in_force.policies and public.in_force.news)
    shown, in_force = game.view()["in_force"], game.public.in_force
    assert shown["news"]["id"] == in_force.news[0].id
    for kind in ("roles", "buildings", "policies"):
        assert [card["id"] for card in shown[kind]] == [card.id for card in getattr(in_force, kind)]
    assert game.send(game.hint().json()["move"]).status_code == 200


def test_the_host_sets_up_free_play_and_it_survives_a_crash(own_server):
    party = Party(own_server, start=False)
    party.host.do("/scenario", scenario="free")
    party.host.do("/boards/draw", count=6)
    party.host.do("/specials", name="roles", on=False)
    party.host.do("/specials", name="news", on=True)
    party.host.do("/mild-news", mild=True)
    own_server.kill()
    own_server.start()
    party.host.do("/start")
    view = party.view()
    assert (len(view["boards"]), view["specials"], view["mild_news"], view["treasury"]) == (6, ["news"], True, 12)


def test_any_seat_arranges_but_only_the_host_sets_up_and_nobody_once_the_game_is_on(server):
    party = Party(server, start=False, scenario="free")
    guest, stranger = party.devices[1], party.stranger()
    hosts = {"/scenario": {"scenario": "1"}, "/boards/draw": {"count": 2}, "/mild-news": {"mild": True}}
    hosts["/specials"] = {"name": "news", "on": True}
    with party.host.socket() as socket:
        socket.recv()
        assert {guest.post(path, **values).status_code for path, values in hosts.items()} == {403}
    assert stranger.post("/boards/shuffle").status_code == 403
    guest.do("/boards/shuffle")
    party.host.do("/start")
    assert {
        party.host.post(path, **values).status_code for path, values in (hosts | {"/boards/shuffle": {}}).items()
    } == {409}


def test_the_boards_of_scenario_5_cannot_be_drawn_again_or_moved_away(server):
    party = Party(server, start=False, scenario="5")
    board = party.public.city.plots[0].id
    assert party.host.post("/boards/draw", count=4).status_code == 422
    assert "is cut off" in text_of(party.host.post("/boards/move", board=board, x=40, y=0).text)


def test_the_end_of_a_scenario_offers_the_next_with_its_own_money(server):
    party = Party(server)
    party.until()
    assert "Next: 1 · Landmarks" in text_of(party.host.page())
    path = party.host.http.post(f"{party.host.path}/rematch", data={"sequel": "onward"}).headers["location"]
    party.host.http.post(f"{path}/start").raise_for_status()
    view = server.http.get(path.replace("/g/", "/api/games/")).json()
    assert (view["scenario"], view["treasury"], view["players"]) == ("1", 10, ["Ann", "Bob"])


def test_the_lobby_sets_any_single_option_by_its_name_and_checks_it(server):
    party = Party(server, start=False)
    for name, value in (("scenario", "4"), ("mild_news", "true"), ("money", "8")):
        party.host.do("/options", name=name, value=value)
    for name, value in (("money", "9"), ("mild_news", "perhaps"), ("deal", "mine"), ("layout", "A")):
        assert party.host.post("/options", name=name, value=value).status_code == 422
    party.host.do("/start")
    view = party.view()
    assert (view["scenario"], view["mild_news"], view["treasury"]) == ("4", True, 8)
