"""What the levels add to the marks on the map while a tile is held."""

from app.rules.cards import Card
from app.rules.levels.deductions import failing_districts
from app.rules.specials.clauses import Point
from app.rules.state import Public
from app.web.views.table.modules import Influence


def with_level_marks(found: Influence, public: Public, card: Card) -> Influence:
    """A district is wanted if the tile would get it through an inspection. That of the latest tile may be costly."""
    city, in_force, seat = public.city, public.in_force, public.active_seat
    wanted = 0
    for _level, clause in in_force.at(Point.INSPECTION, seat):
        for index in failing_districts(public, clause) if card.kind in clause.kinds else ():
            wanted |= city.districts[index].area
    costly = city.last_built_in if in_force.at(Point.ON_SAME_DISTRICT, seat) and not card.blueprint else 0
    room = city.free & ~found.barred
    return found._replace(wanted=found.wanted | wanted & room, noisy=found.noisy | costly & room)
