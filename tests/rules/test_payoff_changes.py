"""Which rewards a move would unlock or spoil."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from app.rules.big_tiles.building import price_refusal
from app.rules.big_tiles.places import needs_of
from app.rules.cards import Bounds, Condition, Kind, Service
from app.rules.grid import indexes
from app.rules.payoff_changes import PayoffChange, PayoffSorter, payoff_changes
from app.rules.previews import previewed, put
from app.rules.specials.as_played import as_played
from app.rules.supply import Stock
from app.rules.tracks import Track
from tests.rules.test_all_places_at_once import scarce, tiles_in
from tests.rules.test_random_games import ALL_BUT_THE_VICTORY, games, turns
from tests.tabletop import CARDS, building, position, starred, steps, zone

CLINIC = building("clinic", kind=Kind.SERVICE, service=Service.HEALTH)
TERRACES = zone("terraces", condition=Condition(services=(Service.HEALTH,)))
HAPPY = ((Track.HAPPINESS, Bounds(3, None)),)
VILLAS = zone("villas", condition=Condition(tracks=HAPPY))


def finished(work):
    try:
        while True:
            next(work)
    except StopIteration as stop:
        return stop.value


def by_place(public, card):
    sorter = PayoffSorter(public, card)
    return {
        (places.shape, places.stamp.area << index): changes
        for places in filter(None, previewed(public, card))
        for changes, anchors in finished(sorter.split(places)).items()
        for index in indexes(anchors)
    }


def one_by_one(public, card, places):
    return {place: payoff_changes(public, put(public, as_played(public, card), *place)[0]) for place in places}


def on_the_stars(held, other, drawing, **figures):
    public = position(drawing, [held], [other], **figures).public
    found = by_place(public, held)
    assert found == one_by_one(public, held, found)
    return {area: changes for (_, area), changes in found.items()}[public.city.grid.area(starred(drawing))]


def test_a_clinic_unlocks_a_card_in_another_hand():
    assert on_the_stars(CLINIC, TERRACES, "* * . .\n. . . .") == (PayoffChange(TERRACES, 1, unlocked=True),)


def test_a_clinic_unlocks_nothing_where_no_tile_fits_next_to_it():
    assert on_the_stars(CLINIC, TERRACES, "* * . r . .\nc c c r . .") == ()


def test_a_hospital_unlocks_it_from_anywhere_in_the_district():
    (change,) = on_the_stars(replace(CLINIC, stage=2), TERRACES, "* * . r . .\nc c c r . .")
    assert change.unlocked


def test_a_zone_unlocks_a_card_that_counts_its_colour():
    shop = zone("shop", Kind.COMMERCIAL, condition=Condition(zones=((Kind.RESIDENTIAL, 1),)))
    assert on_the_stars(zone(), shop, "* * . .\n. . . .") == (PayoffChange(shop, 1, unlocked=True),)
    assert on_the_stars(zone(), shop, "* * | . .\n. c | . .") == ()


def test_a_track_that_passes_a_threshold_unlocks_or_spoils():
    park, dump = building(effects=steps(happiness=1)), building(effects=steps(happiness=-1))
    assert on_the_stars(park, VILLAS, "* * . .\n. . . .", happiness=2) == (PayoffChange(VILLAS, 1, True),)
    assert on_the_stars(dump, VILLAS, "* * . .\n. . . .", happiness=3) == (PayoffChange(VILLAS, 1, False, HAPPY),)
    assert on_the_stars(dump, VILLAS, "* * . .\n. . . .", happiness=4) == ()


def test_taking_the_last_paying_place_spoils_a_card():
    assert on_the_stars(building(), TERRACES, "H * * . .\nc c . . .") == (PayoffChange(TERRACES, 1, unlocked=False),)
    assert on_the_stars(building(), TERRACES, "H . . * *\nc c . . .") == ()


def test_taking_the_last_tile_that_fits_spoils_a_card():
    public = position("H . . r . . .\nc c c r . . .", [zone()], [TERRACES]).public
    domino, *others = public.supply[Kind.RESIDENTIAL]
    public = public._replace(supply={**public.supply, Kind.RESIDENTIAL: (Stock(domino.shape, 1), *others)})
    spoiling = {shape for (shape, _), changes in by_place(public, zone()).items() if changes}
    sparing = {shape for (shape, _), changes in by_place(public, zone()).items() if not changes}
    assert spoiling == {domino.shape}
    assert sparing
    assert domino.shape not in sparing


def test_a_move_that_loses_the_game_changes_no_card():
    assert on_the_stars(building(effects=steps(happiness=-9)), VILLAS, "* * . .\n. . . .", happiness=3) == ()


def test_a_big_tile_spoils_a_card_that_it_keeps_away_across_a_street():
    plant, row = CARDS["recycling-plant"], " | . . . . . ."
    public = position("\n".join(["H . ." + row, *["c c c" + row] * 4]), [], [TERRACES], treasury=20).public
    public = public._replace(city=public.city._replace(site_rules=(needs_of,)))
    found = by_place(public, plant)
    assert found == one_by_one(public, plant, found)
    assert set(found.values()) == {(), (PayoffChange(TERRACES, 1, unlocked=False),)}


@settings(max_examples=8)
@given(games(modules=((), ALL_BUT_THE_VICTORY)))
@pytest.mark.slow
def test_each_place_changes_the_cards_that_building_there_changes(game):
    dice = Random(0)
    for state in turns(game[2])[::4]:
        public = scarce(state.public, dice) if dice.random() < 0.5 else state.public
        for card in [card for card in tiles_in(public, dice) if not price_refusal(public, card)]:
            found = by_place(public, card)
            sample = dict(dice.sample(list(found.items()), min(20, len(found))))
            assert sample == one_by_one(public, card, sample)
