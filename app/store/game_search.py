"""Searching all games of a server, for the operator's page.

A search may read the whole database. So it has a read-only connection of its own, and no move waits for it.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import ColumnElement, LargeBinary, NullPool, case, cast, create_engine, func, or_, true
from sqlmodel import Session, col, select

from app.rules.results import Result
from app.store.files import visit
from app.store.games import is_tutorial
from app.store.results import LAST_PLAYED, read_result
from app.store.schema.games import GameRow, LogRow, MessageRow, PackRow, SeatRow

# Estimates of what rows take besides their text, with their indexes. A game's figure includes its seats.
_GAME_BYTES = 1000
_ROW_BYTES = 110


class GameState(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    OVER = auto()


class Order(StrEnum):
    NEWEST = auto()
    OLDEST = auto()
    LARGEST = auto()


class FoundGame(NamedTuple):
    id: str
    city: str
    players: tuple[str, ...]
    state: GameState
    result: Result | None
    is_tutorial: bool
    last_played: float
    # An estimate of the game's share of the database, with its chat and any pack of its own.
    bytes: int


class Found(NamedTuple):
    # How many games match the text in each state, whichever state was asked for.
    counts: dict[GameState, int]
    games: list[FoundGame]
    # Counted from 1. It is the last page if a later one was asked for.
    page: int
    pages: int


def _bytes(text: object) -> ColumnElement[int]:
    return func.coalesce(func.length(cast(text, LargeBinary)), 0)


_STATE = case(
    (col(GameRow.reason).is_not(None), GameState.OVER.value),
    (col(GameRow.started_at).is_not(None), GameState.PLAYING.value),
    else_=GameState.LOBBY.value,
)
_LOG_BYTES = select(func.total(_ROW_BYTES + _bytes(LogRow.move) + _bytes(LogRow.why)))
_CHAT_BYTES = select(func.total(_ROW_BYTES + _bytes(MessageRow.text)))
_PACK_BYTES = select(func.total(_bytes(PackRow.text)))
_SIZE = (
    _GAME_BYTES
    + sum(map(_bytes, (GameRow.new_land, GameRow.par, GameRow.review)))
    + _LOG_BYTES.where(LogRow.game_id == GameRow.id).scalar_subquery()
    + _CHAT_BYTES.where(MessageRow.game_id == GameRow.id).scalar_subquery()
    + case((col(GameRow.own_pack), _PACK_BYTES.where(PackRow.hash == GameRow.pack_hash).scalar_subquery()), else_=0)
)
_ORDERS = {Order.NEWEST: LAST_PLAYED.desc(), Order.OLDEST: LAST_PLAYED.asc(), Order.LARGEST: _SIZE.desc()}


def _glob_for(text: str) -> str:
    """Returns a pattern that finds the text in either case. SQLite's LIKE knows the cases of ASCII letters only."""

    def one(char: str) -> str:
        cases = {each for each in (char, char.lower(), char.upper()) if len(each) == 1}
        return f"[{''.join(sorted(cases))}]" if len(cases) > 1 or char in "*?[" else char

    return f"*{''.join(map(one, unicodedata.normalize('NFC', text)))}*"


def _id_starts_with(start: str) -> ColumnElement[bool]:
    """A range can use the index, which LIKE cannot. Every character of an id sorts before the tilde."""
    return col(GameRow.id).between(start, f"{start}~")


def _matching(text: str) -> ColumnElement[bool]:
    if not text:
        return true()
    pattern = _glob_for(text)
    with_player = select(SeatRow.game_id).where(col(SeatRow.name).bool_op("GLOB")(pattern))
    in_city = col(GameRow.city).bool_op("GLOB")(pattern)
    return or_(in_city, col(GameRow.id).in_(with_player), _id_starts_with(text.lower()))


class GameSearch:
    def __init__(self, database: Path) -> None:
        self._engine = create_engine(
            "sqlite://", creator=lambda: visit(database, "ro"), hide_parameters=True, poolclass=NullPool
        )

    def find(self, text: str, state: GameState | None, order: Order, page: int, page_size: int) -> Found:
        """Finds the text in a city's name, in a player's name, or at the start of an id."""
        matching = _matching(text)
        with self._snapshot() as session:
            counted = dict(session.exec(select(_STATE, func.count()).where(matching).group_by(_STATE)).all())
            counts = {each: counted.get(each, 0) for each in GameState}
            pages = max(1, -(-(counts[state] if state else sum(counts.values())) // page_size))
            page = min(page, pages)
            wanted = select(GameRow.id).where(matching, _STATE.is_(state.value) if state else true())
            wanted = wanted.order_by(_ORDERS[order], GameRow.id).offset((page - 1) * page_size).limit(page_size)
            return Found(counts, _games(session, session.exec(wanted).all()), page, pages)

    def with_ids_starting(self, starts: Sequence[str]) -> list[FoundGame]:
        """A start that fits no game, or more than one, is left out."""
        with self._snapshot() as session:
            fits = [session.exec(select(GameRow.id).where(_id_starts_with(each)).limit(2)).all() for each in starts]
            return _games(session, list(dict.fromkeys(ids[0] for ids in fits if len(ids) == 1)))

    @contextmanager
    def _snapshot(self) -> Iterator[Session]:
        """All queries see the same moment, even if a game is deleted between them."""
        with Session(self._engine) as session:
            session.connection().exec_driver_sql("BEGIN")
            yield session


def _games(session: Session, ids: Sequence[str]) -> list[FoundGame]:
    seats = session.exec(select(SeatRow).where(col(SeatRow.game_id).in_(ids)).order_by(col(SeatRow.position))).all()
    rows = session.exec(select(GameRow, _STATE, LAST_PLAYED, _SIZE).where(col(GameRow.id).in_(ids)))
    games = [
        FoundGame(
            id=game.id,
            city=game.city,
            players=tuple(seat.name for seat in seats if seat.game_id == game.id),
            state=GameState(state),
            result=read_result(game),
            is_tutorial=is_tutorial(game),
            last_played=last_played,
            bytes=int(size),
        )
        for game, state, last_played, size in rows
    ]
    return sorted(games, key=lambda game: ids.index(game.id))
