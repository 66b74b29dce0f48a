"""A rule about where a tile may lie, beyond those of the base game (5.2)."""

from typing import NamedTuple

from app.rules.cards import Adjustments
from app.rules.grid import Area, Stamp, by_count
from app.rules.refusals import Refusal


class Need(NamedTuple):
    """One thing that an extension asks of a tile's place."""

    refusal: Refusal
    # No cell of the tile may lie in `avoid`, and at least one must lie in `touch`.
    avoid: Area = 0
    touch: Area | None = None
    # The tile must have a cell in at least `least` of the `counted` areas, and in at most `most` of them.
    counted: tuple[Area, ...] = ()
    least: int = 0
    most: int | None = None
    # The level that asks for it, if one does.
    adjustments: Adjustments = ()

    def is_met(self, area: Area) -> bool:
        if area & self.avoid or (self.touch is not None and not area & self.touch):
            return False
        count = sum(bool(area & each) for each in self.counted)
        return self.least <= count and (self.most is None or count <= self.most)

    def met_at(self, stamp: Stamp, anchors: Area) -> Area:
        """The anchors at which the need is met. This is `is_met` for many places at once."""
        if not anchors:
            return 0
        anchors &= ~stamp.touching(self.avoid)
        if self.touch is not None:
            anchors &= stamp.touching(self.touch)
        counts = by_count(anchors, map(stamp.touching, self.counted))
        return sum(counts[self.least : None if self.most is None else self.most + 1])
