"""What a level's step says in a forecast or a scoring."""

import pytest

from app.rules.cards import Kind
from app.rules.specials.clauses import Clause, Point
from app.web.wording.levels import found_by
from tests.rules.test_levels import INSPECTION, OVERTIME, deducted, under


@pytest.mark.parametrize(
    ("clause", "words"),
    [
        (INSPECTION, "no services in Districts 1 and 3"),
        (OVERTIME, "3 of 2 tiles"),
        (Clause(Point.HELD_CARDS, (Kind.RESIDENTIAL,), by=1, after=1), "2 residential zones in hand"),
        (Clause(Point.WORST_NUISANCE, by=1, after=3), "traffic and crime at 4"),
    ],
)
def test_a_deduction_says_what_it_found(clause, words):
    assert found_by(deducted(under(clause, "r c | H . | . .", pollution=1, traffic=4, crime=4).public)) == words
