"""What the table says about rewards: for a held tile, a card that is pointed at, and a district."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from app.rules.cards import Bounds, Condition, Kind, Reward, Service
from app.rules.moves import Build
from app.rules.payoff_changes import payoff_changes
from app.rules.state import Phase
from app.rules.tracks import Track
from app.rules.turn import foresee
from app.store.moves_json import write_moves
from app.tables.play.pointers import HeldTile
from app.web.views.table.district_panel import shown_district
from app.web.views.table.lighting import border, held_reach
from app.web.views.table.payoffs import payoffs_of
from app.web.views.table.placing import placing
from app.web.views.table.prospects import card_prospects
from tests.rules.test_payoff_changes import CLINIC, TERRACES, VILLAS, finished
from tests.servers import Party, text_of
from tests.tabletop import building, city_from, position, steps, zone

NAMES = ("Ann", "Bob")
MALL = zone("mall", Kind.COMMERCIAL, condition=Condition((Service.HEALTH,), ((Kind.RESIDENTIAL, 2),)))
SPA = zone("spa", condition=Condition((Service.HEALTH,), tracks=((Track.HAPPINESS, Bounds(10, None)),)))


def words(markup):
    return text_of(markup).replace("\u2068", "").replace("\u2069", "")


def outcome_at(public, card, cell, plan=None, mine=0):
    """The outcome that the script looks up for the first shape as it is drawn, and its forecast."""
    view = SimpleNamespace(public=public, names=NAMES, mine={mine}, may_act=mine == 0, at_one_screen=False, version=1)
    answer = finished(placing(view, card.id, plan))
    code = answer["shapes"][0]["orientations"][0]["outcomes"][cell[1] * answer["width"] + cell[0]]
    outcome = answer["outcomes"][ord(code) - ord("0")]
    return outcome, words(answer["forecasts"][outcome["forecast"]])


@pytest.mark.parametrize(("mine", "note"), [(0, "Your move would unlock this"), (1, "That move would unlock this")])
def test_an_outcome_marks_and_names_the_card_that_it_unlocks(mine, note):
    outcome, _ = outcome_at(position(". . . .\n. . . .", [CLINIC], [TERRACES]).public, CLINIC, (0, 0), mine=mine)
    assert outcome["marks"] == [{"card": "terraces", "kind": "unlocked", "note": note}]
    assert words(outcome["html"]) == "Fits here Unlocks Terraces (Bob)."
    assert words(outcome["summary"]) == "District 1 · Unlocks Terraces (Bob)."


def test_an_outcome_says_why_it_spoils_each_card():
    dump = building("dump", effects=steps(happiness=-1))
    outcome, _ = outcome_at(
        position("H . . . .\nc c . . .", [dump], [TERRACES, VILLAS], happiness=3).public, dump, (1, 0)
    )
    assert words(outcome["html"]) == (
        "Fits here Spoils Terraces (Bob): no paying place left. Spoils Villas (Bob): needs happiness 3 or more."
    )


@pytest.mark.parametrize(
    ("cells", "said"), [(((1, 0), (2, 0)), "Ann would spoil this"), (((3, 0), (4, 0)), ""), (((0, 0), (1, 0)), "")]
)
def test_the_others_are_told_what_the_held_tile_spoils_and_nothing_of_an_illegal_place(cells, said):
    public = position("H . . . .\nc c . . .", [building()], [TERRACES]).public
    assert words(payoffs_of(public, HeldTile(frozenset([0]), building(), cells, 1), NAMES).html()) == said


def test_after_a_plan_a_tile_spoils_what_the_plan_has_unlocked():
    works = building()
    public = position(". . . . .\nc c c . .", [CLINIC], [works, TERRACES]).public
    plan = [Build("clinic", ((0, 0), (1, 0)))]
    assert finished(card_prospects(public, plan))["marks"] == [
        {"card": "terraces", "kind": "unlocked", "note": "The plan would unlock this"}
    ]
    assert [mark["kind"] for mark in outcome_at(public, works, (3, 0), plan)[0]["marks"]] == ["spoiled"]
    assert outcome_at(public, works, (3, 1), plan)[0]["marks"] == []


def test_the_forecast_after_a_tile_counts_its_reward_and_its_district():
    flats = zone("flats", condition=TERRACES.condition, reward=Reward(effects=steps(happiness=2)))
    public = position("H2 . . | . .\n. . . | . .", [flats], [zone()], happiness=1, skyline=5).public
    _, paying = outcome_at(public, flats, (1, 0))
    _, plain = outcome_at(public, flats, (3, 0))
    assert paying.startswith("Scoring after this move")
    assert paying.endswith("Skyline 8 instead of 6 District 2 still needs building on.")
    assert "5 → 6" in plain
    assert "instead of" not in plain
    assert plain.endswith("Every district has its tiles.")


def test_the_forecast_after_a_tile_is_not_compared_with_a_scoring_that_would_lose():
    flats = zone("flats", effects=steps(employment=1, happiness=1))
    public = position("H2 . . | . .\n. . . | . .", [flats], [zone()], employment=-1, treasury=0).public
    _, forecast = outcome_at(public, flats, (3, 0))
    assert "0 → 1" in forecast
    assert "instead of" not in forecast


@pytest.mark.parametrize(
    ("card", "drawing", "said"),
    [
        (MALL, ". . | r . .\n. . | r2 . .", "Needs health; District 2 has the rest."),
        (MALL, "H2 . . | . .\nr . . | . .", "Needs 1 more residential; District 1 has the rest."),
        (MALL, ". . .\n. . .", "Needs health and 2 more residential."),
        (SPA, ". . | H . .\n. . | . . .", "Needs happiness 10 or more; District 2 has the rest."),
        (VILLAS, ". . .\n. . .", "Needs happiness 3 or more."),
        (replace(VILLAS, effects=steps(happiness=-1)), ". . .\n. . .", "Needs happiness 3 or more after its own −1."),
        (TERRACES, ". . | H . .\n. . | . . .", "Pays in District 2. Elsewhere it needs health."),
        (
            MALL,
            "H2 . . | r . .\nr r2 . | r2 . .",
            "Pays in District 1. Elsewhere it needs health; District 2 has the rest.",
        ),
        (zone(), ". . | . .\n. . | . .", "Pays in every district that has room."),
        (zone(), ". r\nr r", "No district has room for it."),
    ],
)
def test_a_card_says_where_it_pays_and_what_the_best_other_district_lacks(card, drawing, said):
    assert finished(card_prospects(position(drawing, [card]).public, ()))["cards"][card.id]["words"] == said


def test_a_districts_panel_has_its_facts_and_the_cards_that_would_pay():
    public = position("H . . . | . .\nr U . . | . .", [TERRACES], [MALL], exchange=[zone("huts")]).public
    first, second = (finished(shown_district(public, NAMES, number, None)) for number in (3, 0))
    assert words(first["html"]) == (
        "District 1 5 free cells Health, in part Residential ×1 U "
        "Would pay here: Terraces (Ann) · Huts (on the exchange pile)"
    )
    assert [mark["card"] for mark in first["marks"]] == ["terraces", "huts"]
    assert words(second["html"]).startswith("District 2 4 free cells No service No zone No utility Needs 1 more tile")


@pytest.mark.parametrize("cell", [(1, 1), (0, 3), (-1, 0), (10**9, 0)])
def test_water_and_undeveloped_land_have_no_panel(cell):
    assert finished(shown_district(position(". .\n. ~").public, NAMES, 1, cell)) is None


def test_a_tapped_service_shows_its_own_reach_which_a_street_stops():
    public = position(". H | . H\n. . . .").public
    grid, reach = public.city.grid, finished(shown_district(public, NAMES, 1, (1, 0)))["reach"]
    assert reach == {"icon": "cross", "path": border(grid, grid.area([(0, 0), (1, 1)]))}


def test_a_held_service_reaches_no_cell_across_a_street_or_in_water():
    # North is 1, east is 2, south is 4 and west is 8.
    assert held_reach(city_from(". . | .\n. ~ .", boards_to_come=()), CLINIC)["sides"] == "684101000"


def unlocks_a_card(party):
    def reached(public):
        move = party.good_move() if public.phase is Phase.TURN else None
        changes = payoff_changes(public, foresee(public, move)[0]) if isinstance(move, Build) else ()
        return any(change.unlocked and change.seat != public.active_seat for change in changes)

    return reached


def test_the_routes_follow_a_plan_and_ignore_one_that_no_longer_holds(server):
    party = Party(server)
    party.until(unlocks_a_card(party))
    move, watcher = party.good_move(), party.stranger()
    changed = [change.card.id for change in payoff_changes(party.public, foresee(party.public, move)[0])]
    assert [
        mark["card"] for mark in json.loads(watcher.page(f"/payoffs?plan={write_moves((move,))}"))["marks"]
    ] == changed
    x, y = move.cells[0]
    panel = json.loads(watcher.page(f"/district?x={x}&y={y}&plan={write_moves((move,))}"))
    assert party.public.held(move.card).name in words(panel["html"])
    for path in ("/payoffs", "/district"):
        assert watcher.page(f"{path}?plan={write_moves((move, move))}") == watcher.page(path)
        assert 400 <= watcher.http.get(f"{watcher.path}{path}?plan=nonsense").status_code < 500
