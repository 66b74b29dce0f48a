import asyncio
import re
from xml.etree import ElementTree

import pytest

from app.bots import BOTS
from app.bots.review import disagreement_about
from app.bots.search.planner import planner_move
from app.rules.game_options import GameOptions
from app.rules.moves import Build, Exchange
from app.rules.options import options
from app.rules.setup import Setup
from app.simulate.playing import play
from app.tables.workers.queues import WorkerQueues
from app.web.art.charts import chart_of
from tests.servers import KEY, Device, Party, Shadow, eventually, text_of
from tests.tabletop import PACK


def view(device):
    return device.http.get(device.path.replace("/g/", "/api/games/")).json()


def follow(device, reply):
    device.path = reply.headers["location"]
    return device


def test_a_replay_shows_the_moves_in_force(server):
    party = Party(server, ("Ann",))
    party.until(lambda public: len(public.city.tiles) == 3)
    party.host.do("/undo", version=party.version)
    names = [tile.card.name for tile in party.public.city.tiles]
    for at, built in ((-4, 0), (2, 1), (4, 2), (999, 2)):
        assert re.findall("<g><title>(.*?)</title>", party.stranger().page(f"/replay?at={at}")) == names[:built]


def test_branching_a_running_game_needs_a_seat_and_marks_both(server):
    party = Party(server, deal="")
    path = f"/api/games/{party.id}"
    for version in range(3):
        move = server.http.get(f"{path}/options").json()["moves"][0]
        party.host.http.post(f"{path}/moves", json={"version": version, "move": move}).raise_for_status()
    guest, before = party.devices[1], party.view()
    assert (party.stranger().post("/branch", at=1).status_code, guest.post("/branch", at=4).status_code) == (403, 422)
    assert party.view() == before
    branched = view(follow(guest, guest.do("/branch", at=3)))
    assert (party.view()["known_deal"], branched["known_deal"], branched["hands"]) == (True, True, before["hands"])
    assert "Bob made a copy of the game" in text_of(party.host.page())


def test_par_and_the_review_are_worked_out_once_and_stored(own_server):
    party = Party(own_server, ("Ann",), deal="reviewed")
    assert party.host.post("/studies/review").status_code == 409
    party.until(lambda public: len(public.city.tiles) == 2 and public.phase == "turn")
    while wasteful := [move for move in options(party.public) if isinstance(move, Exchange)]:
        party.make(wasteful[0])
        party.until(lambda public: public.phase == "turn")
    party.host.post("/abandon", version=party.version)
    assert "Ask for the review" in party.host.page("/look-back")
    party.host.do("/studies/review")
    eventually(lambda: own_server.sql("select 1 from game where par is not null and review is not null"))
    own_server.kill()
    own_server.start()
    page = party.host.page("/look-back")
    par = play(PACK, BOTS["planner"], Setup(GameOptions(), 1, "reviewed")).result
    assert f"{par.score} Par" in text_of(page)
    review = party.host.page("/studies/review")
    assert (review.count("<article"), review.count('class="city-picture"'), "Ann" in review) == (3, 6, False)
    assert all(words in text_of(review) for words in ("The team’s move: exchange", "It is an estimate"))
    assert own_server.workers() == []


def test_the_planner_doubts_a_wasted_turn_and_not_its_own_move():
    game = Shadow(2, "doubts")
    game.play_until(lambda public: public.phase == "turn", game.follow)
    best = planner_move(game.public)
    assert isinstance(best, Build)
    assert disagreement_about(1, game.public, best) is None
    assert disagreement_about(1, game.public, Exchange(best.card)).instead.move == best


@pytest.mark.slow
def test_an_analysis_waits_behind_hints():
    async def race():
        workers = WorkerQueues()
        async with workers._hints:
            analysis = asyncio.create_task(workers.for_analysis(abs, -3))
            for _ in range(20):
                await asyncio.sleep(0)
            assert not workers._analyses.borrowed_tokens
        return await analysis

    assert asyncio.run(race()) == 3


def test_a_chart_steps_through_its_values():
    chart = chart_of([0, 4, 4, -1], [2])
    assert (chart.line, chart.zero, chart.milestones) == ("M0 80.0H75.0V0.0H225.0V100.0H300", 80, [150])


@pytest.fixture(scope="module")
def finished(server):
    party = Party(server, scenario="5")
    party.until()
    return party


def test_the_postcard_names_the_city_its_builders_and_its_rating(finished):
    picture = ElementTree.fromstring(finished.host.page("/postcard.svg"))
    texts = {each.text for each in picture.findall("{*}text")}
    assert {finished.view()["city"], "Ann", "Bob", str(finished.public.result.score)} < texts
    assert any(text.endswith(" city") for text in texts)
    drawn = {each.get("id") for each in picture.iter()}
    used = {each.get("href")[1:] for each in picture.iterfind(".//{*}use")}
    assert {name for name in used if not name.startswith("i-")} <= drawn


def test_a_challenge_deals_the_same_game_and_hides_the_first(server, finished):
    (link,) = set(re.findall(f"/challenge/{KEY}", finished.host.page("/look-back")))
    rival = Device(server)
    shown = rival.http.get(f"{link}.").text + rival.http.get(f"{link}/postcard.svg").text
    assert finished.id not in shown
    follow(rival, rival.http.post(link, data={"player": "Cy"})).do("/seats", name="Di")
    assert f"The score to beat on this deal is {finished.public.result.score}" in rival.page()
    rival.do("/start")
    start, dealt = finished.states[0].public, view(rival)
    assert [[card["id"] for card in hand] for hand in dealt["hands"]] == [
        [card.id for card in hand] for hand in start.hands
    ]
    assert [board["id"] for board in dealt["boards"]] == [plot.id for plot in start.city.plots]
    assert dealt["known_deal"]


def test_the_same_deal_can_be_tried_after_another_game_and_brings_everyone_to_one_lobby(finished):
    again = finished.host.do("/rematch").headers["location"]
    (same,) = {device.do("/rematch", sequel="same_deal").headers["location"] for device in finished.devices}
    assert same != again
    assert "The score to beat" in finished.devices[1].http.get(same).text


def test_a_device_sees_its_own_cities_and_its_best_on_an_unknown_deal(server):
    party, other = Party(server), Party(server)
    party.until()
    assert "Your best" not in party.host.http.get("/").text
    server.sql("update game set known_deal = 0 where id = ?", party.id)
    home = party.host.http.get("/").text
    assert (f"Your best: {party.public.result.score}" in home, party.id in home, other.id in home) == (
        True,
        True,
        False,
    )
    assert party.id not in other.host.http.get("/").text
