"""Games as a table holds them, with their logs."""

from functools import cache

from app.store.records import Line, LineKind
from app.tables.play.history import replay
from tests.games.test_recorded_games import GAMES, start_and_moves

NAMES = ("Ann", "Bob", "Cy", "Di")


def played(start, *moves):
    lines = [Line(index + 1, index, LineKind.MOVE, 0, 0, 0, move) for index, move in enumerate(moves)]
    return replay(start, lines, "trial")


@cache
def history(name, moves=None):
    """The whole game, or its first moves."""
    start, made = start_and_moves(GAMES[name])
    return played(start, *made[:moves])


def abandoned(name, moves):
    return history(name, moves).after(Line(moves + 1, moves, LineKind.ABANDON, 0, 0, 0))
