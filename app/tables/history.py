"""A game, as its log makes it."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from app.rules.ending import abandon
from app.rules.events import Events
from app.rules.refusals import IllegalMove
from app.rules.state import Public, State
from app.rules.turn import apply
from app.store.records import Deed, Line

logger = logging.getLogger(__name__)

_BACKWARDS = (Deed.UNDO, Deed.REWIND)


class Entry(NamedTuple):
    line: Line
    events: Events


class BrokenLog(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Game:
    start: State
    state: State
    # The whole log, and those of its moves that have not been taken back.
    entries: tuple[Entry, ...] = ()
    in_force: tuple[Entry, ...] = ()
    # Its log could not be replayed to the end. It can be looked at, as far as it got, but not played.
    damaged: bool = False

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
    def rewound(self) -> bool:
        """The players have gone back past something revealed, so they knew more than the rules allow."""
        return any(entry.line.deed is Deed.REWIND for entry in self.entries)

    def only_bots_since(self, version: int) -> bool:
        return 0 <= version <= self.version and all(entry.line.by_bot for entry in self.entries[version:])

    def states(self) -> Iterator[State]:
        """Before the first move in force, and after each."""
        yield (state := self.start)
        for entry in self.in_force:
            yield (state := _enact(state, entry.line)[0])

    def state_after(self, moves: int) -> State:
        return next(islice(self.states(), moves, None))

    def after(self, line: Line) -> "Game":
        """Raises `IllegalMove`."""
        if line.deed in _BACKWARDS:
            kept = tuple(entry for entry in self.in_force if entry.line.version <= line.parent)
            return Game(self.start, self.state_after(len(kept)), (*self.entries, Entry(line, ())), kept)
        state, events = _enact(self.state, line)
        entry = Entry(line, events)
        return Game(self.start, state, (*self.entries, entry), (*self.in_force, entry))


def _enact(state: State, line: Line) -> tuple[State, Events]:
    if line.deed is Deed.ABANDON:
        return abandon(state)
    if line.move is None:
        raise BrokenLog("its move cannot be read")
    return apply(state, line.move)


def replay(start: State, log: Iterable[Line], name: str) -> Game:
    """Meanwhile it keeps the state after each move in force, so that an undo in the log costs nothing."""
    entries: list[Entry] = []
    in_force: list[Entry] = []
    states, damaged = [start], False
    try:
        for line in log:
            if line.version != len(entries) + 1:
                raise BrokenLog("it is missing")
            if line.deed in _BACKWARDS:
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
    return Game(start, states[-1], tuple(entries), tuple(in_force), damaged)
