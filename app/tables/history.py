"""A game, as its log makes it."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from app.rules.ending import abandon
from app.rules.events import Events
from app.rules.refusals import IllegalMove
from app.rules.state import Public, State
from app.rules.turn import apply
from app.store.records import Deed, Line

logger = logging.getLogger(__name__)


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

    def after(self, line: Line) -> "Game":
        """Raises `IllegalMove`."""
        if line.version != self.version + 1:
            raise BrokenLog(f"version {self.version + 1} is missing")
        if line.deed in (Deed.UNDO, Deed.REWIND):
            kept = tuple(entry for entry in self.in_force if entry.line.version <= line.parent)
            state = self.start
            for entry in kept:
                state, _ = _enact(state, entry.line)
            return Game(self.start, state, (*self.entries, Entry(line, ())), kept)
        state, events = _enact(self.state, line)
        entry = Entry(line, events)
        return Game(self.start, state, (*self.entries, entry), (*self.in_force, entry))


def _enact(state: State, line: Line) -> tuple[State, Events]:
    if line.deed is Deed.ABANDON:
        return abandon(state)
    if line.move is None:
        raise BrokenLog("its move cannot be read")
    return apply(state, line.move)


def replay(start: State, log: Iterable[Line]) -> Game:
    game = Game(start, start)
    for line in log:
        try:
            game = game.after(line)
        except (IllegalMove, BrokenLog) as error:
            logger.error("A game is read-only, because version %d does not replay: %s", line.version, error)
            return replace(game, damaged=True)
    return game
