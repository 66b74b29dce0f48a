"""What the levels take off the skyline at a scoring (9)."""

from dataclasses import replace

from app.rules.cards import Card
from app.rules.events import Deducted
from app.rules.specials.clauses import Clause, Point
from app.rules.state import Public
from app.rules.tracks import NUISANCES

DEDUCTIONS = frozenset({Point.INSPECTION, Point.OVERTIME, Point.HELD_CARDS, Point.WORST_NUISANCE})


def failing_districts(public: Public, clause: Clause) -> tuple[int, ...]:
    """The indexes of the districts that have no tile of any kind that an inspection asks for."""
    wanted = set(clause.kinds)
    return tuple([index for index, each in enumerate(public.city.districts) if wanted.isdisjoint(each.kinds)])


def counted(public: Public, clause: Clause) -> int:
    """How many the clause would find if the milestone were scored now: districts, tiles, cards or steps."""
    match clause.point:
        case Point.INSPECTION:
            return len(failing_districts(public, clause))
        case Point.OVERTIME:
            return len(public.city.tiles) - public.tiles_scored
        case Point.HELD_CARDS:
            return sum([card.kind in clause.kinds for hand in public.hands for card in hand])
        case Point.WORST_NUISANCE:
            return max([public.tracks[track] for track in NUISANCES])
    raise ValueError(f"a clause at {clause.point} takes no points")


def points_due(public: Public, clause: Clause) -> int:
    """What the clause would take if the milestone were scored now. The first `clause.after` that it finds are free."""
    return clause.by * max(0, counted(public, clause) - clause.after)


def deduction(public: Public, level: Card, clause: Clause) -> Deducted:
    city, skyline = public.city, public.skyline
    step = Deducted(level, clause, counted(public, clause), skyline, skyline - points_due(public, clause))
    if clause.point is Point.OVERTIME:
        return replace(step, tiles=tuple(range(public.tiles_scored + clause.after, len(city.tiles))))
    if clause.point is Point.WORST_NUISANCE:
        return replace(step, tracks=tuple([track for track in NUISANCES if public.tracks[track] == step.count]))
    if clause.point is Point.INSPECTION:
        failing = failing_districts(public, clause)
        land = sum([city.districts[index].area for index in failing])
        tiles = [index for index, tile in enumerate(city.tiles) if tile.area & land]
        return replace(step, districts=failing, tiles=tuple(tiles))
    return step
