"""Which districts a card would leave without room for their tiles (8), for all of its places at once."""

from collections import Counter
from collections.abc import Iterator, Mapping

from app.rules.cards import Card, Kind
from app.rules.dead_ends import DeadEndSearch, Goal, ways_out, with_excuses, worse_than
from app.rules.filling import Filling, Used, has_spare, may_join
from app.rules.grid import Area, Stamp, by_membership
from app.rules.hazards import NoRoom
from app.rules.leftovers import Piece, Pool
from app.rules.milestone import TILES_FOR_THE_END
from app.rules.shapes import Shape
from app.rules.state import Public


class Crowding:
    """A new tile takes room from its own district. It also uses up a card and a shape that another may need."""

    def __init__(self, public: Public, card: Card, after: Mapping[Shape, Public]) -> None:
        """`after` has a position for each shape, in which the card has been built somewhere with that shape."""
        self._public, self._card, self._after = public, card, after
        self._filling = Filling(public.city)
        self._before: list[NoRoom] = []
        self._by_shape: dict[Shape, _AfterShape] = {}

    def survey(self) -> Iterator[None]:
        """This must be run before `warnings`. It yields after each step, so that the caller can pause."""
        city = self._public.city
        self._before = DeadEndSearch(self._public, city, self._filling).dead_ends()
        for shape, after in self._after.items():
            yield None
            self._by_shape[shape] = _AfterShape(self._card, DeadEndSearch(after, city, self._filling), self._filling)

    def warnings(self, shape: Shape, stamp: Stamp, own: int, places: Area) -> list[tuple[tuple[NoRoom, ...], Area]]:
        """The stamp's anchors in the district `own`, grouped by the dead ends that they bring."""
        after = self._by_shape[shape]
        others = after.elsewhere(own)
        is_first = not self._public.city.districts[own].kinds
        crowded = after.at_home(own, stamp, places) if is_first else []
        groups = [(others, places ^ sum(anchors for _, anchors in crowded))]
        groups += [([*others, dead_end], anchors) for dead_end, anchors in crowded]
        return [
            (tuple(worse_than(self._before, with_excuses(self._public, found))), anchors)
            for found, anchors in groups
            if anchors
        ]


class _AfterShape:
    """What is left once the card has been built with one shape, wherever that was."""

    def __init__(self, card: Card, search: DeadEndSearch, filling: Filling) -> None:
        self._search, self._filling = search, filling
        self._utilities = int(card.kind is Kind.UTILITY)
        # If every district could be filled even without the new tile, all can be wherever it lies.
        shares = {goal: filling.share(search.wants(goal), left.pool) for goal, left in search.goals.items()}
        self._is_enough = None not in shares.values()
        self._goal = next((goal for goal in shares if goal.tiles == TILES_FOR_THE_END), None)
        self._elsewhere: dict[int | None, list[NoRoom]] = {}
        self._spare: dict[tuple[int, int], list[Piece]] = {}
        self._surely_spare: list[Piece] = []
        if self._goal and (used := shares[self._goal]) is not None:
            pool = search.goals[self._goal].pool
            self._surely_spare = self._joining(pool, used)

    def elsewhere(self, own: int) -> list[NoRoom]:
        """The dead ends of the other districts, when the tile lies in `own`."""
        if self._is_enough:
            return []
        settled = own if any(own in self._search.wants(goal) for goal in self._search.goals) else None
        if settled not in self._elsewhere:
            self._elsewhere[settled] = self._search.dead_ends(settled)
        return self._elsewhere[settled]

    def at_home(self, own: int, stamp: Stamp, places: Area) -> list[tuple[NoRoom, Area]]:
        """The anchors at which the first tile of a district leaves it no second, grouped by the ways out."""
        goal, crowded_by = self._goal, self._filling.crowded_by
        if goal is None or not (places := crowded_by(own, stamp, places, self._surely_spare)):
            return []
        left = self._search.goals[goal]
        if not (places := crowded_by(own, stamp, places, self._spare_for(own, goal, left.pool))):
            return []
        contested = places & ~crowded_by(own, stamp, places, self._joining(left.pool, Counter()))
        saved = [places & ~crowded_by(own, stamp, places, self._spare_for(own, goal, hope.pool)) for hope in left.hopes]
        return [
            (
                NoRoom(
                    (own,),
                    goal.tiles,
                    is_contested=bool(key & 1),
                    ways_out=ways_out(hope.cards for bit, hope in enumerate(left.hopes, start=1) if key >> bit & 1),
                    may_grow=self._search.may_grow(goal, own),
                ),
                anchors,
            )
            for key, anchors in by_membership(places, [contested, *saved]).items()
        ]

    def _joining(self, pool: Pool, used: Used) -> list[Piece]:
        return [each for each in pool.pieces if may_join(each, self._utilities) and has_spare(pool, used, [each])]

    def _spare_for(self, own: int, goal: Goal, pool: Pool) -> list[Piece]:
        """The pieces that the district could take as its second tile, and still leave the others theirs."""
        if (key := (own, id(pool))) not in self._spare:
            search, share = self._search, self._filling.share
            lost = {number for each in self.elsewhere(own) for number in each.districts}
            rivals = {
                number: tiles
                for number, tiles in search.wants(goal, own).items()
                if number not in lost and not search.may_grow(goal, number) and not search.may_grow(goal, own)
            }
            used = share(rivals, pool) or Counter()
            self._spare[key] = [
                piece
                for piece in self._joining(pool, Counter())
                if has_spare(pool, used, [piece]) or share(rivals, pool, Counter(piece.uses)) is not None
            ]
        return self._spare[key]
