"""Finding a group's games, with no replay. Each method is one transaction."""

from collections.abc import Collection
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Engine, func
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from app.rules.game_options import GameOptions
from app.rules.results import Result
from app.store.results import LAST_PLAYED, read_result
from app.store.schema.games import GameRow, GrantRow, SeatRow

_OPTIONS = TypeAdapter(GameOptions)


class GroupGame(NamedTuple):
    id: str
    options: GameOptions
    created_at: float
    is_started: bool
    # It is the next game of an earlier one, whose ending leads to it.
    is_sequel: bool
    over_days: bool
    # The ids of the players who hold any seat, and of those who hold the host's.
    players: frozenset[str]
    hosts: frozenset[str]


class FinishedCity(NamedTuple):
    game_id: str
    name: str
    options: GameOptions
    own_pack: bool
    result: Result
    finished_at: float


class GroupGames:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def unfinished(self, group_id: str) -> list[GroupGame]:
        """Lists the lobbies and running games, the newest first. A lobby that its players have left is not listed."""
        return self._games(group_id, None, col(GameRow.reason).is_(None), col(GameRow.rematch_id).is_(None))

    def last_finished_by(self, group_id: str, players: Collection[str]) -> str | None:
        """Returns the id of the game that ended last, of those in which nobody but these players has a seat."""
        holders = select(GrantRow.player).join(SeatRow).where(SeatRow.game_id == GameRow.id)
        is_theirs = holders.exists() & ~holders.where(col(GrantRow.player).not_in(players)).exists()
        finished = select(GameRow.id).where(GameRow.group_id == group_id, col(GameRow.reason).is_not(None), is_theirs)
        with Session(self._engine) as session:
            return session.exec(finished.order_by(LAST_PLAYED.desc()).limit(1)).first()

    def newest(self, group_id: str) -> GroupGame | None:
        return next(iter(self._games(group_id, 1)), None)

    def _games(self, group_id: str, most: int | None, *which: ColumnElement[bool]) -> list[GroupGame]:
        newest_first = select(GameRow).where(GameRow.group_id == group_id).order_by(col(GameRow.created_at).desc())
        with Session(self._engine) as session:
            games = session.exec(newest_first.where(*which).limit(most)).all()
            held = select(SeatRow.game_id, GrantRow.player, SeatRow.host).join(GrantRow)
            grants = session.exec(held.where(col(SeatRow.game_id).in_([game.id for game in games]))).all()
            sequels = set(session.exec(select(GameRow.rematch_id).where(GameRow.group_id == group_id)))
            return [
                GroupGame(
                    id=game.id,
                    options=_OPTIONS.validate_json(game.options),
                    created_at=game.created_at,
                    is_started=game.started_at is not None,
                    is_sequel=game.id in sequels,
                    over_days=game.over_days,
                    players=frozenset(player for game_id, player, _host in grants if game_id == game.id),
                    hosts=frozenset(player for game_id, player, host in grants if game_id == game.id and host),
                )
                for game in games
            ]

    def city_count(self, group_id: str) -> int:
        with Session(self._engine) as session:
            return session.exec(select(func.count()).select_from(GameRow).where(_in_gallery(group_id))).one()

    def has_city(self, group_id: str, game_id: str) -> bool:
        with Session(self._engine) as session:
            return bool(session.exec(select(GameRow.id).where(_in_gallery(group_id), GameRow.id == game_id)).first())

    def cities(self, group_id: str, skip: int, most: int) -> list[FinishedCity]:
        """The one that was finished last comes first."""
        finished_at = LAST_PLAYED.label("finished_at")
        rows = select(GameRow, finished_at).where(_in_gallery(group_id)).order_by(finished_at.desc(), GameRow.id)
        with Session(self._engine) as session:
            return [
                FinishedCity(game.id, game.city, _OPTIONS.validate_json(game.options), game.own_pack, result, at)
                for game, at in session.exec(rows.offset(skip).limit(most))
                if (result := read_result(game))
            ]


def _in_gallery(group_id: str) -> ColumnElement[bool]:
    """Matches the group's finished games. An abandoned one that was taken up again gives way to its sequel."""
    sequel = aliased(GameRow)
    is_resumed = select(sequel.id).where(sequel.resumed_from == GameRow.id).exists()
    return (col(GameRow.group_id) == group_id) & col(GameRow.reason).is_not(None) & ~is_resumed
