"""Section 2: the ends of each track."""

import pytest

from app.rules.cards import Reward
from app.rules.refusals import Refusal
from app.rules.results import Reason, Result
from app.rules.tracks import Track
from tests.tabletop import building, built, refusal, steps, zone


def moved_by(track, start, change):
    return built(zone(effects=steps(**{track: change})), **{track: start})


@pytest.mark.parametrize(
    ("track", "start", "change", "code", "limit"),
    [
        *((utility, -5, -1, Refusal.TRACK_TOO_LOW, -5) for utility in ("power", "water", "garbage")),
        *((nuisance, 5, 2, Refusal.TRACK_TOO_HIGH, 6) for nuisance in ("pollution", "traffic", "crime")),
        ("employment", -4, -2, Refusal.TRACK_TOO_LOW, -5),
        ("employment", 5, 1, Refusal.TRACK_TOO_HIGH, 5),
    ],
)
def test_a_card_that_would_pass_a_bad_end_is_refused_with_the_figures(track, start, change, code, limit):
    refused = refusal(moved_by, track, start, change)
    assert refused.code is code
    assert refused.figures == {"track": Track[track.upper()], "value": start + change, "limit": limit}


@pytest.mark.parametrize(
    ("track", "start", "change"), [("water", -4, -1), ("crime", 5, 1), ("employment", 3, 2), ("employment", -3, -2)]
)
def test_a_card_may_reach_a_bad_end(track, start, change):
    assert getattr(moved_by(track, start, change).tracks, track) == start + change


@pytest.mark.parametrize(
    ("track", "start", "change", "end"),
    [
        *((t, 7, 3, 8) for t in ("power", "water", "garbage")),
        *((t, 1, -3, 0) for t in ("pollution", "traffic", "crime")),
    ],
)
def test_a_marker_stops_at_its_good_end(track, start, change, end):
    public = moved_by(track, start, change)
    assert (getattr(public.tracks, track), public.skyline) == (end, 0)


def test_excess_happiness_goes_to_the_skyline_at_once_from_effect_and_reward():
    public = built(
        zone(effects=steps(happiness=2), reward=Reward(effects=steps(happiness=3))), happiness=24, skyline=10
    )
    assert (public.tracks.happiness, public.skyline) == (25, 14)


def test_happiness_reaching_minus_five_loses_and_no_reward_follows():
    card = zone(effects=steps(happiness=-3), reward=Reward(5, steps(happiness=5)))
    public = built(card, happiness=-3, treasury=1, skyline=7)
    assert public.result == Result(7, None, Reason.UNHAPPY)
    assert (public.tracks.happiness, public.treasury, len(public.city.tiles)) == (-5, 1, 1)


def test_happiness_at_minus_four_loses_nothing():
    assert moved_by("happiness", -3, -1).result is None


def test_the_treasury_is_never_negative():
    refused = refusal(built, building(cost=3), treasury=2)
    assert (refused.code, refused.figures) == (Refusal.CANNOT_AFFORD, {"price": 3, "treasury": 2})


def test_an_empty_treasury_alone_loses_nothing():
    public = built(building(cost=3), treasury=3)
    assert (public.treasury, public.result) == (0, None)
