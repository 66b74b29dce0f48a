"""The course of a game, which facts are found in."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, TypeVar

from app.rules.events import Event, Events, Scored, ScoringStep
from app.rules.state import Public
from app.tables.play.history import Game

_Wanted = TypeVar("_Wanted", bound=Event | ScoringStep)


class Played(NamedTuple):
    """One move in force."""

    before: Public
    events: Events
    after: Public


class Course(NamedTuple):
    moves: list[Played]
    end: Public

    def each(self, kind: type[_Wanted]) -> Iterator[tuple[_Wanted, Played]]:
        """Every event or scoring step of this type, in order, with the move that brought it."""
        for move in self.moves:
            for event in move.events:
                for each in (event, *event.steps) if isinstance(event, Scored) else (event,):
                    if isinstance(each, kind):
                        yield each, move


def course_of(game: Game) -> Course:
    """This replays the game."""
    positions = pairwise(state.public for state in game.states())
    moves = [Played(before, each.events, after) for each, (before, after) in zip(game.in_force, positions, strict=True)]
    return Course(moves, game.public)
