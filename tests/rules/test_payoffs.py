"""Where a card would earn its reward (5.4)."""

from random import Random

import pytest
from hypothesis import given, settings

from app.rules.building import build_on
from app.rules.cards import Bounds, Condition, Kind, Service
from app.rules.payoffs import Lack, nearest_district, pays_now, prospects
from app.rules.placement import placements
from app.rules.specials.as_played import as_played
from app.rules.supply import Stock
from app.rules.tracks import Track
from tests.rules.test_random_games import games, turns
from tests.tabletop import building, position, steps, zone

NEAR_A_CLINIC = zone("terraces", condition=Condition(services=(Service.HEALTH,)))


def pays(card, drawing, **figures):
    return pays_now(position(drawing, [card], **figures).public, card, 0)


def test_a_card_pays_if_one_of_its_places_meets_the_condition():
    assert pays(NEAR_A_CLINIC, "H . . .\n. . . .")
    assert not pays(NEAR_A_CLINIC, "E . . .\n. . . .")


def test_a_reached_cell_is_of_no_use_if_no_tile_fits_there():
    assert not pays(NEAR_A_CLINIC, "H . r . . .\nc c r . . .")


def test_the_zones_and_the_service_must_be_in_one_district():
    card = zone(condition=Condition(services=(Service.HEALTH,), zones=((Kind.COMMERCIAL, 1),)))
    assert pays(card, "H2 . . c\n. . . .")
    assert not pays(card, "H2 . . | c . .\n. . . | . . .")


def test_a_track_is_read_after_the_cards_own_effects():
    card = zone(effects=steps(crime=1), condition=Condition(tracks=((Track.CRIME, Bounds(None, 1)),)))
    assert pays(card, ". . .\n. . .", crime=0)
    assert not pays(card, ". . .\n. . .", crime=1)


def test_a_card_without_a_reward_or_a_tile_never_pays():
    assert not pays(building(), ". . .\n. . .")
    public = position(". . .\n. . .").public
    gone = {kind: tuple(Stock(stock.shape, 0) for stock in stocks) for kind, stocks in public.supply.items()}
    assert not pays_now(public._replace(supply=gone), zone(), 0)


def test_a_card_pays_even_if_the_treasury_is_empty():
    assert pays(zone(cost=3), ". . .\n. . .", treasury=0)


def test_each_district_with_room_says_what_it_lacks():
    card = zone(condition=Condition(services=(Service.HEALTH,), zones=((Kind.COMMERCIAL, 2),)))
    public = position("H . . | . . | c . . | H2 c\nc1 r c2 | . . | r r c2 | . c2", [card]).public
    found = prospects(public, card)
    no_health, no_shops = (Service.HEALTH,), ((Kind.COMMERCIAL, 2),)
    assert found.districts == {0: Lack(), 1: Lack(no_health, no_shops), 2: Lack(no_health)}
    assert (found.paying, nearest_district(public.city, card, found)) == ([0], 2)
    assert public.city.grid.cells(found.paying_cells) == ((1, 0), (2, 0))


def test_a_track_that_is_too_low_keeps_a_card_from_paying_in_the_district_that_has_the_rest():
    happy = ((Track.HAPPINESS, Bounds(3, None)),)
    card = zone(condition=Condition(services=(Service.HEALTH,), tracks=happy))
    public = position(". . . | H . .\n. . . | . . .", [card]).public
    found = prospects(public, card)
    assert (found.everywhere, found.paying, found.paying_cells) == (Lack(tracks=happy), [], 0)
    assert nearest_district(public.city, card, found) == 1


def districts_that_pay(public, card, seat):
    """Builds the card in every legal place."""
    public = public.for_seat(seat)
    card = as_played(public, card)
    places = placements(public.city, public.supply, card)
    paying = [at for shape in places for at in places[shape] if build_on(public, card, shape, at)[1][0].rewarded]
    return sorted(set(map(public.city.district_index, paying)))


@settings(max_examples=8)
@given(games())
@pytest.mark.slow
def test_a_card_pays_just_if_building_it_somewhere_earns_the_reward(game):
    dice = Random(0)
    for public, _ in turns(game[2])[::4]:
        held = [(card, seat) for seat, hand in enumerate(public.hands) for card in hand if card.kind is not Kind.POLICY]
        for card, seat in dice.sample(held, min(4, len(held))):
            paying = districts_that_pay(public, card, seat)
            assert pays_now(public, card, seat) == bool(paying)
            assert not card.reward or prospects(public, as_played(public, card, seat)).paying == paying
