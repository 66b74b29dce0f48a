"""What the levels in force will cost, in points. What they do to the moves that a bot looks at, the rules work out."""

from app.rules.cards import ZONES, Card
from app.rules.city import City, District
from app.rules.levels.deductions import DEDUCTIONS, points_due
from app.rules.specials.clauses import Point
from app.rules.state import Public

# These shares of what a deduction would take now are expected to be left at the next scoring, and at each later one.
_LEFT_TO_PAY = {
    Point.INSPECTION: (1.0, 0.5),
    Point.OVERTIME: (1.0, 0.0),
    Point.HELD_CARDS: (0.5, 0.0),
    Point.WORST_NUISANCE: (0.7, 0.3),
}
# A scoring takes a surplus of about this worth, however late it comes. So that loss is no reason to put it off.
USUAL_SURPLUS = 2.5


class LevelValues:
    def __init__(self, public: Public, scorings: int) -> None:
        clauses = [clause for level in public.in_force.levels for clause in level.clauses]
        self.in_force, self._scorings = bool(clauses), scorings
        self._deductions = [clause for clause in clauses if clause.point in DEDUCTIONS]
        self._inspections = [clause for clause in clauses if clause.point is Point.INSPECTION]
        self._limits = [clause for clause in clauses if clause.point is Point.DISTRICT_LIMIT]
        self.loses_surplus = any(clause.point is Point.SURPLUS_LOST for clause in clauses)
        # The steps and coins that it costs to build in the same district twice running.
        self.same_district = sum(
            sum(abs(steps) for _, steps in clause.gain.effects) - clause.gain.money
            for clause in clauses
            if clause.point is Point.ON_SAME_DISTRICT
        )

    def debt(self, public: Public, is_scored: bool) -> float:
        """What the scorings to come will take. A position just after a scoring has paid for that one."""
        debt = -USUAL_SURPLUS * (self.loses_surplus and is_scored)
        for clause in self._deductions:
            at_the_next, later = _LEFT_TO_PAY[clause.point]
            debt += points_due(public, clause) * (at_the_next * (not is_scored) + later * (self._scorings - 1))
        return debt

    def site_gain(self, city: City, index: int, card: Card) -> float:
        """What the card's tile saves by letting this district pass an inspection."""
        at_the_next, later = _LEFT_TO_PAY[Point.INSPECTION]
        kinds = set(city.districts[index].kinds)
        saved = sum(each.by for each in self._inspections if card.kind in each.kinds and kinds.isdisjoint(each.kinds))
        return saved * (at_the_next + later * (self._scorings - 1))

    def standing(self, district: District) -> tuple[int, ...]:
        """The tiles that each limit still allows in the district, and whether it passes each inspection."""
        kinds = district.kinds
        left = [each.by - sum(map(kinds.count, each.kinds)) for each in self._limits]
        return (*left, *[any(map(kinds.count, each.kinds)) for each in self._inspections])

    def takes_a_zone(self, district: District) -> bool:
        limits = [each for each in self._limits if set(ZONES) <= set(each.kinds)]
        return all(sum(map(district.kinds.count, each.kinds)) < each.by for each in limits)
