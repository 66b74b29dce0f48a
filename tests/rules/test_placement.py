"""Sections 5.1 and 5.2: where a tile may lie."""

import pytest

from app.packs.drawings import read_shape
from app.rules.building import card_refusal
from app.rules.cards import Kind
from app.rules.moves import Build
from app.rules.placement import placements
from app.rules.refusals import Refusal
from app.rules.state import State
from app.rules.supply import Stock
from tests.tabletop import PACK, after, building, built, city_from, position, refusal, zone

ELL = building(shape="###/#..")


def with_supply(state, *stocks):
    return State(state.public._replace(supply={**PACK.supply, Kind.RESIDENTIAL: stocks}), state.hidden)


@pytest.mark.parametrize("drawing", ["* * *\n* . .", "* *\n. *\n. *", "* * *\n. . *", "* *\n* .\n* ."])
def test_a_tile_may_be_rotated_and_flipped(drawing):
    assert len(built(ELL, drawing).city.tiles) == 1


@pytest.mark.parametrize("drawing", ["* * *\n. * .", "* * *", "* * * . *", ". ."])
def test_a_card_with_its_own_tile_takes_no_other(drawing):
    assert refusal(built, ELL, drawing).code is Refusal.WRONG_SHAPE


@pytest.mark.parametrize(
    ("drawing", "cells", "code"),
    [
        (". | .", [(0, 0), (1, 0)], Refusal.ACROSS_STREET),
        (". .\n- +\n. .", [(0, 0), (0, 1)], Refusal.ACROSS_STREET),
        (". ~", [(0, 0), (1, 0)], Refusal.ON_WATER),
        (". r", [(0, 0), (1, 0)], Refusal.OCCUPIED),
        (". .\n. .", [(0, 1), (0, 2)], Refusal.NOT_DEVELOPED),
        (". .\n. .", [(-1, 0), (0, 0)], Refusal.NOT_DEVELOPED),
        (". .\n. .", [(0, 0), (10**30, 0)], Refusal.NOT_DEVELOPED),
        (". .\n. .", [(1, 0), (0, 1)], Refusal.SHAPE_NOT_IN_SUPPLY),
        (". .\n. .", [(0, 0), (0, 0), (1, 0)], Refusal.SHAPE_NOT_IN_SUPPLY),
        (". .\n. .", [], Refusal.SHAPE_NOT_IN_SUPPLY),
    ],
)
def test_a_tile_lies_on_free_developed_land_across_no_street(drawing, cells, code):
    assert refusal(after, position(drawing), Build("homes", tuple(cells))).code is code


def test_a_zone_takes_its_tile_out_of_the_supply_of_its_colour():
    supply = built(zone(kind=Kind.COMMERCIAL), "* *\n* .").supply
    taken = [
        (kind, old.shape)
        for kind in supply
        for old, new in zip(PACK.supply[kind], supply[kind], strict=True)
        if new.left == old.left - 1
    ]
    assert taken == [(Kind.COMMERCIAL, read_shape("##/#."))]


def test_a_shape_that_is_used_up_cannot_be_built():
    state = with_supply(position(), Stock(read_shape("##"), 0), Stock(read_shape("###"), 1))
    assert refusal(after, state, Build("homes", ((0, 0), (1, 0)))).code is Refusal.SHAPE_NOT_IN_SUPPLY


def test_with_no_tile_left_that_fits_the_card_cannot_be_played():
    assert (
        card_refusal(with_supply(position(". ."), Stock(read_shape("###"), 1)).public, zone()).code
        is Refusal.NO_TILE_FITS
    )
    assert (
        card_refusal(with_supply(position(". ."), Stock(read_shape("##"), 0)).public, zone()).code
        is Refusal.NO_TILE_LEFT
    )


def test_a_district_takes_one_utility_whatever_its_kind():
    assert refusal(built, building(), "U * *").code is Refusal.SECOND_UTILITY
    assert len(built(building(), "U | * *").city.tiles) == 2
    assert card_refusal(position("U . . | .").public, building()).code is Refusal.NO_DISTRICT_FOR_UTILITY


@pytest.mark.parametrize(
    ("shape", "count"), [("#", 9), ("##", 12), ("###", 6), ("##/#.", 16), ("##/##", 4), ("###/#..", 16), ("####", 0)]
)
def test_known_counts_of_places_on_three_by_three(shape, count):
    (areas,) = placements(city_from(". . .\n. . .\n. . ."), PACK.supply, building(shape=shape)).values()
    assert len(areas) == len(set(areas)) == count
