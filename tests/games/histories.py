"""The recorded games as a table holds them."""

from functools import cache

from app.store.records import Line, LineKind
from app.tables.play.history import replay
from tests.games.test_recorded_games import GAMES, start_and_moves

NAMES = ("Ann", "Bob", "Cy", "Di")


@cache
def history(name, moves=None):
    """The whole game, or its first moves."""
    start, made = start_and_moves(GAMES[name])
    lines = [Line(index + 1, index, LineKind.MOVE, 0, 0, 0, move) for index, move in enumerate(made[:moves])]
    return replay(start, lines, name)


def abandoned(name, moves):
    return history(name, moves).after(Line(moves + 1, moves, LineKind.ABANDON, 0, 0, 0))
