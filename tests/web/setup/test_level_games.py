"""A game at a level, from the lobby to the next one."""

import json
import re

import pytest

from app.bots import BOTS
from app.packs.reading import read_pack
from app.rules.events import Deducted
from app.rules.game_options import GameOptions
from app.rules.moves import Build
from app.rules.placement import placements, sites
from app.rules.setup import Setup, new_game
from app.simulate.playing import play
from tests.packs.test_level_tables import SMALL_PACK, with_levels
from tests.servers import Device, Party, first_deal, text_of
from tests.web.transfer.test_files import SAMPLE, upload, view_of

LEVELS = with_levels(
    '{ at = "inspection", of = ["unique"], by = 1 }',
    '{ at = "kept_apart", of = ["residential"], away_from = ["industrial", "utility"] }',
    '{ at = "winning_score", by = 60 }',
)


def party_at(server, level, pack=LEVELS, deal="any"):
    party = Party(server, start=False, deal=deal)
    upload(party.host, pack).raise_for_status()
    party.host.do("/options", name="level", value=level)
    party.states = [new_game(read_pack(pack), Setup(GameOptions(level=level), 2, deal))]
    return party


def deal_where(suits, level, pack):
    def result(deal):
        return play(read_pack(pack), BOTS["greedy"], Setup(GameOptions(level=level), 2, deal)).result

    return first_deal(lambda deal: suits(result(deal)))


@pytest.mark.parametrize(("given", "level"), [({}, 0), ({"level": 10}, 10)])
def test_the_api_takes_a_level_and_gives_the_winning_score(server, given, level):
    made = server.http.post("/api/games", json={"players": ["A"], "scenario": "3"} | given).json()
    view = server.http.get(f"/api/games/{made['id']}").json()
    assert (view["level"], view["winning_score"] > 31, view["winning_score"] >= 31) == (level, bool(level), True)


@pytest.mark.parametrize(
    ("level", "words"),
    [(11, "There is no level 11. This game’s pack has the levels 0 to 10."), (-1, "no level"), ("3", "level")],
)
def test_the_api_refuses_a_level_that_there_is_not(server, level, words):
    refused = server.http.post("/api/games", json={"players": ["A"], "level": level})
    assert (refused.status_code, words in refused.json()["message"]) == (422, True)


def test_the_lobby_lists_the_rules_in_force_and_a_pack_without_levels_has_none(server):
    party = party_at(server, 2)
    page = text_of(party.devices[1].page())
    assert "Step 2 Residential zones may not touch industrial zones or utilities" in page
    assert ("is 60 higher" in page, "Reach 31." in page) == (False, True)
    party.host.do("/options", name="level", value=3)
    assert all(words in text_of(party.host.page()) for words in ("A final score of 91 wins.", "Reach 91."))
    upload(party.host, SMALL_PACK).raise_for_status()
    refused = party.host.post("/options", name="level", value=1)
    assert (refused.status_code, "pack has no levels" in refused.text) == (422, True)
    party.host.do("/start")
    assert (party.view()["level"], party.view()["winning_score"]) == (0, 31)


def test_a_refusal_names_the_level(server):
    party = party_at(server, 2)
    party.host.do("/start")

    def barred(public):
        city = public.city
        for card in public.hand if public.phase == "turn" else ():
            for shape, allowed in placements(city, public.supply, card).items() if card.kind == "residential" else ():
                if areas := set(sites(city, shape, city.free)) - set(allowed):
                    return Build(card.id, city.grid.cells(min(areas)))
        return None

    party.until(barred)
    refused = party.send(party.devices[party.public.active_seat], barred(party.public))
    assert "Too close (Level 2 · Step 2: Residential zones may not touch" in text_of(refused.text)


def test_a_good_score_below_the_levels_is_a_loss_everywhere(server):
    pack = with_levels('{ at = "worst_nuisance", by = 1 }', '{ at = "winning_score", by = 60 }')
    party = party_at(server, 2, pack, deal_where(lambda result: result.rating and result.score >= 31, 2, pack))
    party.host.do("/start")
    assert all(words in text_of(party.host.page()) for words in ("91 wins", "Level 2 · Step 2", "Reach 91."))
    party.until()
    view, page = party.view(), party.host.page()
    score = view["result"]["score"]
    assert (view["status"], view["winning_score"], 'id="next-level"' in page) == ("lost", 91, False)
    assert f"{91 - score} points short of the 91 that win." in text_of(page)
    assert server.sql("select winning_score from game where id = ?", party.id) == [(91,)]
    the_sum = re.search(r'(?s)<ol class="sum".*?</ol>', page)[0]
    *terms, total = (int(each.replace("−", "-")) for each in re.findall(r"<b>=? ?(.*?)</b>", the_sum))
    steps = [step for scored in party.public.scorings for step in scored.steps if isinstance(step, Deducted)]
    assert sum(terms) == total == score
    assert f"−{sum(step.before - step.after for step in steps)} Step 1" in text_of(the_sum)
    imported = view_of(server, party.host.do("/export").content)
    assert (imported["level"], imported["status"], imported["result"]) == (2, "lost", view["result"])
    ((key,),) = server.sql("select challenge from game where id = ?", party.id)
    rival = Device(server, f"/challenge/{key}")
    assert "A final score of 91 wins." in text_of(rival.page())
    rival.path = rival.http.post(rival.path, data={"player": "Cy"}).headers["location"]
    party.host.path = party.host.do("/rematch").headers["location"]
    assert ["A final score of 91 wins." in text_of(each.page()) for each in (rival, party.host)] == [True, True]


def test_a_win_leads_to_the_next_level(server):
    party = Party(server)
    party.until()
    assert re.search(r'(?s)id="next-level".*?Level 1 · ', party.host.page())
    paths = {device.do("/rematch", sequel="next_level").headers["location"] for device in party.devices}
    (party.host.path,) = paths
    party.host.do("/start")
    assert server.http.get(f"/api/games/{party.host.path[3:]}").json()["level"] == 1


def test_an_export_of_an_earlier_release_is_standard_and_cannot_have_a_level(server):
    made = server.http.post("/api/games/import", content=SAMPLE).json()
    assert server.sql("select own_pack from game where id = ?", made["id"]) == [(0,)]
    refused = server.http.post("/api/games/import", json=json.loads(SAMPLE) | {"level": 3})
    assert (refused.status_code, "pack has no levels" in refused.json()["message"]) == (422, True)


def test_the_rules_page_states_each_level_as_ours(server):
    page = server.http.get("/rules").text
    assert "The levels are <strong>ours</strong>" in page
    assert re.search(r'(?s)<ol class="level-rules">.*?</ol>', page)[0].count("<li>") == 10
