"""A game's state and history, worked out by replaying its log."""

import logging
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, islice
from typing import NamedTuple

from app.rules.ending import abandon
from app.rules.events import Events
from app.rules.plans import choices_ahead
from app.rules.refusals import IllegalMove
from app.rules.state import Public, State
from app.rules.tracks import Tracks
from app.rules.turn import apply
from app.store.records import Due, Line, LineKind

logger = logging.getLogger(__name__)

BACKWARDS = (LineKind.UNDO, LineKind.REWIND)
# A game keeps a copy of its state at this interval, so that reaching any earlier position replays fewer moves than
# this.
CHECKPOINT_MOVES = 32


class Entry(NamedTuple):
    line: Line
    events: Events


class Totals(NamedTuple):
    tracks: Tracks
    treasury: int
    skyline: int


def _totals_in(state: State) -> Totals:
    return Totals(state.public.tracks, state.public.treasury, state.public.skyline)


class BrokenLog(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Game:
    start: State
    state: State
    # `entries` is the whole log. `in_force` holds the moves that have not been taken back.
    entries: tuple[Entry, ...]
    in_force: tuple[Entry, ...]
    # The totals before the first move in force, and after each move.
    totals: tuple[Totals, ...]
    checkpoints: tuple[State, ...]
    # The players have gone back past something revealed, so they knew more than the rules allow.
    rewound: bool
    # The log could not be replayed to its end. The game can be viewed up to that point, but not played.
    damaged: bool

    @property
    def public(self) -> Public:
        return self.state.public

    @property
    def version(self) -> int:
        return len(self.entries)

    @property
    def head(self) -> int:
        """The version of the last move in force."""
        return self.in_force[-1].line.version if self.in_force else 0

    @property
    def due(self) -> Due:
        if self.damaged or self.public.result:
            return ()
        active = self.public.active_seat
        return (active, *[step.seat for step in choices_ahead(self.public) if step.seat != active])

    def is_in_force(self, version: int) -> bool:
        return any(entry.line.version == version for entry in self.in_force)

    def only_bots_since(self, version: int) -> bool:
        return 0 <= version <= self.version and all(entry.line.by_bot for entry in self.entries[version:])

    def states(self, first: int = 0) -> Iterator[State]:
        """Yields the state after the given number of moves in force, and then the state after each later move."""
        passed, ahead = divmod(first, CHECKPOINT_MOVES)
        moves = self.in_force[first - ahead :]
        start = self.checkpoints[passed - 1] if passed else self.start
        return islice(accumulate(moves, lambda state, entry: _enact(state, entry.line)[0], initial=start), ahead, None)

    def state_after(self, moves: int) -> State:
        return next(self.states(moves))

    def after(self, line: Line) -> "Game":
        """Raises `IllegalMove`."""
        if line.kind in BACKWARDS:
            kept = bisect_right(self.in_force, line.parent, key=lambda entry: entry.line.version)
            return replace(
                self,
                state=self.state_after(kept),
                entries=(*self.entries, Entry(line, ())),
                in_force=self.in_force[:kept],
                totals=self.totals[: kept + 1],
                checkpoints=self.checkpoints[: kept // CHECKPOINT_MOVES],
                rewound=self.rewound or line.kind is LineKind.REWIND,
            )
        state, events = _enact(self.state, line)
        entry, is_checkpoint = Entry(line, events), (len(self.in_force) + 1) % CHECKPOINT_MOVES == 0
        return replace(
            self,
            state=state,
            entries=(*self.entries, entry),
            in_force=(*self.in_force, entry),
            totals=(*self.totals, _totals_in(state)),
            checkpoints=(*self.checkpoints, state) if is_checkpoint else self.checkpoints,
        )


def _enact(state: State, line: Line) -> tuple[State, Events]:
    if line.kind is LineKind.ABANDON:
        return abandon(state)
    if line.move is None:
        raise BrokenLog("its move cannot be read")
    return apply(state, line.move)


def replay(start: State, log: Iterable[Line], name: str) -> Game:
    """While it runs, it keeps the state after each move in force, so that an undo in the log needs no second replay."""
    entries: list[Entry] = []
    in_force: list[Entry] = []
    states, damaged = [start], False
    try:
        for line in log:
            if line.version != len(entries) + 1:
                raise BrokenLog("it is missing")
            if line.kind in BACKWARDS:
                while in_force and in_force[-1].line.version > line.parent:
                    del in_force[-1], states[-1]
                entries.append(Entry(line, ()))
            else:
                state, events = _enact(states[-1], line)
                states.append(state)
                entries.append(Entry(line, events))
                in_force.append(entries[-1])
    except (IllegalMove, BrokenLog) as error:
        logger.error("Game %s is read-only, because version %d does not replay: %s", name, len(entries) + 1, error)
        damaged = True
    return Game(
        start,
        states[-1],
        tuple(entries),
        tuple(in_force),
        totals=tuple(map(_totals_in, states)),
        checkpoints=tuple(states[CHECKPOINT_MOVES::CHECKPOINT_MOVES]),
        rewound=any(entry.line.kind is LineKind.REWIND for entry in entries),
        damaged=damaged,
    )
