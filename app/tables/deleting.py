"""Deleting a game, by its host or by the server's operator."""

from app.store.deleted_games import Deleter
from app.store.games import Store
from app.store.records import Stored
from app.tables.errors import Problem, TableError
from app.tables.seats.ownership import owns
from app.tables.seats.shown_names import shown_names
from app.tables.tokens import Visitor


def seated_player(stored: Stored, visitor: Visitor) -> str:
    """Returns the visitor's id. Raises unless they are a player, and not a script, with a seat in the game."""
    if visitor.player is None or visitor.token:
        raise TableError(Problem.UNIDENTIFIED)
    if not visitor.seats_in(stored):
        raise TableError(Problem.NOT_SEATED)
    return visitor.player


def deleter_of(stored: Stored, visitor: Visitor) -> Deleter:
    """Raises unless the visitor is the game's real host."""
    player_id, names = seated_player(stored, visitor), shown_names(tuple(seat.name for seat in stored.seats))
    for seat, name in zip(stored.seats, names, strict=True):
        if owns(player_id, seat):
            return Deleter(player_id, name)
    raise TableError(Problem.REAL_HOST_ONLY)


def stored_game(store: Store, game_id: str) -> Stored:
    if (stored := store.load(game_id)) is None:
        raise void_link(store, Problem.NO_SUCH_GAME, game_id)
    return stored


def delete_from(store: Store, game_id: str, host: Visitor | None) -> None:
    """The game is not replayed, so one that is damaged can be deleted too."""
    stored = stored_game(store, game_id)
    store.maintenance.delete_game(game_id, deleter_of(stored, host) if host else None)


def void_link(store: Store, problem: Problem, key: str) -> TableError:
    """The error for a link that leads to no game. If its game was deleted, the error says so."""
    deleted = store.deleted_games.with_link(key)
    return TableError(problem, deleted=deleted.city, by=deleted.host_name or "") if deleted else TableError(problem)
