"""Sections 5.3 and 5.4: costs, conditions and rewards."""

import pytest

from app.rules.cards import Bounds, Condition, Kind, Reward, Service
from app.rules.moves import Build, Draw
from app.rules.results import Reason
from app.rules.tracks import Track
from tests.tabletop import after, building, built, position, steps, zone

NEEDS_HEALTH = zone(condition=Condition(services=(Service.HEALTH,)))


def earns(card, drawing="* * .", **tracks):
    return built(card, drawing, treasury=0, **tracks).treasury == 1


@pytest.mark.parametrize(
    ("drawing", "reached"),
    [
        ("H * *", True),
        ("H . .\n* * .", True),
        ("H . .\n. * *", False),
        ("H . * *", False),
        ("H | * *", False),
        ("H | * *\n. . .", False),
        ("F * *", False),
    ],
)
def test_a_stage_one_service_reaches_tiles_that_share_an_edge_with_no_street_between(drawing, reached):
    assert earns(NEEDS_HEALTH, drawing) is reached


@pytest.mark.parametrize("service", ["H2", "H3"])
def test_a_later_service_reaches_its_whole_district_and_no_other(service):
    assert earns(NEEDS_HEALTH, f"{service} . . * *")
    assert not earns(NEEDS_HEALTH, f"{service} | * *")


def test_only_other_zones_of_the_same_district_count():
    card = zone(condition=Condition(zones=((Kind.RESIDENTIAL, 2),)))
    assert earns(card, "r r2 . * *")
    assert earns(card, "r r2 r3 * *")
    assert not earns(card, "r r . * *")
    assert not earns(card, "r c . * *")
    assert not earns(card, "r | r2 . * *")


def test_a_track_is_read_after_the_cards_own_effects():
    card = zone(effects=steps(employment=1), condition=Condition(tracks=((Track.EMPLOYMENT, Bounds(0, 0)),)))
    assert [earns(card, employment=value) for value in (-2, -1, 0)] == [False, True, False]


def test_every_part_of_a_condition_must_hold():
    card = zone(condition=Condition((Service.FIRE,), ((Kind.COMMERCIAL, 1),), ((Track.CRIME, Bounds(max=0)),)))
    assert earns(card, "c F * *")
    assert not earns(card, "c . * *")
    assert not earns(card, ". F * *")
    assert not earns(card, "c F * *", crime=1)


def test_an_unmet_condition_forfeits_only_the_reward():
    public = built(zone(effects=steps(water=-1), condition=NEEDS_HEALTH.condition))
    assert (len(public.city.tiles), public.tracks.water, public.treasury) == (1, -1, 10)


def test_a_service_built_later_pays_nothing_back():
    clinic = building("clinic", "#", Kind.SERVICE, service=Service.HEALTH, cost=1)
    state = position(". . .", [NEEDS_HEALTH, clinic])
    state = after(state, Build("homes", ((0, 0), (1, 0))), Draw(pile=1), Build("clinic", ((2, 0),)))
    assert state.public.treasury == 9


def test_a_reward_never_blocks_a_card():
    public = built(zone(reward=Reward(effects=steps(employment=2, water=-3, crime=4))), employment=4, water=-4, crime=5)
    assert (public.tracks.employment, public.tracks.water, public.tracks.crime) == (5, -5, 6)


def test_a_reward_that_takes_happiness_to_the_bottom_loses():
    assert built(zone(reward=Reward(effects=steps(happiness=-2))), happiness=-4).result.reason is Reason.UNHAPPY
