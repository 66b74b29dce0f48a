"""Commissions through the API, the lobby and the pages."""

import json

import pytest

from app.rules.big_tiles.box import Goal, Measure
from app.rules.cards import Bounds
from app.rules.commissions.progress import star_progress
from app.rules.moves import Build
from app.rules.tracks import Track
from app.store.moves_json import write_move
from app.web.wording.goals import progress_name
from tests.servers import Device, Party, Shadow, eventually, text_of
from tests.tabletop import PACK
from tests.trial_commissions import WITHOUT_COMMISSIONS

FIRST, SECOND, THIRD, *_ = PACK.commissions.values()


def made(server, **fields):
    return server.http.post("/api/games", json={"players": ["Ann", "Bob"], **fields})


@pytest.fixture(scope="module")
def finished(server):
    """A commission with an inherited city, played to its end."""
    party = Party(server, commission=SECOND.id, deal="finished")
    party.until()
    return party


def test_the_api_lists_the_commissions_in_the_order_of_the_journey(server):
    listed = server.http.get("/api/commissions").json()["commissions"]
    assert [each["id"] for each in listed] == list(PACK.commissions)
    assert listed[0] == {"id": FIRST.id, "name": FIRST.name, "chapter": 1, "brief": FIRST.brief}


def test_the_view_has_a_commissions_goals_and_any_other_game_has_none(server):
    view = server.http.get(f"/api/games/{made(server, commission=SECOND.id, deal='a').json()['id']}").json()
    assert (view["scenario"], view["commission"], view["turns_left"]) == ("commission", SECOND.id, SECOND.goals.turns)
    assert [(goal["star"], goal["met"]) for goal in view["goals"]] == [(1, False), (2, False), (3, False)]
    assert view["goals"][0]["text"].startswith("Pollution: at most ")
    assert (view["winning_score"], len(view["tiles"])) == (None, len(SECOND.inherited["A"]))
    plain = server.http.get(f"/api/games/{made(server, commission=None, money=8).json()['id']}").json()
    assert (plain["commission"], plain["goals"], plain["turns_left"]) == (None, [], None)


@pytest.mark.parametrize(
    "field", [{"scenario": "intro"}, {"scenario": "commission"}, {"level": 0}, {"modules": []}, {"land": "new"}]
)
def test_the_api_refuses_any_option_beside_a_commission(server, field):
    reply = made(server, commission=FIRST.id, **field)
    assert (reply.status_code, f"“{next(iter(field))}”" in reply.json()["message"]) == (422, True)


@pytest.mark.parametrize("id", ["nowhere", ""])
def test_an_unknown_commission_is_refused_with_the_known_ones(server, id):
    reply = made(server, commission=id)
    assert (reply.status_code, FIRST.id in reply.json()["message"]) == (422, True)


def test_a_lobby_takes_a_commission_in_place_of_its_options_and_gives_it_up_for_a_scenario(server):
    party = Party(server, start=False, deal="a", modules=("gardens",))
    host, guest = party.devices
    host.do("/options", name="commission", value=FIRST.id)
    assert FIRST.brief in text_of(guest.page())
    for path, values in [("/options", {"name": "level", "value": 2}), ("/modules", {"name": "gardens", "on": True})]:
        assert "A commission fixes the set-up" in host.post(path, **values).text
    host.do("/setup", city="Renamed", money=FIRST.money)
    host.do("/scenario", scenario="2")
    host.do("/start")
    view = party.view()
    assert (view["city"], view["scenario"], view["commission"], view["modules"]) == ("Renamed", "2", None, [])


def test_a_pack_without_the_commission_leads_back_to_a_scenario(server):
    party = Party(server, start=False, deal="a", commission=FIRST.id)
    upload = {"file": ("mine.toml", WITHOUT_COMMISSIONS)}
    assert party.host.http.post(f"{party.host.path}/packs/upload", files=upload).status_code < 400
    assert "has no commissions" in party.host.post("/options", name="commission", value=FIRST.id).text
    party.host.do("/start")
    assert party.view()["scenario"] == "intro"


def test_a_held_tile_a_quote_and_a_plan_say_where_the_goals_would_land(server):
    party = Party(server, commission=FIRST.id, deal="a")
    party.until(lambda public: public.phase == "turn" and isinstance(party.good_move(), Build) and public.counts.turns)
    device = party.devices[party.public.active_seat]
    placings = [json.loads(device.page(f"/placements?card={card.id}")) for card in party.public.hand if card.reward]
    legal = [outcome for each in placings for outcome in each["outcomes"] if outcome["legal"]]
    assert {each["rewarded"] for each in legal} == {False, True}
    assert all(each["figures"]["goal-1-0"] == party.public.counts.rewards + each["rewarded"] for each in legal)
    exchange = json.dumps({"type": "exchange", "card": party.public.hand[0].id})
    assert "goal-1-0" in device.http.get(f"{device.path}/quote", params={"move": exchange}).text
    plan = device.http.get(f"{device.path}/plan", params={"moves": f"[{write_move(party.good_move())}]"})
    assert "goal-1-0" in plan.json()["figures"]


def test_a_goal_says_so_when_its_figure_is_not_the_one_on_the_track():
    now = Shadow(2, "a", commission=FIRST.id).public
    goal = Goal(Measure.TRACK, Bounds(7, None), track=Track.HAPPINESS)
    now = now._replace(goals=now.goals._replace(stars=((goal,),) * 3))
    short = now._replace(tracks=now.tracks._replace(power=-2))
    names = [progress_name(star_progress(each)[0].parts[0]) for each in (now, short)]
    assert names == ["Happiness", "Happiness after scoring"]


def test_a_plan_counts_its_turns_and_an_undo_gives_a_turn_back(server):
    party = Party(server, ("Ann",), commission=SECOND.id, deal="a")
    party.until(lambda public: public.phase == "turn" and isinstance(party.good_move(), Build))
    before, move = party.view(), party.good_move()
    plan = party.host.http.get(f"{party.host.path}/plan", params={"moves": f"[{write_move(move)}]"}).json()
    assert f"{before['turns_left'] - 1} turns would be left" in plan["html"]
    party.make(move)
    assert party.view()["turns_left"] == before["turns_left"] - 1
    party.host.do("/undo", version=party.version)
    assert party.view() == before | {"version": party.version + 1}


def test_a_finished_commission_has_a_par_in_stars_and_a_review(finished):
    finished.host.page("/look-back")
    finished.host.do("/studies/review")
    eventually(lambda: all(finished.server.sql("select par, review from game where id = ?", finished.id)[0]))
    assert "of 3 stars" in finished.host.page("/studies/par")
    assert "hx-get" not in finished.host.page("/studies/review")


def test_the_stars_are_stored_and_every_page_of_a_finished_commission_opens(server, finished):
    result, view = finished.public.result, finished.view()
    assert (view["result"]["stars"], view["status"] == "won") == (result.stars, result.stars > 0)
    assert server.sql("select stars from game where id = ?", finished.id) == [(result.stars,)]
    assert f"{result.stars} of 3 stars" in finished.host.page()
    for path in ("/look-back", "/postcard.svg", "/log", "/cards", "/sheets/districts", "/sheets/stock"):
        finished.host.page(path)
    assert "Pollution" in finished.host.page("/replay?at=0").partition('class="goal-rows"')[2]


def test_an_export_comes_back_as_the_same_commission_and_a_contradictory_one_is_refused(server, finished):
    export = finished.host.http.get(f"/api/games/{finished.id}/export").json()
    copy = server.http.post("/api/games/import", json=export).json()["id"]
    assert server.http.get(f"/api/games/{copy}").json()["result"] == finished.view()["result"]
    for change in ({"scenario": "3"}, {"money": SECOND.money + 1}, {"level": 1}, {"commission": "nowhere"}):
        reply = server.http.post("/api/games/import", json=export | change)
        assert (reply.status_code, f"{next(iter(change))}:" in reply.json()["message"]) == (422, True)


def test_a_challenge_is_the_same_commission_on_the_same_deal(server, finished):
    ((key,),) = server.sql("select challenge from game where id = ?", finished.id)
    rival = Device(server)
    assert SECOND.brief in text_of(rival.http.get(f"/challenge/{key}").text)
    rival.path = rival.http.post(f"/challenge/{key}", data={"player": "Cy"}).headers["location"]
    assert f"It earned {finished.public.result.stars} of 3 stars" in rival.http.get(f"/challenge/{key}").text
    assert "score to beat" not in rival.page()
    rival.do("/start")
    view = server.http.get(rival.path.replace("/g/", "/api/games/")).json()
    hand = Shadow(1, "finished", commission=SECOND.id).public.hand
    assert (view["commission"], [card["id"] for card in view["hands"][0]]) == (SECOND.id, [card.id for card in hand])


def test_the_ending_offers_the_next_commission(finished):
    assert f"Next: {THIRD.name}" in text_of(finished.host.page())
    lobby = finished.host.http.post(f"{finished.host.path}/rematch", data={"sequel": "onward"}).headers["location"]
    assert THIRD.brief in text_of(finished.host.http.get(lobby).text)
