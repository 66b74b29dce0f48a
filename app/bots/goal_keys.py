"""What a part of a goal counts, as a short text. A stored reason names the part by it, whatever the language."""

from app.rules.big_tiles.box import Goal, Measure, Sort
from app.rules.cards import Bounds, Kind
from app.rules.commissions.printed import Part, Tally, TallyGoal
from app.rules.tracks import Track


def key_of(part: Part) -> str:
    if not isinstance(part, Goal):
        return part.measure
    details = [part.track.key] if part.track is not None else [part.sort] if part.sort else [*part.kinds]
    return " ".join([part.measure, *details])


def part_for(key: str) -> Part:
    """The part has no bounds."""
    measure, *details = key.split()
    if measure in set(Tally):
        return TallyGoal(Tally(measure), Bounds())
    if measure == Measure.TRACK:
        return Goal(Measure.TRACK, Bounds(), track=Track[details[0].upper()])
    if measure == Measure.BIG_TILES:
        return Goal(Measure.BIG_TILES, Bounds(), sort=Sort(details[0]))
    return Goal(Measure(measure), Bounds(), tuple(map(Kind, details)))
