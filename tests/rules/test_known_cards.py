"""The ten cards that are known from the published examples, each played with its condition met and unmet."""

import pytest

from app.rules.cards import Kind, Service
from app.rules.tracks import Tracks
from tests.tabletop import CARDS, built

ZONES = [
    # card, its kind, its effects, its reward, where it is earned, and the nearest misses
    ("cottages", "residential", {"water": -1, "employment": 1}, {"money": 1}, ("H * *", {}), [("E * *", {})]),
    ("terraces", "residential", {"power": -1, "garbage": -1}, {"happiness": 2}, ("r r2 * *", {}), [("r * *", {})]),
    (
        "garden-flats",
        "residential",
        {"water": -1, "garbage": -1},
        {"employment": 1, "happiness": 1, "money": 1},
        ("* *", {"happiness": 6}),
        [("* *", {"happiness": 5})],
    ),
    (
        "family-homes",
        "residential",
        {"water": -1, "garbage": -1, "employment": 1},
        {"happiness": 3},
        ("* *", {}),
        [("* *", {"crime": 1})],
    ),
    (
        "student-halls",
        "residential",
        {"power": -1, "water": -1, "crime": 1},
        {"happiness": 1, "employment": 2},
        ("H * * E", {}),
        [("H * *", {}), ("E * *", {})],
    ),
    (
        "workers-row",
        "residential",
        {"garbage": -1, "employment": 1},
        {"money": 2},
        ("* *", {"employment": -2}),
        [("* *", {"employment": -1})],
    ),
    (
        "street-market",
        "commercial",
        {"garbage": -1, "employment": -1, "traffic": 1},
        {"money": 4},
        ("r c i * *", {}),
        [("c i * *", {}), ("r i * *", {}), ("r c * *", {})],
    ),
    (
        "distribution-centre",
        "industrial",
        {"employment": -3, "pollution": 1, "traffic": 1},
        {"money": 8},
        ("c c2 c3 F * *", {}),
        [("c c2 F * *", {}), ("c c2 c3 * *", {})],
    ),
]


def changes(card, drawing, tracks):
    public = built(CARDS[card], drawing, treasury=10, **tracks)
    now, before = {**public.tracks._asdict(), "money": public.treasury}, {**Tracks(**tracks)._asdict(), "money": 10}
    return {name: now[name] - before[name] for name in now if now[name] != before[name]}


@pytest.mark.parametrize(
    ("card", "kind", "effects", "reward", "earning", "misses"), ZONES, ids=[row[0] for row in ZONES]
)
def test_a_known_zone(card, kind, effects, reward, earning, misses):
    assert CARDS[card].kind == kind
    assert changes(card, *earning) == {name: effects.get(name, 0) + reward.get(name, 0) for name in effects | reward}
    for miss in misses:
        assert changes(card, *miss) == effects


def test_the_clinic():
    assert (CARDS["clinic"].service, CARDS["clinic"].stage) == (Service.HEALTH, 1)
    assert changes("clinic", "* .", {}) == {"money": -1, "happiness": 1}


def test_wind_power():
    assert (CARDS["wind-power"].kind, CARDS["wind-power"].stage) == (Kind.UTILITY, 1)
    assert changes("wind-power", "* *", {}) == {"money": -3, "power": 3}
