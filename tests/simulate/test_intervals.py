import pytest

from app.simulate.intervals import difference, paired_difference, share, wilson_interval


def test_the_confidence_interval():
    assert wilson_interval(50, 100) == pytest.approx((0.404, 0.596), abs=0.001)
    assert wilson_interval(0, 400) == pytest.approx((0, 0.0095), abs=0.0001)


def test_the_difference_of_two_rates():
    one, other = share([True] * 56 + [False] * 14), share([True] * 48 + [False] * 32)
    assert difference(one, other) == pytest.approx((0.2, 0.0524, 0.3339), abs=0.0001)


@pytest.mark.parametrize(
    ("both", "first", "second", "neither", "expected"),
    [
        (36, 12, 2, 0, (0.2, 0.0569, 0.3404)),
        (20, 12, 2, 16, (0.2, 0.0562, 0.3292)),
        (54, 0, 0, 0, (0, -0.0664, 0.0664)),
    ],
)
def test_the_difference_on_the_same_deals(both, first, second, neither, expected):
    pairs = [(True, True)] * both + [(True, False)] * first + [(False, True)] * second + [(False, False)] * neither
    assert paired_difference(pairs) == pytest.approx(expected, abs=0.0001)
