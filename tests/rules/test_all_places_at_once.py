"""What is worked out for all places at once is what each place gives by itself."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules.big_tiles.building import on_offer, price_refusal
from app.rules.cards import Kind
from app.rules.conditions import read
from app.rules.dead_ends import dead_ends, worse_than
from app.rules.exchanging import exchangeable
from app.rules.grid import indexes, stamps
from app.rules.hazards import NoRoom, has_room, ruin
from app.rules.moves import BigTile, Build
from app.rules.placement import placements, refused_anchors, site_refusal, sites
from app.rules.previews import consequences
from app.rules.refusals import Refusal
from app.rules.specials.as_played import as_played
from app.rules.supply import Stock, shapes_for
from app.rules.tracks import moved
from app.rules.turn import foresee
from tests.rules.test_random_games import ALL_BUT_THE_VICTORY, games, turns
from tests.tabletop import PACK, city_from, previews


def tiles_in(public, dice):
    cards = exchangeable(public.hand) + on_offer(public)
    return [as_played(public, card) for card in dice.sample(cards, min(3, len(cards)))]


def scarce(public, dice):
    """The exact cells of a tile matter most when there is little money and few tiles are left."""
    supply = {
        kind: tuple(Stock(stock.shape, dice.choice([0, 0, 1, 2])) for stock in stocks)
        for kind, stocks in public.supply.items()
    }
    piles = tuple(tuple(card for card in pile if not card.shape) for pile in public.piles)
    return public._replace(treasury=dice.randint(0, 4), supply=supply, piles=piles)


def alone(found):
    return {(each.districts, each.tiles, each.is_final) for each in found if not each.is_contested}


@settings(max_examples=6)
@given(games())
def test_each_place_is_refused_for_the_reason_that_it_has_by_itself(game):
    dice = Random(0)
    for public, _ in turns(game[2])[::6]:
        city = public.city
        for card in tiles_in(public, dice):
            for shape in shapes_for(card, public.supply)[:2]:
                for stamp in stamps(shape, city.grid.stride):
                    alone = {at: site_refusal(city, card, stamp.area << at) for at in indexes(city.land | city.water)}
                    found = {at: why for why, anchors in refused_anchors(city, card, stamp) for at in indexes(anchors)}
                    assert found == {at: why for at, why in alone.items() if why not in (None, Refusal.NOT_DEVELOPED)}


@settings(max_examples=8)
@given(games(modules=((), ALL_BUT_THE_VICTORY)))
@pytest.mark.slow
def test_each_place_has_the_warnings_and_consequences_of_building_there(game):
    dice = Random(0)
    for public in [scarce(state.public, dice) for state in turns(game[2])[::4]]:
        city, before = public.city, dead_ends(public)
        for card in [card for card in tiles_in(public, dice) if not price_refusal(public, card)]:
            found, tracks = previews(public, card), moved(public.tracks, card.effects, public.limits)[0]
            assert set(found) == {area for areas in placements(city, public.supply, card).values() for area in areas}
            for area, preview in dice.sample(list(found.items()), min(40, len(found))):
                after, _ = foresee(public, (BigTile if card.blueprint else Build)(card.id, city.grid.cells(area)))
                no_room = [each for each in preview.hazards if isinstance(each, NoRoom)]
                assert list(preview.hazards) == [*filter(None, [ruin(after)]), *no_room]
                brought = worse_than(before, dead_ends(after))
                assert alone(no_room) == alone(brought)
                # Districts that compete for tiles can be grouped in several ways.
                assert before or bool(no_room) == bool(brought)
                assert preview.reading == read(card.condition, city, area, tracks)
                assert preview.consequences == consequences(public, card, area)


@settings(max_examples=150)
@given(st.randoms(use_true_random=False))
def test_a_district_has_room_just_if_two_tiles_fit_side_by_side(dice):
    city = city_from(". . . .\n. . . .\n. . . .")
    (district,) = city.districts
    room = sum(1 << cell for cell in indexes(city.free) if dice.random() < 0.75)
    shapes = sorted(dice.choices([stock.shape for stock in PACK.supply[Kind.RESIDENTIAL]], k=3), key=len)
    tiles = [(shape, dice.choice([Kind.RESIDENTIAL, Kind.UTILITY])) for shape in shapes]
    fit_together = any(
        any(sites(city, other, room & ~area))
        for (one, kind), (other, other_kind) in combinations(tiles, 2)
        if (kind, other_kind) != (Kind.UTILITY, Kind.UTILITY)
        for area in sites(city, one, room)
    )
    assert has_room(city, district, room, tiles) == fit_together
