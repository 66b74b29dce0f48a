"""The level in the table's header. A tap on it opens the rules in force."""

from dataclasses import dataclass

from app.rules.cards import Card
from app.rules.levels.deductions import counted
from app.rules.specials.clauses import Point
from app.rules.state import Public
from app.web.views.inputs import TemplateInput


@dataclass(frozen=True)
class LevelBadge(TemplateInput):
    template = "parts/level_badge.html"
    level: Card
    # The tiles of this milestone so far, and how many are free. The second is None if no level counts them.
    tiles: int = 0
    free_tiles: int | None = None


def level_badge(public: Public) -> dict[str, LevelBadge]:
    """The boxed game has no such part."""
    if not (levels := public.in_force.levels):
        return {}
    limits = [] if public.result else [clause for _, clause in public.in_force.at(Point.OVERTIME, public.active_seat)]
    if first := min(limits, key=lambda clause: clause.after, default=None):
        return {"level-badge": LevelBadge(levels[-1], counted(public, first), first.after)}
    return {"level-badge": LevelBadge(levels[-1])}
